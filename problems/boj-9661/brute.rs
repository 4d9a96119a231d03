use std::iter::successors;

use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { stones: u64 }
    let mut solver = OutcomeSolver::new(Play::Normal, |&left: &u64, moves| {
        for take in successors(Some(1), |take| Some(take * 4)).take_while(|&take| take <= left) {
            moves.to(left - take);
        }
    });
    println!("{}", solver.outcome(stones).pick("SK", "CY"));
}
