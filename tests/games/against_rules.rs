//! Every game's fast answers against the generic solvers on its bare rules.

use std::collections::BTreeSet;

use itertools::{iproduct, Itertools};
use snippets::game::{Game, Sum};
use snippets::games::coins::Rule;
use snippets::games::ring::Piece::{Ring, Row};
use snippets::games::subtraction::Subtraction;
use snippets::games::*;
use snippets::solve::{GrundySolver, OutcomeSolver};
use snippets::tables::Tabled;
use snippets::{Grundy, Play};

use crate::samples::{graphs, heaps, pairs, subsets, sweep, AMPLE};

/// Holds every answer of `game` to its moves.
fn check<G: Game>(game: G, positions: impl IntoIterator<Item = G::Position>) {
    let positions = Vec::from_iter(positions);
    assert!(!positions.is_empty());
    let options = |from: &G::Position| game.options(from, AMPLE).into_iter();
    let mut values = GrundySolver::new(|from, list| options(from).for_each(|to| list.to(to)));
    for position in &positions {
        let value = values.grundy(position);
        assert_eq!(game.grundy(position, AMPLE), Ok(value), "{position:?}");
        assert_eq!(game.is_over(position), options(position).len() == 0);
        for lower in (0..value.0)
            .rev()
            .step_by(1 + value.0 as usize / 4)
            .map(Grundy)
        {
            let next = game.lower_to(position, lower, AMPLE).unwrap();
            let is_right = |next| options(position).contains(&next) && values.grundy(next) == lower;
            assert!(next.is_some_and(is_right), "{position:?} to {lower}");
        }
    }
    check_legality(&game, &positions);
    for play in [Play::Normal, Play::Misere] {
        let mut solver =
            OutcomeSolver::new(play, |from, list| options(from).for_each(|to| list.to(to)));
        for position in &positions {
            let (outcome, case) = (solver.outcome(position), (position, play));
            assert_eq!(game.outcome(position, play, AMPLE), Ok(outcome), "{case:?}");
            let winning = solver.winning_moves(position).into_iter();
            let winning = BTreeSet::from_iter(winning.map(|found| found.to));
            match game.winning_move(position, play, AMPLE).unwrap() {
                Some(next) => assert!(winning.contains(&next), "{case:?} to {next:?}"),
                None => assert!(winning.is_empty(), "{case:?} has no move"),
            }
            let listed = game.winning_moves(position, play, AMPLE).unwrap();
            assert!(listed.iter().sorted().eq(&winning), "{case:?}");
        }
    }
}

/// Tries the legality test on what lies one and two moves away, and on other positions.
fn check_legality<G: Game>(game: &G, positions: &[G::Position]) {
    let parts = |position: &G::Position| {
        game.parts(position.clone())
            .into_iter()
            .sorted()
            .collect_vec()
    };
    let some = || positions.iter().step_by(1 + positions.len() / 40);
    for from in some() {
        let options = game.options(from, AMPLE);
        assert!(options.iter().all(|to| game.is_move(from, to)), "{from:?}");
        let legal = BTreeSet::from_iter(options.iter().map(parts));
        let further = options.iter().take(20).flat_map(|to| game.options(to, 20));
        for to in further
            .chain(some().cloned())
            .filter(|to| game.is_move(from, to))
        {
            assert!(legal.contains(&parts(&to)), "{from:?} to {to:?}");
        }
    }
}

#[test]
fn nim_and_its_kin() {
    check(nim::Nim, heaps(4, sweep(5, 12)));
    check(
        greedy::GreedyNim,
        [heaps(1, 5), heaps(4, sweep(4, 8))].concat(),
    );
    for (n, top) in [(1, 9), (2, 4), (3, 3)] {
        check(lasker::LaskerNim, heaps(n, top));
    }
    for n in 1..=sweep(4, 5) {
        check(staircase::Staircase, heaps(n, 3));
    }
}

#[test]
fn moores_nim() {
    for (k, (n, top)) in iproduct!(0..=4, [(1, 4), (3, 5), (5, sweep(2, 3))]) {
        check(moore::MooreNim { k }, heaps(n, top));
    }
}

#[test]
fn games_on_two_numbers() {
    check(euclid::Euclid, pairs(sweep(60, 300)));
    check(euclid_equal::EuclidEqual, pairs(sweep(60, 300)));
    check(fibonacci_nim::FibonacciNim, pairs(sweep(40, 120)));
    for k in [0, 1, 2, 3, 4, 7, u64::MAX] {
        check(k_fibonacci_nim::KFibonacciNim { k }, pairs(sweep(30, 70)));
    }
}

#[test]
fn counting_games() {
    for (target, step) in iproduct!(0..25, 0..=10) {
        check(counting::Counting { target, step }, 0..=target);
    }
}

#[test]
fn wythoffs_game() {
    for (n, top) in [(1, 5), (2, sweep(40, 100)), (3, 6), (4, 4), (5, 2)] {
        check(wythoff_heaps::Wythoff, heaps(n, top));
    }
}

