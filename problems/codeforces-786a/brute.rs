use itertools::Itertools;
use proconio::input;
use snippets::solve::MinimaxSolver;

fn main() {
    input! { n: usize, steps: [[usize]; 2] }
    // Search forwards. A forced win repeats no position, so it takes at most 2n moves.
    let mut solver =
        MinimaxSolver::new(|&(player, cell, played): &(usize, usize, usize), moves| {
            for step in steps[player].iter().filter(|_| played < 2 * n) {
                match (cell + step) % n {
                    0 => moves.end(1),
                    next => moves.to((1 - player, next, played + 1), 0),
                }
            }
        });
    for player in 0..2 {
        let mut words = (1..n).map(|cell| match solver.lead((player, cell, 0)) {
            1 => "Win",
            -1 => "Lose",
            _ => "Loop",
        });
        println!("{}", words.join(" "));
    }
}
