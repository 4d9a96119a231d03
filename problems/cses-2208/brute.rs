use itertools::Itertools;
use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { games: [[u64]] }
    let mut solver = OutcomeSolver::new(Play::Normal, |heaps: &Vec<u64>, moves| {
        let filled = (0..heaps.len()).filter(|&heap| heaps[heap] > 0);
        for chosen in filled.powerset().skip(1) {
            let mut next = heaps.clone();
            chosen.into_iter().for_each(|heap| next[heap] -= 1);
            next.sort_unstable();
            moves.to(next);
        }
    });
    for heaps in games {
        println!("{}", solver.outcome(heaps).pick("first", "second"));
    }
}
