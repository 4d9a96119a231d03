use proconio::{fastout, input};
use snippets::games::subtraction::Subtraction;

#[fastout]
fn main() {
    input! { cases: [(u64, u64)] }
    for (coins, base) in cases {
        let mut game = Subtraction::powers(base);
        // Modulo the period, base + 1, every higher power acts as one of these two.
        let mut takes = [1, base].into_iter().filter(|&take| take <= coins);
        let least = takes.find(|take| game.outcome([coins - take]).is_loss());
        println!("{}", least.unwrap_or(0));
    }
}
