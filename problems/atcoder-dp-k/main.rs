use proconio::input;
use snippets::{games::subtraction::Subtraction, Play};

fn main() {
    input! { n: usize, stones: usize, amounts: [u64; n] }
    let outcomes = Subtraction::new(amounts).outcomes(stones, Play::Normal);
    println!("{}", outcomes[stones].pick("First", "Second"));
}
