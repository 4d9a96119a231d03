//! Staircase Nim: a move shifts coins from one step to the step below. `steps[0]` is step 1, from
//! which coins leave the game.
//!
//! ```
//! use snippets::{games::staircase, Grundy, Outcome, Play};
//! assert_eq!(staircase::grundy(&[3, 9, 5]), Grundy(3 ^ 5));
//! assert_eq!(staircase::outcome(&[0, 7]), Outcome::Loss);
//! assert_eq!(staircase::winning_move(&[3, 9, 5], Play::Normal, 0), Ok(Some(vec![5, 7, 5])));
//! let all = staircase::winning_moves(&[3, 9, 5], Play::Normal, 0);
//! assert_eq!(all, Ok(vec![vec![5, 7, 5], vec![3, 11, 3]]));
//! ```
//!
//! # Panics
//!
//! If a move would put more than `u64::MAX` coins on a step.

use crate::game::{search, Flow, Solved};
use crate::lists::Heaps;
use crate::solve::{afford, SolveError};
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches. O(n) for each.
pub fn moves(steps: &[u64], mut visit: impl FnMut(&[u64])) {
    options(steps).for_each(|next| visit(&next));
}

fn options(steps: &[u64]) -> impl Iterator<Item = Heaps> + '_ {
    let shift = move |step| (1..=steps[step]).map(move |moved| shifted(steps, step, moved));
    (0..steps.len()).flat_map(shift)
}

/// The Grundy value: the nim-sum of steps 1, 3, 5 and so on. O(n). [Example](self).
pub fn grundy(steps: &[u64]) -> Grundy {
    steps.iter().step_by(2).map(|&coins| Grundy(coins)).sum()
}

/// Who wins in normal play. O(n). [Example](self).
pub fn outcome(steps: &[u64]) -> Outcome {
    grundy(steps).outcome()
}

/// The steps that play like a row of heaps which must stay sorted when a move lowers one. O(n).
///
/// Lowering a heap shifts coins from the gap before it to the gap after it, so the steps are the
/// gaps, from the last heap back. Tokens that slide along a strip and cannot pass each other are
/// such a row too: a token's heap is the number of empty cells before it.
///
/// ```
/// use snippets::games::staircase;
/// assert_eq!(staircase::from_sorted_row(&[1, 2, 6]), [4, 1, 1]);
/// ```
///
/// # Panics
///
/// If the row is not sorted.
pub fn from_sorted_row(heaps: &[u64]) -> Vec<u64> {
    let gap = |pair: &[u64]| {
        pair[1]
            .checked_sub(pair[0])
            .expect("the row must be sorted")
    };
    let gaps = heaps.windows(2).rev().map(gap);
    gaps.chain(heaps.first().copied()).collect()
}

/// The row that [`from_sorted_row`] turns into `steps`. O(n).
///
/// # Panics
///
/// If the steps hold more than `u64::MAX` coins in all.
pub fn to_sorted_row(steps: &[u64]) -> Vec<u64> {
    let mut heap = 0u64;
    let raise = |&gap| {
        heap = heap.checked_add(gap).expect("a heap passed u64::MAX");
        heap
    };
    steps.iter().rev().map(raise).collect()
}

/// Who wins in misere play.
///
/// No formula is known, so it lists the moves of each position in reach, at O(n) each.
pub fn misere_outcome(steps: &[u64], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Staircase, steps.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, or `None` if there is none.
///
/// O(n) in normal play. Misere play is searched as in [`misere_outcome`]. [Example](self).
pub fn winning_move(
    steps: &[u64],
    play: Play,
    budget: u64,
) -> Result<Option<Vec<u64>>, SolveError> {
    match play {
        Play::Normal => Ok(moves_worth(steps, Grundy::ZERO).next()),
        Play::Misere => search::winning_move(&Staircase, steps.to_vec(), play, budget),
    }
}

/// The position after each move that leaves the opponent lost.
///
/// O(n) for each in normal play. Misere play is searched as in [`misere_outcome`]. [Example](self).
pub fn winning_moves(steps: &[u64], play: Play, budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
    match play {
        Play::Normal => Ok(moves_worth(steps, Grundy::ZERO).collect()),
        Play::Misere => search::winning_moves(&Staircase, steps.to_vec(), play, budget),
    }
}

/// The position after each move that makes the nim-sum `value`: it lowers an odd step or fills it.
fn moves_worth(steps: &[u64], value: Grundy) -> impl Iterator<Item = Heaps> + '_ {
    let Grundy(sum) = grundy(steps) ^ value;
    let odd_steps = steps.iter().enumerate().step_by(2);
    odd_steps.filter_map(move |(step, &coins)| {
        let (from, moved) = (
            step + usize::from(coins ^ sum > coins),
            coins.abs_diff(coins ^ sum),
        );
        (1..=*steps.get(from)?)
            .contains(&moved)
            .then(|| shifted(steps, from, moved))
    })
}

fn shifted(steps: &[u64], from: usize, moved: u64) -> Vec<u64> {
    let mut next = steps.to_vec();
    next[from] -= moved;
    if let Some(below) = next[..from].last_mut() {
        *below = below.checked_add(moved).expect("a step passed u64::MAX");
    }
    next
}

/// Staircase Nim as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct Staircase;

impl crate::game::Game for Staircase {
    type Position = Heaps;

    fn moves(&self, steps: &Heaps, visit: impl FnMut(Heaps) -> Flow) -> Flow {
        options(steps).try_for_each(visit)
    }

    fn is_move(&self, from: &Heaps, to: &Heaps) -> bool {
        let step = from
            .iter()
            .zip(to)
            .position(|(before, after)| after < before);
        step.is_some_and(|step| shifted(from, step, from[step] - to[step]) == *to)
    }

    fn known_grundy(&self, steps: &Heaps) -> Option<Grundy> {
        Some(grundy(steps))
    }

    fn winning_move(&self, steps: &Heaps, play: Play, budget: u64) -> Solved<Option<Heaps>> {
        winning_move(steps, play, budget)
    }

    fn winning_moves(&self, steps: &Heaps, play: Play, budget: u64) -> Solved<Vec<Heaps>> {
        // Each odd step can have a winning move, which is a copy of all the steps.
        afford(steps.len() as u128 / 2, budget)?;
        winning_moves(steps, play, budget)
    }

    fn lower_to(&self, steps: &Heaps, value: Grundy, _: u64) -> Solved<Option<Heaps>> {
        Ok(moves_worth(steps, value).next())
    }
}
