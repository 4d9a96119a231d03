use proconio::{input, is_stdin_empty};
use snippets::{games::subtraction, Play};

fn main() {
    while !is_stdin_empty() {
        input! { stones: usize, amounts: [u64] }
        let outcomes = subtraction::outcomes(amounts, stones, Play::Normal);
        println!("{}", outcomes[stones].pick("Stan wins", "Ollie wins"));
    }
}
