use itertools::{iproduct, Itertools};
use proconio::input;
use rustc_hash::FxHashMap;
use snippets::{games::nim, math::Mod998244353 as Mod, solve::OutcomeSolver, Play};

fn sorted(heaps: &[u64]) -> Vec<u64> {
    heaps
        .iter()
        .copied()
        .filter(|&heap| heap > 0)
        .sorted()
        .collect()
}

fn main() {
    input! { n: usize, k: usize, sizes: [u64; k] }
    let mut solver = OutcomeSolver::new(Play::Normal, |heaps: &Vec<u64>, moves| {
        nim::moves(heaps, |next| moves.to(sorted(next)));
    });
    // Each sorted position, with the number of lists that are orders of it.
    let mut orders = FxHashMap::from_iter([(Vec::new(), Mod::new(1))]);
    let mut won = Mod::new(0);
    for _ in 0..n {
        for ((heaps, count), &size) in iproduct!(std::mem::take(&mut orders), &sizes) {
            let longer = sorted(&[heaps, vec![size]].concat());
            won += solver.outcome(&longer).pick(count, Mod::new(0));
            *orders.entry(longer).or_default() += count;
        }
    }
    println!("{won}");
}
