use itertools::Itertools;
use proconio::input;
use snippets::{games::nim, solve::OutcomeSolver, Play};

fn main() {
    input! { k: usize, heaps: [u64; k] }
    let mut solver = OutcomeSolver::new(Play::Normal, |heaps: &Vec<u64>, moves| {
        nim::moves(heaps, |next| {
            moves.to(next
                .iter()
                .copied()
                .filter(|&heap| heap > 0)
                .sorted()
                .collect())
        });
    });
    // The first set of a powerset is the empty one, which neither player may leave.
    let choices = |heaps: &[u64]| Vec::from(heaps).into_iter().powerset().skip(1);
    let winning =
        choices(&heaps).filter(|kept| choices(kept).all(|left| solver.outcome(left).is_win()));
    match winning.map(|kept| kept.iter().sum::<u64>()).max() {
        Some(kept) => println!("{}", heaps.iter().sum::<u64>() - kept),
        None => println!("-1"),
    }
}
