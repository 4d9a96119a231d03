use proconio::{fastout, input};
use snippets::{games::subtraction::Subtraction, Play};

#[fastout]
fn main() {
    input! { cases: [(u64, u64)] }
    for (coins, base) in cases {
        let least = Subtraction::powers(base).winning_move(&[coins], Play::Normal);
        println!("{}", least.map_or(0, |least| coins - least.to));
    }
}
