//! The plain functions that a game's `Game` does not call give the same answers as it.

use snippets::game::{Game, Solved};
use snippets::games::ring::Piece::Row;
use snippets::games::*;
use snippets::Outcome;
use snippets::Play::{Misere, Normal};

use crate::samples::{graphs, heaps, pairs, subsets, AMPLE};

fn check<G: Game>(
    game: G,
    positions: impl IntoIterator<Item = G::Position>,
    outcomes: impl Fn(&G::Position) -> [Solved<Outcome>; 2],
    moves: impl Fn(&G::Position, &mut Vec<G::Position>),
) {
    for position in positions {
        let expected = [Normal, Misere].map(|play| game.outcome(&position, play, AMPLE));
        assert_eq!(outcomes(&position), expected, "{position:?}");
        let mut listed = Vec::new();
        moves(&position, &mut listed);
        assert_eq!(listed, game.options(&position, AMPLE));
    }
}

#[test]
fn on_heaps() {
    check(
        nim::Nim,
        heaps(3, 3),
        |at| [nim::outcome(at), nim::misere_outcome(at)].map(Ok),
        |at, list| nim::moves(at, |next| list.push(next.to_vec())),
    );
    check(
        wythoff_heaps::Wythoff,
        heaps(2, 9),
        |at| [wythoff_heaps::outcome, wythoff_heaps::misere_outcome].map(|ask| ask(at, AMPLE)),
        |at, list| wythoff::moves(at[0], at[1], |(a, b)| list.push(vec![a, b])),
    );
    check(
        staircase::Staircase,
        heaps(3, 2),
        |at| {
            [
                Ok(staircase::outcome(at)),
                staircase::misere_outcome(at, AMPLE),
            ]
        },
        |at, list| staircase::moves(at, |next| list.push(next.to_vec())),
    );
    check(
        circular::CircularNim::new(2),
        heaps(4, 2),
        |at| [circular::outcome, circular::misere_outcome].map(|ask| ask(at, 2, AMPLE)),
        |at, list| circular::moves(at, 2, |next| list.push(next.to_vec())),
    );
    check(
        building::BuildingNim,
        (0..8).map(|left| (vec![0, 1, 0], left)),
        |(at, left)| [building::outcome, building::misere_outcome].map(|ask| ask(at, *left, AMPLE)),
        |(at, left), list| {
            building::moves(at, *left, |next, left| list.push((next.to_vec(), left)))
        },
    );
    let rule = coins::Rule::MockTurtles;
    check(
        rule,
        subsets(0..5),
        |at| {
            [
                Ok(coins::outcome(at, rule)),
                coins::misere_outcome(at, rule, AMPLE),
            ]
        },
        |at, list| coins::moves(at, rule, |next| list.push(next.to_vec())),
    );
}

#[test]
fn on_shapes() {
    check(
        ring::RingNim { most: 2 },
        pairs(4).into_iter().map(|(a, b)| vec![Row(a), Row(b)]),
        |at| [ring::outcome, ring::misere_outcome].map(|ask| ask(at, 2, AMPLE)),
        |at, list| ring::moves(at, 2, |next| list.push(next.to_vec())),
    );
    check(
        chomp::Chomp,
        pairs(3).into_iter().map(|(a, b)| vec![a + b, b, b / 2]),
        |at| [chomp::outcome, chomp::misere_outcome].map(|ask| ask(at, AMPLE)),
        |at, list| chomp::moves(at, |next| list.push(next.to_vec())),
    );
    check(
        board::BoardNim,
        subsets(board::full_box([2, 3])),
        |at| [board::outcome, board::misere_outcome].map(|ask| ask(at, AMPLE)),
        |at, list| board::moves(at, |next| list.push(next.to_vec())),
    );
    check(
        graph_arc::ArcKayles,
        graphs(),
        |at| [graph_arc::outcome, graph_arc::misere_outcome].map(|ask| ask(at, AMPLE)),
        |at, list| graph_arc::moves(at, |next| list.push(next)),
    );
}

#[test]
fn with_a_factor() {
    use k_fibonacci_nim::{misere_outcome, moves, outcome, KFibonacciNim};
    check(
        KFibonacciNim { k: 3 },
        pairs(20),
        |&(heap, limit)| [outcome, misere_outcome].map(|ask| Ok(ask(heap, limit, 3))),
        |&(heap, limit), list| moves(heap, limit, 3, |next| list.push(next)),
    );
    let losing = k_fibonacci_nim::losing_heaps(u64::MAX, 2);
    assert_eq!(losing, snippets::math::fibonacci_numbers());
}
