//! Lasker's Nim: a move lowers one heap, or splits one into two non-empty heaps.
//!
//! ```
//! use snippets::{games::lasker, Grundy, Outcome, Play};
//! assert_eq!(lasker::grundy(&[3]), Grundy(4));
//! assert_eq!(lasker::outcome(&[1, 2, 4]), Outcome::Loss);
//! assert_eq!(lasker::misere_outcome(&[1, 1, 1]), Outcome::Loss);
//! assert_eq!(lasker::winning_move(&[3, 4], Play::Normal), Some(vec![1, 2, 4]));
//! ```

use crate::game::{search, Flow, Solved};
use crate::lists::{descending, difference, replaced, Heaps};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches. O(n) for each.
pub fn moves(heaps: &[u64], mut visit: impl FnMut(&[u64])) {
    options(heaps).for_each(|next| visit(&next));
}

fn options(heaps: &[u64]) -> impl Iterator<Item = Heaps> + '_ {
    heaps.iter().enumerate().flat_map(move |(heap, &size)| {
        let split = move |part| replaced(heaps, heap, &[part, size - part]);
        let lowered = (0..size).map(move |to| replaced(heaps, heap, &[to]));
        lowered.chain((1..=size / 2).map(split))
    })
}

/// The Grundy value. A heap has its size as value, but for 3 and 4, 7 and 8, and so on, which trade
/// values. O(n). [Example](self).
///
/// # Panics
///
/// If the value is past `u64`, which takes a heap of `u64::MAX`.
pub fn grundy(heaps: &[u64]) -> Grundy {
    Grundy(sum(heaps).try_into().expect("the value is past u64::MAX"))
}

/// Who wins in normal play. O(n), for all of `u64`. [Example](self).
pub fn outcome(heaps: &[u64]) -> Outcome {
    Outcome::win_if(sum(heaps) != 0)
}

/// Who wins in misere play: as in normal play, but reversed when no heap exceeds 1. O(n).
///
/// The proof for Nim carries over, as only the heaps 0 and 1 have a value below 2. [Example](self).
pub fn misere_outcome(heaps: &[u64]) -> Outcome {
    if heaps.iter().any(|&size| size > 1) {
        outcome(heaps)
    } else {
        !outcome(heaps)
    }
}

/// The position after a move that leaves the opponent lost, if there is one. O(n). [Example](self).
pub fn winning_move(heaps: &[u64], play: Play) -> Option<Vec<u64>> {
    let (sum, large_heaps) = (sum(heaps), heaps.iter().filter(|&&size| size > 1).count());
    heaps.iter().enumerate().find_map(|(heap, &size)| {
        let others_are_small = large_heaps == usize::from(size > 1);
        let value = traded(size.into());
        let target = sum ^ value ^ u128::from(play == Play::Misere && others_are_small);
        (target < value).then(|| match u64::try_from(traded(target)) {
            Ok(to) if to < size => replaced(heaps, heap, &[to]),
            // The target is the value of the next larger heap, and also that of this split.
            _ => replaced(heaps, heap, &[1, size - 1]),
        })
    })
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at O(n log n) and one move of the budget each.
pub fn winning_moves(heaps: &[u64], play: Play, budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
    search::winning_moves(&LaskerNim, heaps.to_vec(), play, budget)
}

/// The value of a heap, and equally the heap of a value.
fn traded(n: u128) -> u128 {
    match n % 4 {
        0 => n.saturating_sub(1),
        3 => n + 1,
        _ => n,
    }
}

fn sum(heaps: &[u64]) -> u128 {
    heaps.iter().fold(0, |sum, &size| sum ^ traded(size.into()))
}

/// Lasker's Nim as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct LaskerNim;

impl crate::game::Game for LaskerNim {
    type Position = Heaps;

    fn moves(&self, heaps: &Heaps, visit: impl FnMut(Heaps) -> Flow) -> Flow {
        options(heaps).try_for_each(visit)
    }

    fn is_move(&self, from: &Heaps, to: &Heaps) -> bool {
        match difference(from, to) {
            Some((heap, &[left])) => left < from[heap],
            Some((heap, &[a @ 1..=u64::MAX, b @ 1..=u64::MAX])) => {
                a.checked_add(b) == Some(from[heap])
            }
            _ => false,
        }
    }

    fn parts(&self, heaps: Heaps) -> Vec<Heaps> {
        vec![descending(heaps)]
    }

    fn known_grundy(&self, heaps: &Heaps) -> Option<Grundy> {
        sum(heaps).try_into().ok().map(Grundy)
    }

    fn known_outcome(&self, heaps: &Heaps, play: Play) -> Option<Outcome> {
        Some(match play {
            Play::Normal => outcome(heaps),
            Play::Misere => misere_outcome(heaps),
        })
    }

    fn winning_move(&self, heaps: &Heaps, play: Play, _: u64) -> Solved<Option<Heaps>> {
        Ok(winning_move(heaps, play))
    }

    /// It is the winning move beside a heap of that value, unless that heap is past `u64`.
    fn lower_to(&self, heaps: &Heaps, value: Grundy, budget: u64) -> Solved<Option<Heaps>> {
        let Ok(beside) = u64::try_from(traded(value.0.into())) else {
            return search::lower_to(self, heaps, value, budget);
        };
        let found = winning_move(&[heaps, &[beside][..]].concat(), Play::Normal);
        let found = found.filter(|_| u128::from(value.0) < sum(heaps));
        Ok(found.map(|next| next[..next.len() - 1].to_vec()))
    }
}
