use proconio::input;
use snippets::{games::subtraction, Play};

fn main() {
    input! { n: usize, amounts: [u64] }
    let outcomes = subtraction::outcomes(amounts, n, Play::Normal);
    let letters = outcomes[1..].iter().map(|outcome| outcome.pick('W', 'L'));
    println!("{}", String::from_iter(letters));
}
