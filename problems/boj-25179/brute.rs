use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { target: u64, step: u64 }
    let mut solver = OutcomeSolver::new(Play::Misere, |&said: &u64, moves| {
        (said + 1..=target.min(said + step)).for_each(|next| moves.to(next));
    });
    println!("{}", solver.outcome(0).pick("Can win", "Can't win"));
}
