//! Every game's fast answers against the generic solvers on its bare rules.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::hash::Hash;

use itertools::{iproduct, Itertools};
use snippets::games::coins::Rule;
use snippets::games::ring::Piece::{Ring, Row};
use snippets::games::*;
use snippets::solve::{GrundySolver, OutcomeSolver, SolveError};
use snippets::{Grundy, Outcome, Play};

use crate::samples::{graphs, heaps, pairs, subsets, sweep, AMPLE};

/// What a module says of one position in one play.
struct Answers<P> {
    grundy: Grundy,
    outcome: Outcome,
    winning_move: Option<P>,
    winning_moves: Vec<P>,
}

fn check<P: Clone + Debug + Ord + Hash>(
    positions: impl IntoIterator<Item = P>,
    moves: impl Fn(&P, &mut dyn FnMut(P)),
    answers: impl Fn(&P, Play) -> Answers<P>,
) {
    let positions = Vec::from_iter(positions);
    assert!(!positions.is_empty());
    let mut values = GrundySolver::new(|from: &P, list| moves(from, &mut |to| list.to(to)));
    for play in [Play::Normal, Play::Misere] {
        let mut solver =
            OutcomeSolver::new(play, |from: &P, list| moves(from, &mut |to| list.to(to)));
        for position in &positions {
            let (fast, case) = (answers(position, play), (position, play));
            assert_eq!(fast.grundy, values.grundy(position), "{case:?}");
            assert_eq!(fast.outcome, solver.outcome(position), "{case:?}");
            let winning = solver
                .winning_moves(position)
                .into_iter()
                .map(|found| found.to);
            let winning = BTreeSet::from_iter(winning);
            match &fast.winning_move {
                Some(next) => assert!(winning.contains(next), "{case:?} to {next:?}"),
                None => assert!(winning.is_empty(), "{case:?} has no move"),
            }
            let listed = fast.winning_moves.into_iter().sorted().collect_vec();
            assert_eq!(listed, Vec::from_iter(winning), "{case:?}");
        }
    }
}

/// The answer of a function that takes `A`, and perhaps a budget after it.
trait Ask<A, T, Kind> {
    fn ask(self, arguments: A) -> T;
}

macro_rules! ask_with {
    ($($argument:ident: $type:ident),+) => {
        impl<$($type,)+ T, F: Fn($($type),+) -> T> Ask<($($type,)+), T, ()> for F {
            fn ask(self, ($($argument,)+): ($($type,)+)) -> T {
                self($($argument),+)
            }
        }

        impl<$($type,)+ T, F: Fn($($type,)+ u64) -> Result<T, SolveError>> Ask<($($type,)+), T, u64> for F {
            fn ask(self, ($($argument,)+): ($($type,)+)) -> T {
                self($($argument,)+ AMPLE).unwrap()
            }
        }
    };
}

ask_with!(a: A);
ask_with!(a: A, b: B);
ask_with!(a: A, b: B, c: C);
ask_with!(a: A, b: B, c: C, d: D);

/// One test for each row: the module, its positions, how they are passed, and how they come back.
macro_rules! table {
    ($($name:ident: $game:ident, for $case:pat in $cases:expr, $positions:expr,
        |$position:pat_param| ($($argument:expr),+), |$($next:ident),+| $owned:expr $(, all: $all:expr)?;)+) => {$(
        #[test]
        fn $name() {
            for $case in $cases {
                check(
                    $positions,
                    |$position, visit| $game::moves($($argument,)+ |$($next),+| visit($owned)),
                    |$position, play| Answers {
                        grundy: $game::grundy.ask(($($argument,)+)),
                        outcome: match play {
                            Play::Normal => $game::outcome.ask(($($argument,)+)),
                            Play::Misere => $game::misere_outcome.ask(($($argument,)+)),
                        },
                        winning_move: $game::winning_move.ask(($($argument,)+ play)),
                        winning_moves: table!(@all $game, ($($argument,)+ play) $(, $all)?),
                    },
                );
            }
        }
    )+};
    (@all $game:ident, $arguments:tt) => { $game::winning_moves.ask($arguments) };
    (@all $game:ident, $arguments:tt, $all:expr) => { $all($game::winning_move.ask($arguments)) };
}

fn only<P>(winning_move: Option<P>) -> Vec<P> {
    Vec::from_iter(winning_move)
}

const ONCE: [(); 1] = [()];

