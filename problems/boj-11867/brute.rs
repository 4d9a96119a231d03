use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { boxes: (u64, u64) }
    let mut solver = OutcomeSolver::new(Play::Normal, |&(n, m): &(u64, u64), moves| {
        for kept in [n, m] {
            (1..kept).for_each(|part| moves.to((part, kept - part)));
        }
    });
    println!("{}", solver.outcome(boxes).pick("A", "B"));
}
