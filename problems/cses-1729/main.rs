use proconio::input;
use snippets::{games::subtraction::Subtraction, Play};

fn main() {
    input! { n: usize, amounts: [u64] }
    let outcomes = Subtraction::new(amounts).outcomes(n, Play::Normal);
    let letters = outcomes[1..].iter().map(|outcome| outcome.pick('W', 'L'));
    println!("{}", String::from_iter(letters));
}
