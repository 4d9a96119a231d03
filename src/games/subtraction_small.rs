//! The parts of [subtraction games](super::subtraction) that need no vector code.

use std::borrow::Borrow;

use crate::solve::period::{self, Period};
use crate::tables::rules::Options;
use crate::tables::{subtracting, HeapGame, Means, Rules, TableError};
use crate::{Outcome, Play};

/// The rules of the game that [`small`] makes.
#[derive(Clone, Debug)]
pub struct SmallAmounts(Vec<u64>);

/// A [`Subtraction`](super::subtraction::Subtraction) game for a smaller bundle. It gives the same
/// answers, without vector code. A table costs O(k) a heap until it proves its period.
///
/// ```
/// let mut game = snippets::games::subtraction::small([1, 3, 4]);
/// assert!(game.outcome([7_000_000_000_002]).is_loss());
/// ```
///
/// # Panics
///
/// If an amount is 0.
#[track_caller]
pub fn small(amounts: impl IntoIterator<Item = impl Borrow<u64>>) -> HeapGame<SmallAmounts> {
    HeapGame::with_rules(SmallAmounts(ascending(amounts)))
}

/// Who wins each single heap of `0..=last`, when a move takes any of `amounts`.
///
/// It sieves from the lost heaps, in O(k) for each of those, which beats a table of values.
///
/// ```
/// use snippets::{games::subtraction, Play};
/// assert!(subtraction::outcomes([1, 3, 4], 8, Play::Misere)[8].is_loss());
/// ```
///
/// # Panics
///
/// If an amount is 0, or no `Vec` can hold so many outcomes.
#[track_caller]
pub fn outcomes(
    amounts: impl IntoIterator<Item = impl Borrow<u64>>,
    last: usize,
    play: Play,
) -> Vec<Outcome> {
    let mut outcomes = vec![Outcome::Loss; last.saturating_add(1)];
    let amounts = listed_up_to(&ascending(amounts), last);
    let first_with_move = amounts.first().map_or(last + 1, |&least| least);
    outcomes[..first_with_move].fill(play.terminal_outcome());
    for heap in 0..=last {
        if outcomes[heap].is_loss() {
            for take in amounts.iter().take_while(|&&take| take <= last - heap) {
                outcomes[heap + take] = Outcome::Win;
            }
        }
    }
    outcomes
}

/// The distinct `amounts`, in order.
#[track_caller]
pub(super) fn ascending(amounts: impl IntoIterator<Item = impl Borrow<u64>>) -> Vec<u64> {
    let mut amounts: Vec<u64> = amounts.into_iter().map(|take| *take.borrow()).collect();
    amounts.sort_unstable();
    amounts.dedup();
    assert!(amounts.first() != Some(&0), "an amount must be at least 1");
    amounts
}

/// The period of the game with the ascending `amounts`, if `values` prove it.
pub(super) fn proved_period(amounts: &[u64], values: &[u16]) -> Option<Period> {
    let window = usize::try_from(amounts.last().map_or(0, |&most| most)).ok()?;
    period::proved_by_window(values, window)
}

fn listed_up_to(amounts: &[u64], heap: usize) -> Vec<usize> {
    let possible = amounts.iter().take_while(|&&take| take <= heap as u64);
    possible.map(|&take| take as usize).collect()
}

impl Rules for SmallAmounts {
    const MISERE_FOLLOWS_NIM: bool = true;

    fn options(&self, heap: u64, _: u64) -> Options<'_> {
        let rests = self.0.iter().map_while(move |&take| heap.checked_sub(take));
        Box::new(rests.map(|rest| (rest, None)))
    }

    fn extend(&mut self, values: &mut Vec<u16>, _: Means) -> Result<u64, TableError> {
        let amounts = listed_up_to(&self.0, values.len() + subtracting::BLOCK);
        subtracting::extend_one_by_one(values, &amounts)
    }

    fn may_prove_period(&self) -> bool {
        true
    }

    fn proved_period(&self, values: &[u16]) -> Option<Period> {
        proved_period(&self.0, values)
    }
}
