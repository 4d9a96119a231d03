use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { n: usize, stones: u64, amounts: [u64; n] }
    let mut solver = OutcomeSolver::new(Play::Normal, |&left: &u64, moves| {
        for take in amounts.iter().filter(|&&take| take <= left) {
            moves.to(left - take);
        }
    });
    println!("{}", solver.outcome(stones).pick("First", "Second"));
}
