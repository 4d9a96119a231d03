//! k-fold Fibonacci Nim: a move takes 1 to `limit` from one heap, and the next limit is `k` times
//! what it took. [`fibonacci_nim`](super::fibonacci_nim) is the case `k = 2`.
//!
//! The usual start has the limit `heap - 1`. Every heap is a sum of heaps that lose from that start,
//! each more than `k` times the next, and the mover wins by taking the least of them (Schwenk).
//!
//! ```
//! use snippets::{games::k_fibonacci_nim, Outcome, Play};
//! assert_eq!(k_fibonacci_nim::losing_heaps(21, 3), [1, 2, 3, 4, 6, 8, 11, 15, 21]);
//! assert_eq!(k_fibonacci_nim::outcome(15, 14, 3), Outcome::Loss);
//! assert_eq!(k_fibonacci_nim::misere_outcome(16, 14, 3), Outcome::Loss);
//! assert_eq!(k_fibonacci_nim::winning_move(19, 18, 3, Play::Normal), Some((15, 12)));
//! ```
//!
//! # Panics
//!
//! An answer lists the losing heaps up to the given one: about `k · ln(heap / k)` of them. It
//! panics if `k` is 0, or if they are more than 2^24, which no `k` up to 500,000 reaches.

use crate::game::{Flow, Solved};
use crate::{Outcome, Play};

const MOST_LOSING_HEAPS: usize = 1 << 24;
const OUT_OF_REACH: &str = "k must be positive, with at most 2^24 losing heaps up to this heap";

/// The heap, and the most that the next move may take. A limit past `u64::MAX` stays there.
pub type Position = (u64, u64);

/// The rules: calls `visit` with the heap and the limit after each move. O(1) for each.
pub fn moves(heap: u64, limit: u64, k: u64, visit: impl FnMut(Position)) {
    options(heap, limit, k).for_each(visit);
}

fn options(heap: u64, limit: u64, k: u64) -> impl Iterator<Item = Position> {
    (1..=limit.min(heap)).map(move |taken| after(heap, taken, k))
}

fn after(heap: u64, taken: u64, k: u64) -> Position {
    (heap - taken, taken.saturating_mul(k))
}

/// The heaps in `1..=last` that are lost from the usual start, in rising order. O(k log last).
/// [Example](self).
#[track_caller]
pub fn losing_heaps(last: u64, k: u64) -> Vec<u64> {
    try_losing_heaps(last, k).expect(OUT_OF_REACH)
}

/// Who wins in normal play. O(k log heap).
///
/// The mover wins exactly when the limit allows taking the least of the [`losing_heaps`] that make
/// up the heap (Schwenk). [Example](self).
#[track_caller]
pub fn outcome(heap: u64, limit: u64, k: u64) -> Outcome {
    Outcome::win_if(winning_move(heap, limit, k, Play::Normal).is_some())
}

/// Who wins in misere play, which is normal play on all but the last object. O(k log heap).
/// [Example](self).
#[track_caller]
pub fn misere_outcome(heap: u64, limit: u64, k: u64) -> Outcome {
    Outcome::win_if(heap == 0 || limit == 0 || outcome(heap - 1, limit, k).is_win())
}

/// The heap and the limit after the winning move that takes least, if there is one. O(k log heap).
/// [Example](self).
#[track_caller]
pub fn winning_move(heap: u64, limit: u64, k: u64, play: Play) -> Option<Position> {
    winning_moves(heap, limit, k, play).first().copied()
}

/// The heap and the limit after each move that leaves the opponent lost. O(k log heap).
#[track_caller]
pub fn winning_moves(heap: u64, limit: u64, k: u64, play: Play) -> Vec<Position> {
    try_winning_moves((heap, limit), k, play).expect(OUT_OF_REACH)
}

fn try_winning_moves((heap, limit): Position, k: u64, play: Play) -> Option<Vec<Position>> {
    let mut terms = terms(heap.saturating_sub(u64::from(play == Play::Misere)), k)?;
    let (mut winning, mut taken) = (Vec::new(), 0);
    while let Some(term) = terms.pop() {
        taken += term;
        let next = after(heap, taken, k);
        if taken <= limit && !terms.last().is_some_and(|&least| least <= next.1) {
            winning.push(next);
        }
    }
    Some(winning)
}

/// The losing heaps whose sum is `heap`, largest first.
fn terms(mut heap: u64, k: u64) -> Option<Vec<u64>> {
    if (1..=k).contains(&heap) {
        return Some(vec![heap]);
    }
    let (losing, mut terms) = (try_losing_heaps(heap, k)?, Vec::new());
    while heap > 0 {
        let term = losing[losing.partition_point(|&term| term <= heap) - 1];
        terms.push(term);
        heap -= term;
    }
    Some(terms)
}

/// The next losing heap is the last one, plus the least whose `k`-fold covers the last one.
fn try_losing_heaps(last: u64, k: u64) -> Option<Vec<u64>> {
    let (mut losing, mut covering, mut next) = (Vec::new(), 0, Some(1));
    while let Some(heap) = next.filter(|&heap| heap <= last) {
        if k == 0 || losing.len() == MOST_LOSING_HEAPS {
            return None;
        }
        losing.push(heap);
        while losing[covering].saturating_mul(k) < heap {
            covering += 1;
        }
        next = heap.checked_add(losing[covering]);
    }
    Some(losing)
}

/// k-fold Fibonacci Nim as a [`Game`](crate::game::Game). It searches where the functions panic.
#[derive(Clone, Copy, Debug)]
pub struct KFibonacciNim {
    /// The next limit is this many times what a move took.
    pub k: u64,
}

impl crate::game::Game for KFibonacciNim {
    type Position = Position;

    fn moves(&self, &(heap, limit): &Position, visit: impl FnMut(Position) -> Flow) -> Flow {
        options(heap, limit, self.k).try_for_each(visit)
    }

    fn is_move(&self, &(heap, limit): &Position, to: &Position) -> bool {
        let taken = heap.saturating_sub(to.0);
        (1..=limit).contains(&taken) && *to == after(heap, taken, self.k)
    }

    fn known_outcome(&self, &from: &Position, play: Play) -> Option<Outcome> {
        if from.0 == 0 || from.1 == 0 {
            return Some(play.terminal_outcome());
        }
        let winning = try_winning_moves(from, self.k, play)?;
        Some(Outcome::win_if(!winning.is_empty()))
    }

    fn winning_move(&self, from: &Position, play: Play, budget: u64) -> Solved<Option<Position>> {
        Ok(self.winning_moves(from, play, budget)?.first().copied())
    }

    fn winning_moves(&self, &from: &Position, play: Play, budget: u64) -> Solved<Vec<Position>> {
        try_winning_moves(from, self.k, play).map_or_else(
            || crate::game::search::winning_moves(self, from, play, budget),
            Ok,
        )
    }
}
