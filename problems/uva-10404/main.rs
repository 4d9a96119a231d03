use proconio::{input, is_stdin_empty};
use snippets::{games::subtraction::Subtraction, Play};

fn main() {
    while !is_stdin_empty() {
        input! { stones: usize, amounts: [u64] }
        let outcomes = Subtraction::new(amounts).outcomes(stones, Play::Normal);
        println!("{}", outcomes[stones].pick("Stan wins", "Ollie wins"));
    }
}
