//! Greedy Nim (Albert and Nowakowski): a move lowers a largest heap.
//!
//! ```
//! use snippets::{games::greedy, Grundy, Outcome, Play};
//! assert_eq!(greedy::outcome(&[5, 2, 5]), Outcome::Loss);
//! assert_eq!(greedy::misere_outcome(&[1, 1]), Outcome::Win);
//! assert_eq!(greedy::grundy(&[2, 1], 100), Ok(Grundy(2)));
//! assert_eq!(greedy::winning_move(&[3, 9, 1], Play::Normal), Some(vec![3, 3, 1]));
//! ```

use crate::game::{search, Flow, Solved};
use crate::lists::{descending, lowered, replaced, Heaps};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches. O(n) for each.
pub fn moves(heaps: &[u64], mut visit: impl FnMut(&[u64])) {
    options(heaps).for_each(|next| visit(&next));
}

fn options(heaps: &[u64]) -> impl Iterator<Item = Heaps> + '_ {
    let largest = largest(heaps);
    let lower = move |heap| (0..largest).map(move |to| replaced(heaps, heap, &[to]));
    (0..heaps.len())
        .filter(move |&heap| heaps[heap] == largest)
        .flat_map(lower)
}

/// Who wins in normal play: the mover, if the number of largest heaps is odd. O(n).
/// [Example](self).
pub fn outcome(heaps: &[u64]) -> Outcome {
    let largest = largest(heaps).max(1);
    Outcome::win_if(heaps.iter().filter(|&&size| size == largest).count() % 2 == 1)
}

/// Who wins in misere play: as in normal play, but reversed when no heap exceeds 1. O(n).
/// [Example](self).
pub fn misere_outcome(heaps: &[u64]) -> Outcome {
    if largest(heaps) > 1 {
        outcome(heaps)
    } else {
        !outcome(heaps)
    }
}

/// The Grundy value. O(n log n) for a lost position or a single heap.
///
/// Any other is searched, which lists the moves of every won position in reach, heaps being
/// unordered. [Example](self).
pub fn grundy(heaps: &[u64], budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&GreedyNim, heaps.to_vec(), budget)
}

/// The position after a move that leaves the opponent lost, if there is one. O(n). [Example](self).
pub fn winning_move(heaps: &[u64], play: Play) -> Option<Vec<u64>> {
    let (heap, &size) = heaps
        .iter()
        .enumerate()
        .rev()
        .max_by_key(|(_, &size)| size)?;
    let runner_up = largest(&replaced(heaps, heap, &[]));
    let targets = [0, 1, runner_up].into_iter().filter(|&to| to < size);
    targets
        .map(|to| replaced(heaps, heap, &[to]))
        .find(|next| outcome_in(next, play).is_loss())
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at O(n log n) and one move of the budget each.
pub fn winning_moves(heaps: &[u64], play: Play, budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
    search::winning_moves(&GreedyNim, heaps.to_vec(), play, budget)
}

fn largest(heaps: &[u64]) -> u64 {
    heaps.iter().copied().max().unwrap_or(0)
}

fn outcome_in(heaps: &[u64], play: Play) -> Outcome {
    match play {
        Play::Normal => outcome(heaps),
        Play::Misere => misere_outcome(heaps),
    }
}

/// Greedy Nim as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct GreedyNim;

impl crate::game::Game for GreedyNim {
    type Position = Heaps;

    fn moves(&self, heaps: &Heaps, visit: impl FnMut(Heaps) -> Flow) -> Flow {
        options(heaps).try_for_each(visit)
    }

    fn is_move(&self, from: &Heaps, to: &Heaps) -> bool {
        matches!(lowered(from, to)[..], [heap] if from[heap] == largest(from))
    }

    fn parts(&self, heaps: Heaps) -> Vec<Heaps> {
        vec![descending(heaps)]
    }

    fn known_grundy(&self, heaps: &Heaps) -> Option<Grundy> {
        match heaps[..] {
            [only] => Some(Grundy(only)),
            _ => outcome(heaps).pick(None, Some(Grundy::ZERO)),
        }
    }

    fn known_outcome(&self, heaps: &Heaps, play: Play) -> Option<Outcome> {
        Some(outcome_in(heaps, play))
    }

    fn winning_move(&self, heaps: &Heaps, play: Play, _: u64) -> Solved<Option<Heaps>> {
        Ok(winning_move(heaps, play))
    }

    fn lower_to(&self, heaps: &Heaps, value: Grundy, budget: u64) -> Solved<Option<Heaps>> {
        match heaps[..] {
            [only] => Ok((value.0 < only).then(|| vec![value.0])),
            _ if value == Grundy::ZERO => Ok(winning_move(heaps, Play::Normal)),
            _ => search::lower_to(self, heaps, value, budget),
        }
    }
}
