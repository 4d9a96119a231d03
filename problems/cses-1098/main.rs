use proconio::{fastout, input};
use snippets::games::subtraction::Subtraction;

#[fastout]
fn main() {
    input! { games: [[u64]] }
    let mut game = Subtraction::range(1..=3);
    for heaps in games {
        println!("{}", game.outcome(heaps).pick("first", "second"));
    }
}
