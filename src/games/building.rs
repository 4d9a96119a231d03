//! Building Nim (Duchêne, Dufour, Heubach and Larsson): a move puts one token on a stack until none
//! are `left`, and then the stacks are played as [Nim](super::nim).
//!
//! Normal play needs no search for an odd number of tokens in all, for stacks that pair up, or for
//! the outcome of the empty start on 1, 3 or 5 stacks. The pattern that is conjectured for 7 or
//! more is never used.
//!
//! ```
//! use snippets::{games::building, Outcome};
//! assert_eq!(building::outcome(&[0, 0, 0], 14, 0), Ok(Outcome::Loss));
//! assert_eq!(building::outcome(&[0; 7], 12, 100_000), Ok(Outcome::Win));
//! ```

use super::lists::{replaced, unpaired};
use super::nim;
use super::search::{self, Rules};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The stacks, and the number of tokens left to place.
pub type Position = (Vec<u64>, u64);

/// The rules: calls `visit` with the stacks and the tokens left after each move.
///
/// # Panics
///
/// Here and below, if a stack would pass `u64::MAX`.
pub fn moves(stacks: &[u64], left: u64, mut visit: impl FnMut(&[u64], u64)) {
    if left == 0 {
        return nim::moves(stacks, |next| visit(next, 0));
    }
    for (stack, size) in stacks.iter().enumerate() {
        let raised = size.checked_add(1).expect("a stack passed u64::MAX");
        visit(&replaced(stacks, stack, &[raised]), left - 1);
    }
}

/// The Grundy value, by formula on one stack and else by search.
pub fn grundy(stacks: &[u64], left: u64, budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&Game, (stacks.to_vec(), left), budget)
}

/// Who wins in normal play, by formula or else by search.
pub fn outcome(stacks: &[u64], left: u64, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game, (stacks.to_vec(), left), Play::Normal, budget)
}

/// Who wins in misere play, by search.
pub fn misere_outcome(stacks: &[u64], left: u64, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game, (stacks.to_vec(), left), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, by formula or else by search.
pub fn winning_move(
    stacks: &[u64],
    left: u64,
    play: Play,
    budget: u64,
) -> Result<Option<Position>, SolveError> {
    if left == 0 {
        let found = nim::winning_move(stacks, play);
        return Ok(found.map(|found| (replaced(stacks, found.heap, &[found.to]), 0)));
    }
    search::winning_move(&Game, (stacks.to_vec(), left), play, budget)
}

/// The position after each move that leaves the opponent lost, by search.
pub fn winning_moves(
    stacks: &[u64],
    left: u64,
    play: Play,
    budget: u64,
) -> Result<Vec<Position>, SolveError> {
    search::winning_moves(&Game, (stacks.to_vec(), left), play, budget)
}

struct Game;

impl Rules for Game {
    type Position = Position;

    fn moves(&self, (stacks, left): &Position, mut visit: impl FnMut(Position)) {
        moves(stacks, *left, |next, left| visit((next.to_vec(), left)));
    }

    fn parts(&self, (mut stacks, left): Position) -> Vec<Position> {
        stacks.sort_unstable();
        Vec::from_iter((!stacks.is_empty()).then_some((stacks, left)))
    }

    fn known_grundy(&self, (stacks, left): &Position) -> Option<Grundy> {
        match (left, stacks.len()) {
            (0, _) => Some(nim::grundy(stacks)),
            // Each move is forced, and the last one leaves a heap that is not empty.
            (_, 1) => Some(Grundy(1 - left % 2)),
            _ => None,
        }
    }

    fn known_outcome(&self, (stacks, left): &Position, play: Play) -> Option<Outcome> {
        let opens_nim = left % 2 == 0;
        let total_is_odd = (nim::grundy(stacks).0 ^ left) % 2 == 1;
        let is_start = stacks.iter().all(|&size| size == 0);
        Some(match (play, stacks.len()) {
            (Play::Normal, _) if *left == 0 => nim::outcome(stacks),
            (Play::Misere, _) if *left == 0 => nim::misere_outcome(stacks),
            (Play::Misere, _) => return None,
            // The nim-sum cannot end as 0, so whoever opens the Nim wins.
            (_, count) if total_is_odd || count == 1 => Outcome::win_if(opens_nim),
            (_, 3) if is_start => Outcome::win_if(!(u128::from(*left) + 2).is_power_of_two()),
            (_, 5) if is_start => Outcome::win_if(*left > 8),
            // The second player keeps the stacks in pairs.
            _ if unpaired(stacks.clone()).is_empty() => Outcome::Loss,
            _ => return None,
        })
    }
}
