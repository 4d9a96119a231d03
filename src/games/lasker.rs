//! Lasker's Nim: a move lowers one heap, or splits one into two non-empty heaps.
//!
//! ```
//! use snippets::{games::lasker, Grundy, Play};
//! assert_eq!(lasker::grundy(&[3]), Grundy(4));
//! assert_eq!(lasker::winning_move(&[3, 4], Play::Normal), Some(vec![1, 2, 4]));
//! ```

use super::lists::replaced;
use super::search::{self, Rules};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches.
pub fn moves(heaps: &[u64], mut visit: impl FnMut(&[u64])) {
    for (heap, &size) in heaps.iter().enumerate() {
        (0..size).for_each(|to| visit(&replaced(heaps, heap, &[to])));
        (1..=size / 2).for_each(|part| visit(&replaced(heaps, heap, &[part, size - part])));
    }
}

/// The Grundy value. A heap has its size as value, but for 3 and 4, 7 and 8, and so on, which trade
/// values. O(n).
///
/// # Panics
///
/// If the value is past `u64`, which takes a heap of `u64::MAX`.
pub fn grundy(heaps: &[u64]) -> Grundy {
    Grundy(sum(heaps).try_into().expect("the value is past u64::MAX"))
}

/// Who wins in normal play. O(n), for all of `u64`.
pub fn outcome(heaps: &[u64]) -> Outcome {
    Outcome::win_if(sum(heaps) != 0)
}

/// Who wins in misere play: as in normal play, but reversed when no heap exceeds 1. O(n).
///
/// The proof for Nim carries over, as only the heaps 0 and 1 have a value below 2.
pub fn misere_outcome(heaps: &[u64]) -> Outcome {
    if heaps.iter().any(|&size| size > 1) {
        outcome(heaps)
    } else {
        !outcome(heaps)
    }
}

/// The position after a move that leaves the opponent lost, if there is one. O(n).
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

/// The position after each move that leaves the opponent lost, by trying every move.
pub fn winning_moves(heaps: &[u64], play: Play, budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
    search::winning_moves(&Game, heaps.to_vec(), play, budget)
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

struct Game;

impl Rules for Game {
    type Position = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, mut visit: impl FnMut(Vec<u64>)) {
        moves(heaps, |next| visit(next.to_vec()));
    }

    fn parts(&self, heaps: Vec<u64>) -> Vec<Vec<u64>> {
        vec![heaps]
    }

    fn known_outcome(&self, heaps: &Vec<u64>, play: Play) -> Option<Outcome> {
        Some(match play {
            Play::Normal => outcome(heaps),
            Play::Misere => misere_outcome(heaps),
        })
    }
}
