//! Fibonacci Nim: a move takes 1 to `limit` from one heap, and the next limit is twice what it took.
//!
//! The usual start forbids taking everything: its limit is `heap - 1`, and it is lost exactly when
//! the heap is a Fibonacci number (Whinihan). A limit past `u64::MAX` stays there.
//!
//! ```
//! use snippets::{games::fibonacci_nim, Grundy, Outcome, Play};
//! assert_eq!(fibonacci_nim::outcome(21, 20), Outcome::Loss);
//! assert_eq!(fibonacci_nim::misere_outcome(22, 20), Outcome::Loss);
//! // Taking 2 leaves 18, of which the opponent may take 4.
//! assert_eq!(fibonacci_nim::winning_move(20, 19, Play::Normal), Some((18, 4)));
//! assert_eq!(fibonacci_nim::grundy(4, 3, 100), Ok(Grundy(3)));
//! assert_eq!(fibonacci_nim::grundy_table(6), [0, 0, 0, 0, 3, 0, 4].map(Grundy));
//! ```

use crate::game::{Flow, Solved};
use crate::math::zeckendorf;
use crate::solve::{afford, SolveError};
use crate::{Grundy, Outcome, Play};

/// The heap, and the most that the next move may take.
pub type Position = (u64, u64);

/// The rules: calls `visit` with the heap and the limit after each move. O(1) for each.
pub fn moves(heap: u64, limit: u64, visit: impl FnMut((u64, u64))) {
    options(heap, limit).for_each(visit);
}

fn options(heap: u64, limit: u64) -> impl Iterator<Item = (u64, u64)> {
    (1..=limit.min(heap)).map(move |taken| after(heap, taken))
}

/// Who wins in normal play: the mover, if the limit allows taking the smallest term of the heap's
/// [`zeckendorf`] sum. O(log heap). [Example](self).
pub fn outcome(heap: u64, limit: u64) -> Outcome {
    Outcome::win_if(zeckendorf(heap).last().is_some_and(|&term| term <= limit))
}

/// Who wins in misere play, which is normal play on all but the last object. O(log heap).
/// [Example](self).
pub fn misere_outcome(heap: u64, limit: u64) -> Outcome {
    Outcome::win_if(heap == 0 || limit == 0 || outcome(heap - 1, limit).is_win())
}

/// The Grundy value. O(log heap) for a lost position.
///
/// Any other takes a table, which costs heap² / 2 moves of the budget. [Example](self).
pub fn grundy(heap: u64, limit: u64, budget: u64) -> Result<Grundy, SolveError> {
    if outcome(heap, limit).is_loss() {
        return Ok(Grundy::ZERO);
    }
    afford(u128::from(heap).pow(2) / 2, budget)?;
    Ok(value(&rises(heap)[heap as usize], limit))
}

/// The Grundy values of the usual starts on the heaps `0..=last`. O(last² log last).
/// [Example](self).
pub fn grundy_table(last: usize) -> Vec<Grundy> {
    let rows = (0u64..).zip(rises(last as u64));
    rows.map(|(heap, rises)| value(&rises, heap.saturating_sub(1)))
        .collect()
}

/// The heap and the limit after the winning move that takes least, if there is one. O(log heap).
/// [Example](self).
pub fn winning_move(heap: u64, limit: u64, play: Play) -> Option<(u64, u64)> {
    winning_moves(heap, limit, play).first().copied()
}

/// The heap and the limit after each move that leaves the opponent lost. O(log heap).
pub fn winning_moves(heap: u64, limit: u64, play: Play) -> Vec<(u64, u64)> {
    let mut terms = zeckendorf(heap.saturating_sub(u64::from(play == Play::Misere)));
    let (mut winning, mut taken) = (Vec::new(), 0);
    while let Some(term) = terms.pop() {
        taken += term;
        if taken <= limit
            && !terms
                .last()
                .is_some_and(|&next| next <= taken.saturating_mul(2))
        {
            winning.push(after(heap, taken));
        }
    }
    winning
}

fn after(heap: u64, taken: u64) -> (u64, u64) {
    (heap - taken, taken.saturating_mul(2))
}

/// For each heap up to `last`, the limits at which its value rises by 1. A higher limit only adds
/// moves, so the value never falls.
fn rises(last: u64) -> Vec<Vec<u64>> {
    let mut rises: Vec<Vec<u64>> = Vec::new();
    for heap in 0..=last {
        let (mut row, mut seen) = (Vec::new(), vec![false; heap as usize + 2]);
        for taken in 1..=heap {
            seen[value(&rises[(heap - taken) as usize], 2 * taken).0 as usize] = true;
            while seen[row.len()] {
                row.push(taken);
            }
        }
        rises.push(row);
    }
    rises
}

fn value(rises: &[u64], limit: u64) -> Grundy {
    Grundy(rises.partition_point(|&rise| rise <= limit) as u64)
}

/// How many entries of the table of values take about as long as one move of a search.
const ENTRIES_PER_MOVE: u64 = 8;

/// Fibonacci Nim as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct FibonacciNim;

impl crate::game::Game for FibonacciNim {
    type Position = Position;

    fn moves(&self, &(heap, limit): &Position, visit: impl FnMut(Position) -> Flow) -> Flow {
        options(heap, limit).try_for_each(visit)
    }

    fn is_move(&self, &(heap, limit): &Position, to: &Position) -> bool {
        let taken = heap.saturating_sub(to.0);
        (1..=limit).contains(&taken) && *to == after(heap, taken)
    }

    fn known_outcome(&self, &(heap, limit): &Position, play: Play) -> Option<Outcome> {
        Some(match play {
            Play::Normal => outcome(heap, limit),
            Play::Misere => misere_outcome(heap, limit),
        })
    }

    fn grundy(&self, &(heap, limit): &Position, budget: u64) -> Solved<Grundy> {
        grundy(heap, limit, budget.saturating_mul(ENTRIES_PER_MOVE))
    }

    fn winning_move(&self, from: &Position, play: Play, _: u64) -> Solved<Option<Position>> {
        Ok(winning_move(from.0, from.1, play))
    }

    fn winning_moves(&self, from: &Position, play: Play, _: u64) -> Solved<Vec<Position>> {
        Ok(winning_moves(from.0, from.1, play))
    }

    fn lower_to(&self, from: &Position, wanted: Grundy, budget: u64) -> Solved<Option<Position>> {
        afford(
            u128::from(from.0).pow(2) / 2,
            budget.saturating_mul(ENTRIES_PER_MOVE),
        )?;
        let rises = rises(from.0);
        Ok(options(from.0, from.1).find(|next| value(&rises[next.0 as usize], next.1) == wanted))
    }
}