#[test]
fn ring_nim() {
    (0..=4).for_each(|most| check(ring::RingNim { most }, rings()));
}

#[test]
fn circular_nim() {
    for (n, k, top) in circles() {
        check(circular::CircularNim::new(k), heaps(n, top));
    }
}

#[test]
fn building_nim() {
    for (n, top) in [(1, 3), (2, 3), (3, 2), (4, 1), (5, 0)] {
        check(
            building::BuildingNim,
            iproduct!(heaps(n, top), 0..=sweep(6, 10)),
        );
    }
}

#[test]
fn coin_turning() {
    for rule in [Rule::Twins, Rule::Turtles, Rule::MockTurtles, Rule::Ruler] {
        check(rule, subsets(0..sweep(6, 9)));
    }
    let mut grids = subsets(iproduct!(0..3, 1..4));
    grids.retain(|heads| heads.len() < sweep(3, 9));
    check(turning_corners::TurningCorners, grids);
}

#[test]
fn bars_and_boards() {
    check(chomp::Chomp, bars());
    for sides in [[3, 3], [2, sweep(4, 5)]] {
        check(board::BoardNim, subsets(board::full_box(sides)));
    }
    check(board::BoardNim, subsets(board::full_box([2, 2, 2])));
}

#[test]
fn removing_vertices() {
    check(graph_connected::ConnectedSets, graphs());
    check(graph_arc::ArcKayles, graphs());
    check(graph_node::NodeKayles, graphs());
    check(poset::Poset, graphs());
}

#[test]
fn removing_edges() {
    check(graph_edge::EdgeNim, graphs());
    check(graph_token::TokenNim, tokens());
    check(
        hackenbush::Hackenbush,
        graphs().iter().map(|graph| graph.edges().to_vec()),
    );
}

#[test]
fn games_with_tables() {
    let some = || [heaps(1, 10), heaps(2, 4), heaps(3, 2)].concat();
    for game in [
        Subtraction::new([1, 3, 4]),
        Subtraction::range(2..=4),
        Subtraction::squares(),
    ] {
        check(Tabled::new(game), some());
    }
    for code in ["0.77", "0.137", "0.16", "4.3"] {
        check(Tabled::new(octal::Octal::new(code)), some());
    }
    check(Tabled::new(grundy::GrundysGame::new()), some());
}

#[test]
fn sums() {
    check(Sum(euclid::Euclid), pairs(5).into_iter().combinations(2));
    check(
        Sum(chomp::Chomp),
        heaps(3, 2)
            .iter()
            .map(|n| vec![vec![3, n[0]], vec![n[1] + n[2], n[2]]]),
    );
    check(
        Sum(ring::RingNim { most: 2 }),
        rings().into_iter().take(10).combinations(3),
    );
}

fn rings() -> Vec<Vec<ring::Piece>> {
    let single = (0..=sweep(10, 13)).flat_map(|size| [vec![Ring(size)], vec![Row(size)]]);
    let sums = pairs(4)
        .into_iter()
        .flat_map(|(a, b)| [vec![Ring(a), Row(b)], vec![Row(a), Row(3), Row(b)]]);
    single.chain(sums).collect()
}

/// The number of stacks, the window, and the highest stack.
fn circles() -> Vec<(usize, usize, u64)> {
    let small = iproduct!(1..=4, 0..=5).map(|(n, k)| (n, k, 2));
    let large = [
        (5, 2),
        (5, 3),
        (5, 4),
        (6, 2),
        (6, 3),
        (6, 4),
        (7, 4),
        (8, 6),
    ];
    let top = |n| sweep(if n == 5 { 2 } else { 1 }, if n < 7 { 2 } else { 1 });
    small.chain(large.map(|(n, k)| (n, k, top(n)))).collect()
}

fn bars() -> Vec<Vec<u64>> {
    let mut bars = [heaps(4, 5), heaps(2, 12)].concat();
    bars.retain(|rows| rows.windows(2).all(|pair| pair[0] >= pair[1]));
    bars
}

/// Paths and cycles with every weighting, and the sample graphs with weights of 1 and 2.
fn tokens() -> Vec<graph_token::Position> {
    let thin = (1..=sweep(4, 5))
        .flat_map(|n| heaps(n, 3))
        .flat_map(|weights| {
            let edges = |vertices| {
                (0..)
                    .zip(&weights)
                    .map(|(at, &weight)| (at, (at + 1) % vertices, weight))
                    .collect()
            };
            [(edges(weights.len()), 0), (edges(weights.len() + 1), 1)]
        });
    let others = graphs().into_iter().map(|graph| {
        let edges = graph.edges().iter().zip([2, 1, 1].into_iter().cycle());
        (edges.map(|(&(a, b), weight)| (a, b, weight)).collect(), 0)
    });
    thin.chain(others).collect()
}
