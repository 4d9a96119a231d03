use proconio::input;

fn main() {
    input! { cards: [i64] }
    // Whether the mover wins with each subset of the cards.
    let mut wins: Vec<bool> = Vec::new();
    for left in 0..1usize << cards.len().min(40) {
        let held = || (0..cards.len()).filter(|card| left >> card & 1 == 1);
        wins.push(held().any(|picked| {
            let kept = held().filter(|&card| card != picked && cards[card] >= cards[picked]);
            !wins[kept.map(|card| 1 << card).sum::<usize>()]
        }));
    }
    println!(
        "{}",
        if wins[wins.len() - 1] {
            "koosaga"
        } else {
            "cubelover"
        }
    );
}
