use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { stones: u64 }
    let mut solver = OutcomeSolver::new(Play::Normal, |&left: &u64, moves| {
        for take in [1, 3, 4].into_iter().take_while(|&take| take <= left) {
            moves.to(left - take);
        }
    });
    println!("{}", solver.outcome(stones).pick("SK", "CY"));
}
