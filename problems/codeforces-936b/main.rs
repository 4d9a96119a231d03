use std::iter::successors;

use itertools::Itertools;
use proconio::{input, marker::Usize1};
use snippets::solve::{RetrogradeSolver, Verdict};
use snippets::Play;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Turn {
    Choose,
    Obey,
}

fn main() {
    input! { n: usize, _m: usize, targets: [[Usize1]; n], start: Usize1 }
    // A position is the turn, the vertex, and whether the token has moved an odd number of times.
    let first = (Turn::Choose, start, false);
    let game = RetrogradeSolver::new(
        Play::Normal,
        |&(turn, at, is_odd): &(Turn, usize, bool), moves| match turn {
            Turn::Choose => targets[at]
                .iter()
                .for_each(|&next| moves.to((Turn::Obey, next, !is_odd))),
            Turn::Obey if is_odd && targets[at].is_empty() => {}
            Turn::Obey => moves.to((Turn::Choose, at, is_odd)),
        },
    )
    .solve([first]);
    println!("{}", game.verdict(first).pick("Win", "Lose", "Draw"));
    if game.verdict(first) == Verdict::Win {
        let line = successors(Some(first), |position| Some(game.best_move(position)?.to));
        println!("{}", line.map(|(_, at, _)| at + 1).dedup().join(" "));
    }
}
