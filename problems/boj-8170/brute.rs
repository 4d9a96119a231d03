use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { games: [[u64]] }
    let mut solver = OutcomeSolver::new(Play::Normal, |heaps: &Vec<u64>, moves| {
        for heap in 0..heaps.len() {
            for to in *heaps[..heap].last().unwrap_or(&0)..heaps[heap] {
                let mut next = heaps.clone();
                next[heap] = to;
                moves.to(next);
            }
        }
    });
    for heaps in games {
        println!("{}", solver.outcome(heaps).pick("TAK", "NIE"));
    }
}
