use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { cases: usize }
    // A position lists the intervals that may still be picked.
    let mut solver = OutcomeSolver::new(Play::Normal, |open: &Vec<(u32, u32)>, moves| {
        for picked in open {
            let mut rest = open.clone();
            rest.retain(|other| other.1 <= picked.0 || picked.1 <= other.0);
            moves.to(rest);
        }
    });
    for _ in 0..cases {
        input! { n: usize, intervals: [(u32, u32); n] }
        println!("{}", solver.outcome(intervals).pick("Alice", "Bob"));
    }
}
