use proconio::input;
use snippets::{solve::PartisanSolver, Side};

const SIZES: usize = 501;

fn main() {
    input! { cases: [(usize, usize, String)] }
    let mut solver = PartisanSolver::new(|&(breadth, depth): &(usize, usize), moves| {
        for cut in 1..breadth / 2 + 1 {
            moves.split(Side::Left, [(cut, depth), (breadth - cut, depth)]);
        }
        for cut in 1..depth / 2 + 1 {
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
