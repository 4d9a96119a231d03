use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { most: u64 }
    for step in 1..=most {
        let mut solver = OutcomeSolver::new(Play::Misere, |&said: &u64, moves| {
            (said + 1..=31.min(said + step)).for_each(|next| moves.to(next));
        });
        if solver.outcome(0).is_loss() {
            println!("{step}");
        }
    }
}
