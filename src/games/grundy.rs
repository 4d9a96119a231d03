//! Grundy's game: a move splits one heap into two non-empty heaps of different sizes.
//!
//! No formula or period is known, so the values come from a table. Each function here makes its
//! own; for many queries keep one [`GrundysGame`].
//!
//! ```
//! use snippets::{games::grundy, Grundy, Outcome, Play};
//! assert_eq!(grundy::grundy([1000]), Grundy(17));
//! assert_eq!(grundy::outcome([1222]), Outcome::Loss);
//! assert_eq!(grundy::misere_outcome([3]), Outcome::Loss);
//! assert_eq!(grundy::winning_move(&[8], Play::Normal).unwrap().apply(&[8]), [7, 1]);
//! assert_eq!(grundy::winning_moves(&[3, 3, 3], Play::Normal).len(), 3);
//! ```

use std::borrow::Borrow;

use crate::solve::period::Period;
use crate::tables::rules::Options;
use crate::tables::splitting::{Tabulator, Takes};
use crate::tables::{HeapGame, Means, Rules, SmallSplits, TableError};
use crate::{Grundy, Outcome, Play};

pub use crate::tables::Move;

/// Grundy's game with its table. Its queries are those of [`HeapGame`].
pub type GrundysGame = HeapGame<UnequalSplits>;

/// The rules of [`GrundysGame`].
#[derive(Clone, Debug)]
pub struct UnequalSplits(Tabulator);

/// The rules: calls `visit` with each position that one move reaches. O(n) for each.
pub fn moves(heaps: &[u64], visit: impl FnMut(&[u64])) {
    GrundysGame::new().moves(heaps, visit);
}

/// The Grundy value, from a table up to the largest heap h. O(h²) at worst. [Example](self).
///
/// # Panics
///
/// If the table cannot reach a heap within its [budget](HeapGame::budget), which ends at some
/// millions.
#[track_caller]
pub fn grundy(heaps: impl IntoIterator<Item = impl Borrow<u64>>) -> Grundy {
    GrundysGame::new().grundy(heaps)
}

/// Who wins when the last split wins. It costs and panics as [`grundy`] does. [Example](self).
#[track_caller]
pub fn outcome(heaps: impl IntoIterator<Item = impl Borrow<u64>>) -> Outcome {
    grundy(heaps).outcome()
}

/// Who wins when the last split loses.
///
/// No formula is known, so it lists the moves of each mix of heaps in reach. [Example](self).
///
/// # Panics
///
/// If the position is too large to search: see [`HeapGame::misere_outcome`].
#[track_caller]
pub fn misere_outcome(heaps: impl IntoIterator<Item = impl Borrow<u64>>) -> Outcome {
    GrundysGame::new().misere_outcome(heaps)
}

/// A move that leaves the opponent lost, or `None` if there is none.
///
/// It tries the moves in turn. Otherwise it costs and panics as [`grundy`] does in normal play, and
/// as [`misere_outcome`] does in misere play. [Example](self).
#[track_caller]
pub fn winning_move(heaps: &[u64], play: Play) -> Option<Move> {
    GrundysGame::new().winning_move(heaps, play)
}

/// Every move that leaves the opponent lost. It tries them all. [Example](self).
///
/// # Panics
///
/// Where [`winning_move`] does, and if there are more moves to try than the
/// [budget](HeapGame::budget) allows.
#[track_caller]
pub fn winning_moves(heaps: &[u64], play: Play) -> Vec<Move> {
    GrundysGame::new().winning_moves(heaps, play)
}

/// [`GrundysGame::new`] for a much smaller bundle. It gives the same answers, without vector code:
/// a table of n heaps takes O(n²), which suits n up to some 30,000.
///
/// ```
/// assert!(snippets::games::grundy::small().outcome([1222]).is_loss());
/// ```
pub fn small() -> HeapGame<SmallSplits> {
    HeapGame::with_rules(SmallSplits::new(unequal_splits()))
}

fn unequal_splits() -> Takes {
    Takes {
        leaving_two: vec![0],
        unequal: true,
        ..Takes::default()
    }
}

impl HeapGame<UnequalSplits> {
    /// The game, with an empty table.
    pub fn new() -> Self {
        Self::with_rules(UnequalSplits(Tabulator::new(unequal_splits())))
    }
}

impl Default for HeapGame<UnequalSplits> {
    fn default() -> Self {
        Self::new()
    }
}

impl Rules for UnequalSplits {
    const MISERE_FOLLOWS_NIM: bool = false;

    fn options(&self, heap: u64, most_split_off: u64) -> Options<'_> {
        self.0.takes.options(heap, most_split_off)
    }

    fn extend(&mut self, values: &mut Vec<u16>, allowed: Means) -> Result<u64, TableError> {
        self.0.extend(values, allowed)
    }

    fn may_prove_period(&self) -> bool {
        false
    }

    fn proved_period(&self, _: &[u16]) -> Option<Period> {
        None
    }
}

impl crate::tables::Legality for UnequalSplits {
    fn allows(&self, take: u64, left: &[u64]) -> bool {
        self.0.takes.can_leave(take, left)
    }
}
