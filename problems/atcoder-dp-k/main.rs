use proconio::input;
use snippets::{games::subtraction, Play};

fn main() {
    input! { n: usize, stones: usize, amounts: [u64; n] }
    let outcomes = subtraction::outcomes(amounts, stones, Play::Normal);
    println!("{}", outcomes[stones].pick("First", "Second"));
}
