//! One definition of a partisan game.

use std::fmt::Debug;
use std::hash::Hash;

use super::{Budget, Value};
use crate::flow::Flow;
use crate::solve::SolveError;
use crate::Side;

/// A game in which the players' moves differ, and play cannot go on for ever.
///
/// Only [`moves`](Self::moves) is required. A [`ValueTable`](super::ValueTable) solves it.
pub trait PartisanGame {
    /// All that decides which moves there are, apart from whose turn it is.
    type Position: Clone + Debug + Ord + Hash;

    /// The rules: calls `visit` with each position that `mover` can reach, until it says to stop.
    fn moves(
        &self,
        mover: Side,
        from: &Self::Position,
        visit: impl FnMut(Self::Position) -> Flow,
    ) -> Flow;

    /// Calls `visit` with each independent part of a position. By default that is the whole.
    ///
    /// A part may be given in any form that has the same value, such as reflected, so that the
    /// search meets it once. A part with no move may be left out.
    fn parts(&self, position: Self::Position, mut visit: impl FnMut(Self::Position)) {
        visit(position);
    }

    /// The value of one of the [`parts`](Self::parts), if a formula gives it.
    fn known_value(
        &self,
        _part: &Self::Position,
        _budget: &mut Budget,
    ) -> Result<Option<Value>, SolveError> {
        Ok(None)
    }

    /// What each move from a position costs of a [`Budget`]: more if positions are long.
    fn steps_per_move(&self, _position: &Self::Position) -> u64 {
        10
    }
}
