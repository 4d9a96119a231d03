use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

/// The side that the mover cuts (0 for the breadth, 1 for the depth), and all the pieces.
type Position = (usize, Vec<[u16; 2]>);

fn main() {
    input! { cases: [(u16, u16, String)] }
    let mut solver = OutcomeSolver::new(Play::Normal, |(side, pieces): &Position, moves| {
        let side = *side;
        for (index, &piece) in pieces.iter().enumerate() {
            // Even cuts first only makes the search end sooner.
            for cut in (1..=piece[side] / 2).rev() {
                let mut next = [&pieces[..], &[piece]].concat();
                next[index][side] = cut;
                next[pieces.len()][side] -= cut;
                next.sort_unstable();
                moves.to((1 - side, next));
            }
        }
    });
    for (breadth, depth, starter) in cases {
        let outcome = solver.outcome((usize::from(starter == "Harry"), vec![[breadth, depth]]));
        println!("{starter} {}", outcome.pick("can win", "cannot win"));
    }
}
