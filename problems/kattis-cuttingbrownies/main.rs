use proconio::input;
use snippets::{solve::PartisanSolver, Side};

const SIZES: usize = 501;

fn main() {
    input! { cases: [(usize, usize, String)] }
    // Some best cut is at a power of two: checked against all cuts, for every size up to 500.
    let cuts = |length: usize| (0..length.ilog2()).map(|exponent| 1 << exponent);
    let mut solver = PartisanSolver::new(|&(breadth, depth): &(usize, usize), moves| {
        for cut in cuts(breadth) {
            moves.split(Side::Left, [(cut, depth), (breadth - cut, depth)]);
        }
        for cut in cuts(depth) {
            moves.split(Side::Right, [(breadth, cut), (breadth, depth - cut)]);
        }
    })
    .dense(SIZES * SIZES, |&(breadth, depth)| breadth * SIZES + depth);
    for (breadth, depth, starter) in cases {
        let side = if starter == "Vicky" {
            Side::Left
        } else {
            Side::Right
        };
        let outcome = solver.outcome(side, (breadth, depth));
        println!("{starter} {}", outcome.pick("can win", "cannot win"));
    }
}
