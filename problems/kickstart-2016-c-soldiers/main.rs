use proconio::input;

fn first_wins(mut soldiers: Vec<(u16, u16)>) -> bool {
    while !soldiers.is_empty() {
        let best = soldiers.iter().fold((0, 0), |best, soldier| {
            (soldier.0.max(best.0), soldier.1.max(best.1))
        });
        if soldiers.contains(&best) {
            return true;
        }
        soldiers.retain(|&(attack, defence)| attack < best.0 && defence < best.1);
    }
    false
}

fn main() {
    input! { cases: usize }
    for case in 1..=cases {
        input! { soldiers: [(u16, u16)] }
        println!(
            "Case #{case}: {}",
            if first_wins(soldiers) { "YES" } else { "NO" }
        );
    }
}
