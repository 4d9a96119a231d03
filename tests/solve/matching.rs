use itertools::{iproduct, Itertools};
use snippets::math::random::Rng;
use snippets::solve::{MatchingGame, OutcomeSolver, SolveError};
use snippets::Play;

#[test]
fn outcomes_and_moves_are_those_of_a_plain_search() {
    let mut rng = Rng::new(1);
    for (vertices, density) in iproduct!(1..=11, 1..=30) {
        let sides = (0..vertices).map(|_| rng.chance(0.5)).collect_vec();
        let edges = iproduct!(0..vertices, 0..vertices)
            .filter(|&(a, b)| sides[a] != sides[b] && rng.chance(f64::from(density) / 80.0))
            .collect_vec();
        let game = MatchingGame::new(vertices, edges.iter().copied());
        let mut search = OutcomeSolver::new(Play::Normal, |&(at, left): &(usize, u32), moves| {
            for next in (0..vertices).filter(|next| left & (1 << next) == 0) {
                if edges.contains(&(at, next)) || edges.contains(&(next, at)) {
                    moves.to((next, left | (1 << at)));
                }
            }
        });
        for start in 0..vertices {
            let winning = search.winning_moves((start, 0));
            let winning = winning.iter().map(|found| found.to.0).collect_vec();
            assert_eq!(game.outcome(start), search.outcome((start, 0)));
            assert_eq!(game.winning_moves(start), winning);
            assert!(game
                .winning_move(start)
                .map_or(winning.is_empty(), |to| winning.contains(&to)));
        }
    }
}

#[test]
fn a_long_path_needs_no_stack() {
    let game = MatchingGame::new(
        100_001,
        (0..100_000).rev().map(|vertex| (vertex, vertex + 1)),
    );
    assert!((0..=100_000).all(|vertex| game.outcome(vertex).is_win() == (vertex % 2 == 1)));
}

#[test]
fn an_odd_cycle_is_an_error() {
    let error = MatchingGame::try_new(3, [(0, 1), (1, 2), (2, 0)]).err();
    assert_eq!(error, Some(SolveError::OddCycle { edge: (2, 1) }));
}
