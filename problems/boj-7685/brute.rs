use itertools::Itertools;
use proconio::input;
use snippets::{games::nim, solve::OutcomeSolver, Play};

fn main() {
    let mut solver = OutcomeSolver::new(Play::Normal, |heaps: &Vec<u64>, moves| {
        nim::moves(heaps, |next| {
            moves.to(next.iter().copied().sorted().collect())
        });
    });
    loop {
        input! { heaps: [u64] }
        if heaps.is_empty() {
            break;
        }
        println!("{}", solver.winning_moves(heaps).len());
    }
}
