//! Building Nim (Duchêne, Dufour, Heubach and Larsson): a move puts one token on a stack until none
//! are `left`, and then the stacks are played as [Nim](super::nim).
//!
//! Normal play needs no search for an odd number of tokens in all, for stacks that pair up, or for
//! the outcome of the empty start on 1, 3 or 5 stacks. The pattern that is conjectured for 7 or
//! more is never used.
//!
//! ```
//! use snippets::{games::building, Grundy, Outcome, Play};
//! assert_eq!(building::outcome(&[0, 0, 0], 14, 0), Ok(Outcome::Loss));
//! assert_eq!(building::outcome(&[0; 7], 12, 100_000), Ok(Outcome::Win));
//! // The last token evens the stacks.
//! assert_eq!(building::winning_move(&[2, 3], 1, Play::Normal, 10), Ok(Some((vec![3, 3], 0))));
//! assert_eq!(building::grundy(&[2, 3], 1, 10), Ok(Grundy(1)));
//! ```
//!
//! # Panics
//!
//! If a move would make a stack higher than `u64::MAX`.

use super::nim;
use crate::game::{search, Flow, Solved};
use crate::lists::{replaced, stones, unpaired};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The stacks, and the number of tokens left to place.
pub type Position = (Vec<u64>, u64);

/// The rules: calls `visit` with the stacks and the tokens left after each move. O(n) for each.
pub fn moves(stacks: &[u64], left: u64, mut visit: impl FnMut(&[u64], u64)) {
    options(stacks, left).for_each(|(next, left)| visit(&next, left));
}

fn options(stacks: &[u64], left: u64) -> impl Iterator<Item = Position> + '_ {
    let (lowered, raised) = if left == 0 {
        (stacks, 0)
    } else {
        (&[][..], stacks.len())
    };
    let raise = move |stack: usize| {
        let size = stacks[stack]
            .checked_add(1)
            .expect("a stack passed u64::MAX");
        (replaced(stacks, stack, &[size]), left - 1)
    };
    nim::options(lowered)
        .map(|next| (next, 0))
        .chain((0..raised).map(raise))
}

/// The Grundy value. O(n log n) for one stack, or once no token is left.
///
/// Elsewhere it lists the moves of each way to place the tokens, stacks being unordered.
/// [Example](self).
pub fn grundy(stacks: &[u64], left: u64, budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&BuildingNim, (stacks.to_vec(), left), budget)
}

/// Who wins in normal play. O(n log n) for n stacks in the cases that the module names.
///
/// Elsewhere it lists the moves of each way to place the tokens, stacks being unordered.
/// [Example](self).
pub fn outcome(stacks: &[u64], left: u64, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&BuildingNim, (stacks.to_vec(), left), Play::Normal, budget)
}

/// Who wins in misere play. O(n log n) once no token is left.
///
/// Until then it lists the moves of each way to place the tokens, stacks being unordered.
pub fn misere_outcome(stacks: &[u64], left: u64, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&BuildingNim, (stacks.to_vec(), left), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, or `None` if there is none.
///
/// O(n) once no token is left. Until then it costs the outcome after each of n moves.
/// [Example](self).
pub fn winning_move(
    stacks: &[u64],
    left: u64,
    play: Play,
    budget: u64,
) -> Result<Option<Position>, SolveError> {
    if left == 0 {
        let found = nim::winning_move(stacks, play);
        return Ok(found.map(|found| (found.apply(stacks), 0)));
    }
    search::winning_move(&BuildingNim, (stacks.to_vec(), left), play, budget)
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at one move of the budget each and its outcome.
pub fn winning_moves(
    stacks: &[u64],
    left: u64,
    play: Play,
    budget: u64,
) -> Result<Vec<Position>, SolveError> {
    search::winning_moves(&BuildingNim, (stacks.to_vec(), left), play, budget)
}

/// Building Nim as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct BuildingNim;

impl crate::game::Game for BuildingNim {
    type Position = Position;

    fn moves(&self, (stacks, left): &Position, visit: impl FnMut(Position) -> Flow) -> Flow {
        options(stacks, *left).try_for_each(visit)
    }

    fn is_move(&self, (from, left): &Position, (to, rest): &Position) -> bool {
        match left {
            0 => *rest == 0 && nim::Nim.is_move(from, to),
            _ => *rest == left - 1 && nim::Nim.is_move(to, from) && stones(to) == stones(from) + 1,
        }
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

    fn winning_move(&self, from: &Position, play: Play, budget: u64) -> Solved<Option<Position>> {
        winning_move(&from.0, from.1, play, budget)
    }

    fn winning_moves(&self, from: &Position, play: Play, budget: u64) -> Solved<Vec<Position>> {
        if from.1 > 0 {
            return winning_moves(&from.0, from.1, play, budget);
        }
        let found = nim::Nim.winning_moves(&from.0, play, budget)?;
        Ok(found.into_iter().map(|next| (next, 0)).collect())
    }

    fn lower_to(&self, from: &Position, value: Grundy, budget: u64) -> Solved<Option<Position>> {
        match from {
            (stacks, 0) => Ok(nim::Nim
                .lower_to(stacks, value, budget)?
                .map(|next| (next, 0))),
            _ => search::lower_to(self, from, value, budget),
        }
    }
}
