//! [Wythoff's game](super::wythoff) on any number of heaps: a move lowers one heap, or every heap
//! by the same amount. Empty heaps count, so one of them turns the game into Nim.
//!
//! With an odd number of heaps the value is the nim-sum: taking from all of them always changes
//! it. Four or more heaps, an even number of them, have no known formula and are searched.
//!
//! ```
//! use snippets::{games::wythoff_heaps, Grundy, Outcome, Play};
//! assert_eq!(wythoff_heaps::outcome(&[1, 1, 3, 4], 10_000), Ok(Outcome::Loss));
//! assert_eq!(wythoff_heaps::grundy(&[3, 4, 5], 0), Ok(Grundy(3 ^ 4 ^ 5)));
//! let best = wythoff_heaps::winning_move(&[3, 4, 5], Play::Normal, 0);
//! assert_eq!(best, Ok(Some(vec![1, 4, 5])));
//! ```

use super::{nim, wythoff};
use crate::game::{search, Flow, Solved};
use crate::lists::{lowered, Heaps};
use crate::solve::{afford, SolveError};
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches. O(n) for each.
pub fn moves(heaps: &[u64], mut visit: impl FnMut(&[u64])) {
    options(heaps).for_each(|next| visit(&next));
}

fn options(heaps: &[u64]) -> impl Iterator<Item = Heaps> + '_ {
    let most = heaps.iter().min().filter(|_| heaps.len() > 1);
    let from_all = |taken| heaps.iter().map(move |size| size - taken).collect();
    nim::options(heaps).chain((1..=most.copied().unwrap_or(0)).map(from_all))
}

/// The Grundy value. O(n log n) for an odd number of heaps or with an empty one.
///
/// Two heaps cost what [`wythoff::grundy`] does. Any others are searched, which lists the moves of
/// each position in reach, heaps being unordered. [Example](self).
pub fn grundy(heaps: &[u64], budget: u64) -> Result<Grundy, SolveError> {
    match *heaps {
        [a, b] => wythoff::grundy(a, b, budget),
        _ => search::grundy(&Wythoff, heaps.to_vec(), budget),
    }
}

/// Who wins in normal play. O(n log n) for two heaps, an odd number or with an empty one.
///
/// Any others are searched, which lists the moves of each position in reach, heaps being unordered.
/// [Example](self).
pub fn outcome(heaps: &[u64], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Wythoff, heaps.to_vec(), Play::Normal, budget)
}

/// Who wins in misere play. O(n log n) for up to two heaps or with an empty one.
///
/// Any others are searched, which lists the moves of each position in reach, heaps being unordered.
pub fn misere_outcome(heaps: &[u64], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Wythoff, heaps.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, or `None` if there is none.
///
/// O(n) where a formula gives the outcome. Elsewhere it is searched as the outcome is.
/// [Example](self).
pub fn winning_move(
    heaps: &[u64],
    play: Play,
    budget: u64,
) -> Result<Option<Vec<u64>>, SolveError> {
    match *heaps {
        [a, b] => Ok(wythoff::winning_move(a, b, play).map(|(a, b)| vec![a, b])),
        _ if is_nim(heaps) || (heaps.len() % 2 == 1 && play == Play::Normal) => {
            Ok(nim::winning_move(heaps, play).map(|found| found.apply(heaps)))
        }
        _ => search::winning_move(&Wythoff, heaps.to_vec(), play, budget),
    }
}

/// The position after each move that leaves the opponent lost. O(1) for two heaps.
///
/// With any other number it tries every move, at one move of the budget each and its outcome.
pub fn winning_moves(heaps: &[u64], play: Play, budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
    match *heaps {
        [a, b] => {
            let pairs = wythoff::winning_moves(a, b, play).into_iter();
            Ok(pairs.map(|(a, b)| vec![a, b]).collect())
        }
        _ => search::winning_moves(&Wythoff, heaps.to_vec(), play, budget),
    }
}

fn is_nim(heaps: &[u64]) -> bool {
    heaps.len() < 2 || heaps.contains(&0)
}

/// Wythoff's game, on two heaps or any other number, as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct Wythoff;

impl crate::game::Game for Wythoff {
    type Position = Heaps;

    fn moves(&self, heaps: &Heaps, visit: impl FnMut(Heaps) -> Flow) -> Flow {
        options(heaps).try_for_each(visit)
    }

    fn is_move(&self, from: &Heaps, to: &Heaps) -> bool {
        let lowered = lowered(from, to);
        let is_alike = |&heap: &usize| from[heap] - to[heap] == from[0] - to[0];
        lowered.len() == 1 || (lowered.len() == from.len().max(1) && lowered.iter().all(is_alike))
    }

    fn parts(&self, mut heaps: Heaps) -> Vec<Heaps> {
        heaps.sort_unstable();
        vec![heaps]
    }

    fn known_grundy(&self, heaps: &Heaps) -> Option<Grundy> {
        (is_nim(heaps) || heaps.len() % 2 == 1).then(|| nim::grundy(heaps))
    }

    fn known_outcome(&self, heaps: &Heaps, play: Play) -> Option<Outcome> {
        match (play, &heaps[..]) {
            (Play::Normal, &[a, b]) => Some(wythoff::outcome(a, b)),
            (Play::Misere, &[a, b]) => Some(wythoff::misere_outcome(a, b)),
            (Play::Normal, _) => self.known_grundy(heaps).map(Grundy::outcome),
            (Play::Misere, _) => is_nim(heaps).then(|| nim::misere_outcome(heaps)),
        }
    }

    fn grundy(&self, heaps: &Heaps, budget: u64) -> Solved<Grundy> {
        grundy(heaps, budget)
    }

    fn winning_move(&self, heaps: &Heaps, play: Play, budget: u64) -> Solved<Option<Heaps>> {
        winning_move(heaps, play, budget)
    }

    fn winning_moves(&self, heaps: &Heaps, play: Play, budget: u64) -> Solved<Vec<Heaps>> {
        winning_moves(heaps, play, budget)
    }

    fn lower_to(&self, heaps: &Heaps, value: Grundy, budget: u64) -> Solved<Option<Heaps>> {
        match heaps[..] {
            _ if self.known_grundy(heaps).is_some() => nim::Nim.lower_to(heaps, value, budget),
            [a, b] => {
                afford(
                    (u128::from(a) + 1).saturating_mul(u128::from(b) + 1),
                    budget,
                )?;
                let (small, large) = (usize::from(a > b), usize::from(a <= b));
                let table = wythoff::grundy_table(heaps[small] as usize, heaps[large] as usize);
                Ok(options(heaps)
                    .find(|next| table[next[small] as usize][next[large] as usize] == value))
            }
            _ => search::lower_to(self, heaps, value, budget),
        }
    }
}
