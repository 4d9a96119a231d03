//! One definition of a game: give its moves, and [`Game`] provides the rest.
//!
//! ```
//! use snippets::game::{Flow, Game, Sum};
//! use snippets::{Grundy, Outcome, Play};
//!
//! /// A move takes 1, 3 or 4 from a heap.
//! struct Take;
//!
//! impl Game for Take {
//!     type Position = u64;
//!
//!     fn moves(&self, &heap: &u64, visit: impl FnMut(u64) -> Flow) -> Flow {
//!         [1, 3, 4].iter().filter_map(|&take| heap.checked_sub(take)).try_for_each(visit)
//!     }
//! }
//!
//! assert_eq!(Take.grundy(&5, 1000), Ok(Grundy(3)));
//! assert_eq!(Take.outcome(&8, Play::Misere, 1000), Ok(Outcome::Loss));
//! assert_eq!(Sum(Take).winning_move(&vec![5, 4], Play::Normal, 1000), Ok(Some(vec![4, 4])));
//! ```
//!
//! The modules of [`games`](crate::games) each have a type that is a `Game`. In a contest, call their
//! plain functions instead: those leave this module out of the bundle.

pub(crate) mod search;

mod sum;
mod values;

use std::fmt::Debug;
use std::hash::Hash;

use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

pub use crate::flow::{stop_if, Flow};
pub use sum::Sum;

/// An answer, or why the search for it stopped.
pub type Solved<T> = Result<T, SolveError>;

/// A game for two players who have the same moves, and in which play cannot go on for ever.
///
/// Only [`moves`](Self::moves) is required. [`parts`](Self::parts), [`is_move`](Self::is_move) and
/// the `known_` methods make the game faster. The other methods are provided, and a game overrides
/// one only where a formula answers it.
///
/// A `budget` is the number of moves that a search may list, each of which costs time and memory by
/// the size of its position. Known answers cost nothing. A search solves each part once, and neither
/// recurses nor unwinds.
///
/// # Errors
///
/// [`SolveError::BudgetExhausted`] past the budget, and [`SolveError::Cycle`] if a search comes back
/// to a position.
pub trait Game {
    /// All that decides which moves there are.
    type Position: Clone + Debug + Ord + Hash;

    /// Whether positions fall into several [`parts`](Self::parts). If so, normal play is decided by
    /// Grundy values. If not, it is faster to stop at the first winning move.
    const SPLITS: bool = false;

    /// The rules: calls `visit` with each position that one move reaches, until it says to stop.
    fn moves(&self, from: &Self::Position, visit: impl FnMut(Self::Position) -> Flow) -> Flow;

    /// The independent parts of a position, where a move changes just one. By default, the whole.
    ///
    /// A part may be given in any form that plays alike, such as sorted, so that the search meets
    /// it once. A part with no move may be left out.
    fn parts(&self, position: Self::Position) -> Vec<Self::Position> {
        vec![position]
    }

    /// Whether one move leads from `from` to `to`. By default it lists the moves.
    ///
    /// A faster test may also accept a position that has the same parts as one that is listed.
    fn is_move(&self, from: &Self::Position, to: &Self::Position) -> bool {
        self.moves(from, |next| stop_if(next == *to)).is_break()
    }

    /// The Grundy value of one of the [`parts`](Self::parts), if a formula gives it.
    fn known_grundy(&self, _part: &Self::Position) -> Option<Grundy> {
        None
    }

    /// Who wins one of the [`parts`](Self::parts) that stands alone, if a formula gives it.
    fn known_outcome(&self, part: &Self::Position, play: Play) -> Option<Outcome> {
        match play {
            Play::Normal => self.known_grundy(part).map(Grundy::outcome),
            Play::Misere => None,
        }
    }

    /// Whether no move is left. It lists one move at most.
    fn is_over(&self, position: &Self::Position) -> bool {
        self.moves(position, |_| Flow::Break(())).is_continue()
    }

    /// The positions after the first `most` moves, in the order of the rules.
    fn options(&self, position: &Self::Position, most: u64) -> Vec<Self::Position> {
        let mut options = Vec::new();
        if most > 0 {
            _ = self.moves(position, |next| {
                options.push(next);
                stop_if(options.len() as u64 == most)
            });
        }
        options
    }

    /// The Grundy value. It lists the moves of each part that play can reach and no formula knows.
    fn grundy(&self, position: &Self::Position, budget: u64) -> Solved<Grundy> {
        search::grundy(self, position.clone(), budget)
    }

    /// Who wins. Misere play has no rule for sums, so there it searches every mix of parts.
    fn outcome(&self, position: &Self::Position, play: Play, budget: u64) -> Solved<Outcome> {
        search::outcome(self, position.clone(), play, budget)
    }

    /// The position after a move that leaves the opponent lost, if there is one.
    ///
    /// It lists the moves and prefers one that a formula shows to win, which spares the search.
    fn winning_move(
        &self,
        position: &Self::Position,
        play: Play,
        budget: u64,
    ) -> Solved<Option<Self::Position>> {
        search::winning_move(self, position.clone(), play, budget)
    }

    /// The position after each move that leaves the opponent lost, once each. It tries every move.
    fn winning_moves(
        &self,
        position: &Self::Position,
        play: Play,
        budget: u64,
    ) -> Solved<Vec<Self::Position>> {
        search::winning_moves(self, position.clone(), play, budget)
    }

    /// The position after a move that leaves the Grundy value `value`: the winning move beside a
    /// game of that value. It tries the moves in turn.
    ///
    /// There is one for each value below the position's own. For any other it may give `None`.
    fn lower_to(
        &self,
        position: &Self::Position,
        value: Grundy,
        budget: u64,
    ) -> Solved<Option<Self::Position>> {
        search::lower_to(self, position, value, budget)
    }
}
