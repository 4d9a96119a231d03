use itertools::Itertools;
use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { vertices: u16 }
    // A position lists the segments that may still be drawn.
    let mut solver = OutcomeSolver::new(Play::Normal, |open: &Vec<(u16, u16)>, moves| {
        for &(a, b) in open {
            let is_clear = |&(c, d): &(u16, u16)| {
                ![c, d].contains(&a)
                    && ![c, d].contains(&b)
                    && (a..b).contains(&c) == (a..b).contains(&d)
            };
            moves.to(open.iter().copied().filter(is_clear).collect());
        }
    });
    let all = (0..vertices).tuple_combinations().collect_vec();
    println!("{}", solver.outcome(all).pick(1, 2));
}
