use proconio::input;
use snippets::{games::subtraction, Play};

fn main() {
    input! { stones: usize }
    let outcomes = subtraction::outcomes([1, 3, 4], stones, Play::Misere);
    println!("{}", outcomes[stones].pick("SK", "CY"));
}
