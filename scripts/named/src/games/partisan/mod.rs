//! Games in which the players' moves differ.
//!
//! Each is a [`Partisan`]. With the turn as a part of its position it is a game like any other,
//! so `solve`, `play` and misere play need know no more of it.

mod in_turns;
mod position;
mod rules;
mod squares;
mod sum;

pub use in_turns::InTurns;
pub use rules::Partisan;
pub(super) use rules::Table;
pub(super) use squares::{OnSquares, Style};
pub(super) use sum::MixedSum;
