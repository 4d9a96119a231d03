//! Moore's Nim: a move lowers 1 to `k` heaps, each by any positive amount.
//!
//! The formula does not carry over to moves of bounded size by reducing the heaps: with `k` = 2 and
//! one object a heap, (1, 1, 1, 2) would pass for lost, and it is won.
//!
//! ```
//! use snippets::{games::moore, Grundy, Outcome, Play};
//! assert_eq!(moore::outcome(&[3, 5, 6, 7], 2), Outcome::Loss);
//! assert_eq!(moore::misere_outcome(&[1, 1, 1, 1], 2), Outcome::Loss);
//! assert_eq!(moore::grundy(&[1, 2, 3], 2, 1000), Ok(Grundy(6)));
//! assert_eq!(moore::winning_move(&[1, 2, 3], 2, Play::Normal), Some(vec![1, 1, 1]));
//! ```

use super::nim;
use crate::game::{search, Flow, Solved};
use crate::lists::{descending, lowered, Heaps};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches. O(n) for each.
pub fn moves(heaps: &[u64], k: usize, mut visit: impl FnMut(&[u64])) {
    _ = lower_from(&mut heaps.to_vec(), 0, k, &mut |next| {
        visit(next);
        Flow::Continue(())
    });
}

fn lower_from(
    heaps: &mut [u64],
    first: usize,
    k: usize,
    visit: &mut dyn FnMut(&[u64]) -> Flow,
) -> Flow {
    for heap in (first..heaps.len()).take_while(|_| k > 0) {
        let size = heaps[heap];
        for to in 0..size {
            heaps[heap] = to;
            visit(heaps)?;
            lower_from(heaps, heap + 1, k - 1, visit)?;
        }
        heaps[heap] = size;
    }
    Flow::Continue(())
}

/// Who wins in normal play. O(64 n).
///
/// The mover loses exactly when each bit is set in a multiple of `k + 1` heaps (Moore).
/// [Example](self).
pub fn outcome(heaps: &[u64], k: usize) -> Outcome {
    let bits = u64::BITS - heaps.iter().fold(0, |all, size| all | size).leading_zeros();
    let count = |bit| {
        heaps
            .iter()
            .filter(|&&size| size >> bit & 1u64 == 1)
            .count()
    };
    Outcome::win_if((0..bits).any(|bit| count(bit) % k.saturating_add(1) != 0))
}

/// Who wins in misere play. O(64 n).
///
/// It is the normal outcome while some heap exceeds 1. After that the mover loses when the heaps
/// number one more than a multiple of `k + 1`. [Example](self).
pub fn misere_outcome(heaps: &[u64], k: usize) -> Outcome {
    if k > 0 && heaps.iter().any(|&size| size > 1) {
        return outcome(heaps, k);
    }
    let ones = heaps.iter().filter(|&&size| size == 1).count();
    Outcome::win_if(ones % k.saturating_add(1) != 1)
}

/// The Grundy value. O(64 n) for a lost position, a single heap or a `k` of 1.
///
/// The formula gives only the outcome, so any other is searched, which lists the moves of every won
/// position in reach, heaps being unordered. [Example](self).
pub fn grundy(heaps: &[u64], k: usize, budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&MooreNim { k }, heaps.to_vec(), budget)
}

/// The position after a move that leaves the opponent lost, if there is one. O(64 n).
/// [Example](self).
pub fn winning_move(heaps: &[u64], k: usize, play: Play) -> Option<Vec<u64>> {
    let k = k.min(heaps.len());
    let large = heaps.iter().filter(|&&size| size > 1).count();
    let next = match play {
        Play::Misere if large <= k => leave_ones(heaps, k, large),
        _ => balance_bits(heaps, k),
    };
    (next != heaps).then_some(next)
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at O(64 n) and one move of the budget each.
pub fn winning_moves(
    heaps: &[u64],
    k: usize,
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<u64>>, SolveError> {
    search::winning_moves(&MooreNim { k }, heaps.to_vec(), play, budget)
}

/// Makes each bit's count a multiple of `k + 1`, from the top. A heap that has been lowered at a
/// higher bit is free to take either digit.
fn balance_bits(heaps: &[u64], k: usize) -> Vec<u64> {
    let (mut next, mut lowered) = (heaps.to_vec(), Vec::<usize>::new());
    for bit in (0..u64::BITS).rev().map(|bit| 1 << bit) {
        lowered.iter().for_each(|&heap| next[heap] &= !bit);
        let holders = Vec::from_iter((0..next.len()).filter(|&heap| next[heap] & bit != 0));
        let excess = holders.len() % (k + 1);
        if let Some(fillers) = lowered.get(..k + 1 - excess) {
            fillers.iter().for_each(|&heap| next[heap] |= bit);
        } else {
            holders[..excess]
                .iter()
                .for_each(|&heap| next[heap] &= !bit);
            lowered.extend(&holders[..excess]);
        }
    }
    next
}

/// Cuts the `large` heaps to 0 or 1, so that one more than a multiple of `k + 1` heaps remain.
fn leave_ones(heaps: &[u64], k: usize, large: usize) -> Vec<u64> {
    let ones = heaps.iter().filter(|&&size| size == 1).count();
    let most = ones + large;
    let mut kept = most - most.saturating_sub(1) % (k + 1);
    let mut next = vec![0; heaps.len()];
    // Heaps of 1 come first: keeping one uses up none of the k.
    for is_large in [false, true] {
        for (to, &size) in next.iter_mut().zip(heaps) {
            if size > 0 && (size > 1) == is_large && kept > 0 {
                (*to, kept) = (1, kept - 1);
            }
        }
    }
    next
}

/// Moore's Nim as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct MooreNim {
    /// The most heaps that a move lowers.
    pub k: usize,
}

impl MooreNim {
    fn is_nim(self, heaps: &[u64]) -> bool {
        self.k == 1 || (self.k > 1 && heaps.len() == 1)
    }
}

impl crate::game::Game for MooreNim {
    type Position = Heaps;

    fn moves(&self, heaps: &Heaps, mut visit: impl FnMut(Heaps) -> Flow) -> Flow {
        lower_from(&mut heaps.clone(), 0, self.k, &mut |next| {
            visit(next.to_vec())
        })
    }

    fn is_move(&self, from: &Heaps, to: &Heaps) -> bool {
        (1..=self.k).contains(&lowered(from, to).len())
    }

    fn parts(&self, heaps: Heaps) -> Vec<Heaps> {
        vec![descending(heaps)]
    }

    fn known_grundy(&self, heaps: &Heaps) -> Option<Grundy> {
        if self.is_nim(heaps) {
            return Some(nim::grundy(heaps));
        }
        outcome(heaps, self.k).pick(None, Some(Grundy::ZERO))
    }

    fn known_outcome(&self, heaps: &Heaps, play: Play) -> Option<Outcome> {
        Some(match play {
            Play::Normal => outcome(heaps, self.k),
            Play::Misere => misere_outcome(heaps, self.k),
        })
    }

    fn winning_move(&self, heaps: &Heaps, play: Play, _: u64) -> Solved<Option<Heaps>> {
        Ok(winning_move(heaps, self.k, play))
    }

    fn lower_to(&self, heaps: &Heaps, value: Grundy, budget: u64) -> Solved<Option<Heaps>> {
        match value {
            _ if self.is_nim(heaps) => nim::Nim.lower_to(heaps, value, budget),
            Grundy::ZERO => Ok(winning_move(heaps, self.k, Play::Normal)),
            _ => search::lower_to(self, heaps, value, budget),
        }
    }
}
