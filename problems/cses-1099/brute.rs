use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { games: [[u64]] }
    let mut solver = OutcomeSolver::new(Play::Normal, |stairs: &Vec<u64>, moves| {
        for stair in 1..stairs.len() {
            for moved in 1..=stairs[stair] {
                let mut next = stairs.clone();
                next[stair] -= moved;
                next[stair - 1] += moved;
                moves.to(next);
            }
        }
    });
    for stairs in games {
        println!("{}", solver.outcome(stairs).pick("first", "second"));
    }
}
