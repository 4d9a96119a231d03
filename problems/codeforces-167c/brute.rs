use std::iter::successors;

use itertools::Itertools;
use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { cases: usize, pairs: [(u64, u64); cases] }
    let mut solver = OutcomeSolver::new(Play::Normal, |&(a, b): &(u64, u64), moves| {
        let (a, b) = (a.min(b), a.max(b));
        if a > 0 {
            moves.to((a, b % a));
            let powers = successors(Some(a), |power| {
                power.checked_mul(a).filter(|next| next > power)
            });
            powers
                .take_while(|&power| power <= b)
                .for_each(|power| moves.to((a, b - power)));
        }
    });
    println!(
        "{}",
        pairs
            .iter()
            .map(|pair| solver.outcome(pair).pick("First", "Second"))
            .join("\n")
    );
}