table! {
    euclids_game: euclid, for () in ONCE, pairs(sweep(60, 300)),
        |&(a, b)| (a, b), |next| next, all: only;
    euclids_game_to_equal: euclid_equal, for () in ONCE, pairs(sweep(60, 300)),
        |&(a, b)| (a, b), |next| next, all: only;
    counting_games: counting, for (target, step) in iproduct!(0..25, 0..=10), 0..=target,
        |&total| (total, target, step), |next| next, all: only;
    wythoffs_game: wythoff, for () in ONCE, pairs(sweep(40, 100)),
        |&(a, b)| (a, b), |next| next;
    wythoff_on_more_heaps: wythoff_heaps, for (n, top) in [(1, 5), (2, 6), (3, 6), (4, 4), (5, 2)],
        heaps(n, top), |heaps| (&heaps[..]), |next| next.to_vec();
    ring_nim: ring, for most in 0..=4, rings(), |pieces| (&pieces[..], most), |next| next.to_vec();
    circular_nim: circular, for (n, k, top) in circles(), heaps(n, top),
        |stacks| (&stacks[..], k), |next| next.to_vec();
    greedy_nim: greedy, for () in ONCE, heaps(4, sweep(4, 8)), |heaps| (&heaps[..]), |next| next.to_vec();
    moores_nim: moore, for (k, (n, top)) in iproduct!(0..=4, [(3, 5), (5, sweep(2, 3))]), heaps(n, top),
        |heaps| (&heaps[..], k), |next| next.to_vec();
    building_nim: building, for (n, top) in [(1, 3), (2, 3), (3, 2), (4, 1), (5, 0)],
        iproduct!(heaps(n, top), 0..=sweep(6, 10)),
        |&(ref stacks, left)| (&stacks[..], left), |next, left| (next.to_vec(), left);
    fibonacci: fibonacci_nim, for () in ONCE, pairs(sweep(40, 120)),
        |&(heap, limit)| (heap, limit), |next| next;
    staircase_nim: staircase, for n in 1..=sweep(4, 5), heaps(n, 3), |steps| (&steps[..]), |next| next.to_vec();
    laskers_nim: lasker, for (n, top) in [(1, 9), (2, 4), (3, 3)], heaps(n, top),
        |heaps| (&heaps[..]), |next| next.to_vec();
    chomp_bars: chomp, for () in ONCE, bars(), |rows| (&rows[..]), |next| next.to_vec();
    coin_turning: coins, for rule in [Rule::Twins, Rule::Turtles, Rule::MockTurtles, Rule::Ruler],
        subsets(0..sweep(6, 9)), |heads| (&heads[..], rule), |next| next.to_vec();
    corner_turning: turning_corners, for () in ONCE,
        subsets(iproduct!(0..3, 1..4)).into_iter().filter(|heads| heads.len() < sweep(3, 9)),
        |heads| (&heads[..]), |next| next.to_vec();
    flat_boards: board, for sides in [[3, 3], [2, sweep(4, 5)]], subsets(board::full_box(sides)),
        |cells| (&cells[..]), |next| next.to_vec();
    solid_boards: board, for () in ONCE, subsets(board::full_box([2, 2, 2])),
        |cells| (&cells[..]), |next| next.to_vec();
    connected_sets: graph_connected, for () in ONCE, graphs(), |graph| (graph), |next| next;
    arc_kayles: graph_arc, for () in ONCE, graphs(), |graph| (graph), |next| next;
    node_kayles: graph_node, for () in ONCE, graphs(), |graph| (graph), |next| next;
    edge_removal: graph_edge, for () in ONCE, graphs(), |graph| (graph), |next| next;
    posets: poset, for () in ONCE, graphs(), |order| (order), |next| next;
    token_on_a_graph: graph_token, for () in ONCE, tokens(),
        |&(ref edges, token)| (&edges[..], token), |next, token| (next.to_vec(), token);
    green_hackenbush: hackenbush, for () in ONCE, graphs().iter().map(|graph| graph.edges().to_vec()),
        |edges| (&edges[..]), |next| next.to_vec();
}

#[test]
fn plain_nim() {
    let after = |heaps: &[u64], found: nim::Move| {
        let mut next = heaps.to_vec();
        next[found.heap] = found.to;
        next
    };
    check(
        heaps(4, sweep(5, 12)),
        |heaps, visit| nim::moves(heaps, |next| visit(next.to_vec())),
        |heaps, play| Answers {
            grundy: nim::grundy(heaps),
            outcome: match play {
                Play::Normal => nim::outcome(heaps),
                Play::Misere => nim::misere_outcome(heaps),
            },
            winning_move: nim::winning_move(heaps, play).map(|found| after(heaps, found)),
            winning_moves: nim::winning_moves(heaps, play)
                .into_iter()
                .map(|found| after(heaps, found))
                .collect(),
        },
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
