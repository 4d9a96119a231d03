use proconio::input;
use snippets::{games::subtraction::Subtraction, Outcome};

fn outcome(small: u64, large: u64) -> Outcome {
    if small == 0 {
        return Outcome::Loss;
    }
    match outcome(large % small, small) {
        Outcome::Loss => Outcome::Win,
        Outcome::Win => Subtraction::powers(small).outcome([large / small - 1]),
    }
}

fn main() {
    input! { cases: usize, pairs: [(u64, u64); cases] }
    for (a, b) in pairs {
        println!("{}", outcome(a.min(b), a.max(b)).pick("First", "Second"));
    }
}
