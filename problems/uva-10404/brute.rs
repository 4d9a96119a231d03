use proconio::{input, is_stdin_empty};
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    while !is_stdin_empty() {
        input! { stones: u64, amounts: [u64] }
        let mut solver = OutcomeSolver::new(Play::Normal, |&left: &u64, moves| {
            for take in amounts.iter().filter(|&&take| take <= left) {
                moves.to(left - take);
            }
        });
        println!("{}", solver.outcome(stones).pick("Stan wins", "Ollie wins"));
    }
}
