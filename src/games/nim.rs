//! Nim: a move lowers one heap by any positive amount.
//!
//! ```
//! use snippets::{games::nim, Grundy, Outcome, Play};
//! assert_eq!(nim::outcome([1, 1]), Outcome::Loss);
//! assert_eq!(nim::misere_outcome([1, 1]), Outcome::Win);
//! assert_eq!(nim::grundy([3, 4, 5]), Grundy(2));
//! let best = nim::winning_move(&[3, 4, 5], Play::Normal);
//! assert_eq!(best, Some(nim::Move { heap: 0, to: 1 }));
//! assert_eq!(best.unwrap().apply(&[3, 4, 5]), [1, 4, 5]);
//! assert_eq!(nim::winning_moves(&[3, 5, 7], Play::Normal).len(), 3);
//!
//! let mut options = Vec::new();
//! nim::moves(&[1, 2], |next| options.push(next.to_vec()));
//! assert_eq!(options, [[0, 2], [1, 0], [1, 1]]);
//! ```

use std::borrow::Borrow;
use std::ops::{Bound, RangeBounds};

use crate::game::{Flow, Solved};
use crate::lists::{descending, lowered, replaced, Heaps};
use crate::solve::afford;
use crate::{Grundy, Outcome, Play};

/// Lowering one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The index of the heap.
    pub heap: usize,
    /// Its size after the move.
    pub to: u64,
}

impl Move {
    /// The position after this move. O(n).
    ///
    /// # Panics
    ///
    /// If `heaps` has no heap at its index.
    pub fn apply(self, heaps: &[u64]) -> Vec<u64> {
        replaced(heaps, self.heap, &[self.to])
    }
}

/// The rules: calls `visit` with each position that one move reaches. O(n), and O(1) for each.
/// [Example](self).
pub fn moves(heaps: &[u64], mut visit: impl FnMut(&[u64])) {
    let mut next = heaps.to_vec();
    for (heap, &size) in heaps.iter().enumerate() {
        for to in 0..size {
            next[heap] = to;
            visit(&next);
        }
        next[heap] = size;
    }
}

/// The positions of [`moves`], for a caller that may stop early. Here each is a new allocation.
pub(super) fn options(heaps: &[u64]) -> impl Iterator<Item = Heaps> + '_ {
    let lower = move |heap| (0..heaps[heap]).map(move |to| Move { heap, to }.apply(heaps));
    (0..heaps.len()).flat_map(lower)
}

/// The move to the nim-sum `value` in the first heap that has one. O(n).
pub(super) fn lower_to(heaps: &[u64], value: Grundy) -> Option<Move> {
    let Grundy(change) = grundy(heaps) ^ value;
    let heap = heaps.iter().position(|&size| size ^ change < size)?;
    let to = heaps[heap] ^ change;
    Some(Move { heap, to })
}

/// The nim-sum: the XOR of all heaps (Bouton). O(n). [Example](self).
pub fn grundy(heaps: impl IntoIterator<Item = impl Borrow<u64>>) -> Grundy {
    Grundy(heaps.into_iter().fold(0, |sum, heap| sum ^ heap.borrow()))
}

/// Who wins when taking the last object wins. O(n).
///
/// The mover loses exactly when the XOR of all heaps is 0 (Bouton). [Example](self).
pub fn outcome(heaps: impl IntoIterator<Item = impl Borrow<u64>>) -> Outcome {
    grundy(heaps).outcome()
}

/// Who wins when taking the last object loses. O(n).
///
/// It is the normal outcome, reversed when no heap exceeds 1 (Bouton). [Example](self).
pub fn misere_outcome(heaps: impl IntoIterator<Item = impl Borrow<u64>>) -> Outcome {
    let mut any_large = false;
    let normal = outcome(
        heaps
            .into_iter()
            .map(|heap| *heap.borrow())
            .inspect(|&size| any_large |= size > 1),
    );
    if any_large {
        normal
    } else {
        !normal
    }
}

/// Every move that leaves the opponent lost, in the order of the heaps. O(n).
///
/// A heap has at most one such move. [Example](self).
pub fn winning_moves(heaps: &[u64], play: Play) -> Vec<Move> {
    let sum = grundy(heaps).0;
    let large_heaps = heaps.iter().filter(|&&size| size > 1).count();
    let winning_move_on = |(heap, &size): (usize, &u64)| {
        let others_are_small = large_heaps == usize::from(size > 1);
        let to = sum ^ size ^ u64::from(play == Play::Misere && others_are_small);
        (to < size).then_some(Move { heap, to })
    };
    heaps
        .iter()
        .enumerate()
        .filter_map(winning_move_on)
        .collect()
}

/// The first of [`winning_moves`], or `None` if the mover is lost or has no move. O(n).
/// [Example](self).
pub fn winning_move(heaps: &[u64], play: Play) -> Option<Move> {
    winning_moves(heaps, play).first().copied()
}

/// The nim-sum of one heap of each size in `sizes`. O(1), for all of `u64`.
///
/// ```
/// use snippets::{games::nim, Grundy};
/// assert_eq!(nim::range_grundy(3..6), Grundy(3 ^ 4 ^ 5));
/// ```
pub fn range_grundy(sizes: impl RangeBounds<u64>) -> Grundy {
    let start = match sizes.start_bound() {
        Bound::Included(&first) => u128::from(first),
        Bound::Excluded(&before) => u128::from(before) + 1,
        Bound::Unbounded => 0,
    };
    let end = match sizes.end_bound() {
        Bound::Included(&last) => u128::from(last) + 1,
        Bound::Excluded(&end) => u128::from(end),
        Bound::Unbounded => 1 << 64,
    };
    // Each aligned run of four sizes cancels out, so only the last, partial run counts.
    let xor_below = |end: u128| (end - end % 4..end).fold(0, |sum, size| sum ^ size as u64);
    Grundy(xor_below(start) ^ xor_below(end.max(start)))
}

/// Nim as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct Nim;

impl crate::game::Game for Nim {
    type Position = Heaps;

    fn moves(&self, heaps: &Heaps, visit: impl FnMut(Heaps) -> Flow) -> Flow {
        options(heaps).try_for_each(visit)
    }

    fn parts(&self, heaps: Heaps) -> Vec<Heaps> {
        vec![descending(heaps)]
    }

    fn is_move(&self, from: &Heaps, to: &Heaps) -> bool {
        lowered(from, to).len() == 1
    }

    fn known_grundy(&self, heaps: &Heaps) -> Option<Grundy> {
        Some(grundy(heaps))
    }

    fn known_outcome(&self, heaps: &Heaps, play: Play) -> Option<Outcome> {
        Some(match play {
            Play::Normal => outcome(heaps),
            Play::Misere => misere_outcome(heaps),
        })
    }

    fn winning_move(&self, heaps: &Heaps, play: Play, _: u64) -> Solved<Option<Heaps>> {
        Ok(winning_move(heaps, play).map(|found| found.apply(heaps)))
    }

    fn winning_moves(&self, heaps: &Heaps, play: Play, budget: u64) -> Solved<Vec<Heaps>> {
        let found = winning_moves(heaps, play);
        // Each of them is a copy of all the heaps.
        afford(found.len() as u128, budget)?;
        Ok(found.iter().map(|found| found.apply(heaps)).collect())
    }

    fn lower_to(&self, heaps: &Heaps, value: Grundy, _: u64) -> Solved<Option<Heaps>> {
        Ok(lower_to(heaps, value).map(|found| found.apply(heaps)))
    }
}
