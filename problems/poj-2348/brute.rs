use proconio::input;

fn wins(a: u64, b: u64) -> bool {
    let (small, large) = (a.min(b), a.max(b));
    small > 0
        && (1..=large / small)
            .rev()
            .any(|times| !wins(small, large - times * small))
}

fn main() {
    loop {
        input! { pair: (u64, u64) }
        match pair {
            (0, 0) => break,
            (a, b) if wins(a, b) => println!("Stan wins"),
            _ => println!("Ollie wins"),
        }
    }
}
