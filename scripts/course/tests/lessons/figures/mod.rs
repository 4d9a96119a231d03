//! What makes the numbers of each lesson true: one function for each, which follows its text.

mod first_five;
mod impartial;
mod last_six;

use course::TOPICS;

use crate::brute::Game;
use crate::markdown::read;
use crate::statements::{Statements, check_all};

const CHECKS: [fn(&mut Statements); TOPICS.len()] = [
    first_five::nim,
    first_five::subtraction,
    first_five::misere,
    first_five::grundy,
    first_five::patterns,
    impartial::splitting,
    impartial::staircase,
    impartial::euclid,
    impartial::wythoff_and_fibonacci,
    last_six::scoring,
    last_six::graphs,
    last_six::hackenbush,
    last_six::xor_algebra,
    last_six::partisan,
    last_six::symmetry_and_bluffing,
];

#[test]
fn every_figure_is_true() {
    let fails = |&(topic, check): &(&str, _)| {
        std::panic::catch_unwind(|| check_all(&read(&format!("lessons/{topic}")), check)).is_err()
    };
    let failed = TOPICS.into_iter().zip(CHECKS).filter(fails);
    let topics = Vec::from_iter(failed.map(|(topic, _)| topic));
    assert!(topics.is_empty(), "see above for {topics:?}");
}

/// The row of a table that works out a Grundy value: the moves, their values, and the mex.
fn mex_row(game: &Game, position: &[u64]) -> String {
    let (moves, reached) = (game.moves(position), game.values_reached(position));
    format!("{moves:?} | {reached:?} | {}", game.value(position))
}
