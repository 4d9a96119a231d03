use itertools::Itertools;
use proconio::input;
use snippets::{games::nim, solve::OutcomeSolver, Play};

fn main() {
    input! { heaps: [u64] }
    let mut solver = OutcomeSolver::new(Play::Normal, |heaps: &Vec<u64>, moves| {
        nim::moves(heaps, |next| {
            moves.to(next.iter().copied().sorted().collect())
        });
    });
    println!("{}", solver.winning_moves(heaps).len());
}
