//! Greedy Nim (Albert and Nowakowski): a move lowers a largest heap.
//!
//! ```
//! use snippets::{games::greedy, Outcome, Play};
//! assert_eq!(greedy::outcome(&[5, 2, 5]), Outcome::Loss);
//! assert_eq!(greedy::winning_move(&[3, 9, 1], Play::Normal), Some(vec![3, 3, 1]));
//! ```

use super::lists::{descending, replaced};
use super::search::{self, Rules};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches.
pub fn moves(heaps: &[u64], mut visit: impl FnMut(&[u64])) {
    let (largest, mut next) = (largest(heaps), heaps.to_vec());
    for heap in (0..heaps.len()).filter(|&heap| heaps[heap] == largest) {
        for to in 0..largest {
            next[heap] = to;
            visit(&next);
        }
        next[heap] = largest;
    }
}

/// Who wins in normal play: the mover, if the number of largest heaps is odd. O(n).
pub fn outcome(heaps: &[u64]) -> Outcome {
    let largest = largest(heaps).max(1);
    Outcome::win_if(heaps.iter().filter(|&&size| size == largest).count() % 2 == 1)
}

/// Who wins in misere play: as in normal play, but reversed when no heap exceeds 1. O(n).
pub fn misere_outcome(heaps: &[u64]) -> Outcome {
    if largest(heaps) > 1 {
        outcome(heaps)
    } else {
        !outcome(heaps)
    }
}

/// The Grundy value, by search.
pub fn grundy(heaps: &[u64], budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&Game, heaps.to_vec(), budget)
}

/// The position after a move that leaves the opponent lost, if there is one. O(n).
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

/// The position after each move that leaves the opponent lost, by trying every move.
pub fn winning_moves(heaps: &[u64], play: Play, budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
    search::winning_moves(&Game, heaps.to_vec(), play, budget)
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

struct Game;

impl Rules for Game {
    type Position = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, mut visit: impl FnMut(Vec<u64>)) {
        moves(heaps, |next| visit(next.to_vec()));
    }

    fn parts(&self, heaps: Vec<u64>) -> Vec<Vec<u64>> {
        vec![descending(heaps)]
    }

    fn known_grundy(&self, heaps: &Vec<u64>) -> Option<Grundy> {
        match heaps[..] {
            [only] => Some(Grundy(only)),
            _ => outcome(heaps).pick(None, Some(Grundy::ZERO)),
        }
    }

    fn known_outcome(&self, heaps: &Vec<u64>, play: Play) -> Option<Outcome> {
        Some(outcome_in(heaps, play))
    }
}
