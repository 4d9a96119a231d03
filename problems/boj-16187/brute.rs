use itertools::Itertools;
use proconio::input;
use snippets::{solve::OutcomeSolver, Play};

/// The segments that may still be drawn, and the connected figure that each vertex is in.
type Position = (Vec<(usize, usize)>, Vec<usize>);

fn main() {
    input! { polygons: [usize] }
    let mut solver = OutcomeSolver::new(Play::Normal, |(open, figure): &Position, moves| {
        // A segment within one figure closes a polygon, and leaves the opponent no move.
        if open.iter().any(|&(a, b)| figure[a] == figure[b]) {
            return moves.to(Position::default());
        }
        for &(a, b) in open {
            let crosses = |(c, d)| (a < c && c < b && b < d) || (c < a && a < d && d < b);
            let still_open = |&other: &(usize, usize)| other != (a, b) && !crosses(other);
            let joined = |&name: &usize| if name == figure[b] { figure[a] } else { name };
            moves.to((
                open.iter().copied().filter(still_open).collect(),
                figure.iter().map(joined).collect(),
            ));
        }
    });
    for n in polygons {
        let start = ((0..n).tuple_combinations().collect(), (0..n).collect());
        println!("{}", solver.outcome(start).pick("First", "Second"));
    }
}
