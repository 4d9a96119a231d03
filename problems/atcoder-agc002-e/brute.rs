use itertools::Itertools;
use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { n: usize, heaps: [u64; n] }
    let mut solver = OutcomeSolver::new(Play::Misere, |heaps: &Vec<u64>, moves| {
        if let Some(largest) = heaps.iter().position_max() {
            moves.to([&heaps[..largest], &heaps[largest + 1..]].concat());
            moves.to(heaps
                .iter()
                .map(|heap| heap - 1)
                .filter(|&heap| heap > 0)
                .collect());
        }
    });
    println!("{}", solver.outcome(heaps).pick("First", "Second"));
}
