//! Limits on size and work. They count steps, not seconds, so every machine gives the same verdict.

use std::cell::Cell;

/// The most states of one automaton.
pub const MOST_STATES: usize = 100_000;
/// The most transitions of one automaton.
pub(crate) const MOST_TRANSITIONS: usize = 8_000_000;

/// Why a statement was left undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)] // The messages say it all.
pub enum GaveUp {
    #[error("an automaton grew past {MOST_STATES} states or {MOST_TRANSITIONS} transitions")]
    TooLarge,
    #[error("the proof took more steps than the limit")]
    TooLong,
    #[error("no automaton was found that computes the function")]
    NotAutomatic,
}

/// The steps that are left. One takes a few nanoseconds.
#[derive(Debug)]
pub struct Budget(Cell<u64>);

impl Budget {
    /// A budget of `steps`.
    pub fn new(steps: u64) -> Self {
        Self(Cell::new(steps))
    }

    /// Takes `steps`, or all that is left.
    pub fn spend(&self, steps: usize) -> Result<(), GaveUp> {
        let left = self.0.get().checked_sub(steps as u64);
        self.0.set(left.unwrap_or(0));
        left.map(drop).ok_or(GaveUp::TooLong)
    }

    /// Lets `work` spend at most `steps` of this budget.
    pub fn lend<T>(&self, mut steps: u64, work: impl FnOnce() -> T) -> T {
        self.lend_from(&mut steps, work)
    }

    /// The same, and takes what it spends from `allowance`.
    pub fn lend_from<T>(&self, allowance: &mut u64, work: impl FnOnce() -> T) -> T {
        let kept = self.0.get().saturating_sub(*allowance);
        self.0.set(self.0.get() - kept);
        let result = work();
        *allowance = self.0.get();
        self.0.set(*allowance + kept);
        result
    }
}
