use std::iter::successors;

use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { cases: [(u64, u64)] }
    let mut solver = OutcomeSolver::new(Play::Normal, |&(left, base): &(u64, u64), moves| {
        let powers = successors(Some(1), |power| (base > 1).then_some(power * base));
        for take in powers.take_while(|&take| take <= left) {
            moves.label(take).to((left - take, base));
        }
    });
    for case in cases {
        println!(
            "{}",
            solver
                .winning_moves(case)
                .first()
                .map_or(0, |least| least.label)
        );
    }
}
