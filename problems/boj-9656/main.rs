use proconio::input;
use snippets::{games::subtraction::Subtraction, Play};

fn main() {
    input! { stones: usize }
    let outcomes = Subtraction::new([1, 3]).outcomes(stones, Play::Misere);
    println!("{}", outcomes[stones].pick("SK", "CY"));
}
