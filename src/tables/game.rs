//! A game on heaps, with a table of values that grows on demand.

use std::borrow::Borrow;

use super::error::or_panic;
use super::rules::BATCH;
use super::splitting::Sieve;
use super::{Crew, Means, Rules, Shortcuts, TableError};
use crate::solve::period::Period;
use crate::{Grundy, Outcome};

/// The last heap that any table holds.
pub const LARGEST_TABLE: usize = 100_000_000;

/// The steps that a [`HeapGame`] may spend on its table to answer queries: some seconds' work.
pub const DEFAULT_BUDGET: u64 = 10_000_000_000;

/// A game in which each move touches one heap.
///
/// A query extends the table as far as its largest heap, or until a period is proved; from then on
/// a heap of any size costs O(1). The table is kept, so keep the game for the next query.
///
/// A query panics on a [`TableError`], and its `try_` twin returns it.
#[derive(Clone, Debug)]
pub struct HeapGame<R> {
    pub(crate) rules: R,
    pub(super) period: Option<Period>,
    pub(super) budget: u64,
    values: Vec<u16>,
    /// The number of values at which to look for a period again.
    next_look: usize,
    spent: u64,
    means: Means,
}

impl<R: Rules> HeapGame<R> {
    pub(crate) fn with_rules(rules: R) -> Self {
        Self {
            period: rules.proved_period(&[]),
            rules,
            budget: DEFAULT_BUDGET,
            values: Vec::new(),
            next_look: 0,
            spent: 0,
            means: Means::USUAL,
        }
    }

    /// Sets the steps that the table may cost in all, in place of [`DEFAULT_BUDGET`].
    ///
    /// A step is very roughly a nanosecond, but is counted alike on every machine. A search or a
    /// list of moves may look at one move for each 1000 steps.
    pub fn budget(mut self, steps: u64) -> Self {
        self.budget = steps;
        self
    }

    /// Adds a method that is often several times as fast for an unsolved octal game, as the
    /// commands do. The values are the same, but a bundle is larger.
    pub fn with_sieve(mut self) -> Self {
        self.means.sieve = Some(Sieve::settle_batch);
        self
    }

    #[doc(hidden)]
    pub fn with_crew(mut self, crew: Crew) -> Self {
        self.means.crew = Some(crew);
        self
    }

    /// The sieve comes too, and `allowed.blocks` says where it is used.
    #[doc(hidden)]
    pub fn shortcuts(mut self, allowed: Shortcuts) -> Self {
        self.means.shortcuts = allowed;
        self.with_sieve()
    }

    /// The Grundy value of `heaps` played side by side.
    #[track_caller]
    pub fn grundy(&mut self, heaps: impl IntoIterator<Item = impl Borrow<u64>>) -> Grundy {
        or_panic(self.try_grundy(heaps))
    }

    /// Who wins when the last move wins.
    #[track_caller]
    pub fn outcome(&mut self, heaps: impl IntoIterator<Item = impl Borrow<u64>>) -> Outcome {
        self.grundy(heaps).outcome()
    }

    /// The Grundy values of the heaps `0..=last`, whatever the budget.
    #[track_caller]
    pub fn table(&mut self, last: usize) -> &[u16] {
        or_panic(self.try_table(last))
    }

    /// [`table`](Self::table), to keep.
    #[track_caller]
    pub fn into_table(mut self, last: usize) -> Vec<u16> {
        self.table(last);
        self.values.truncate(last + 1);
        self.values
    }

    /// The proved period of the Grundy values, or `None` if the budget ends first.
    pub fn period(&mut self) -> Option<Period> {
        if self.period.is_none() && self.reach(u64::MAX).is_err() {
            self.period = self.rules.proved_period(&self.values);
        }
        self.period
    }

    /// The period, if the table so far has been found to prove it. This computes nothing.
    pub fn known_period(&self) -> Option<Period> {
        self.period
    }

    /// The values that are in the table so far, from heap 0 on.
    pub fn tabulated(&self) -> &[u16] {
        &self.values
    }

    /// The steps that the table has cost so far. See [`budget`](Self::budget).
    pub fn steps_spent(&self) -> u64 {
        self.spent
    }

    /// [`grundy`](Self::grundy), with an error in place of a panic.
    pub fn try_grundy(
        &mut self,
        heaps: impl IntoIterator<Item = impl Borrow<u64>>,
    ) -> Result<Grundy, TableError> {
        let value_of = |heap| self.reach(heap).map(|()| self.known_value(heap));
        let heaps = heaps.into_iter().map(|heap| *heap.borrow());
        heaps.map(value_of).sum()
    }

    /// [`table`](Self::table), with an error in place of a panic.
    pub fn try_table(&mut self, last: usize) -> Result<&[u16], TableError> {
        if last > LARGEST_TABLE {
            return Err(out_of_reach(last as u64, LARGEST_TABLE));
        }
        // With room for the last batch to overshoot, the table is never copied.
        let room = (last + 1 + BATCH).saturating_sub(self.values.len());
        self.values.reserve(room);
        while self.values.len() <= last {
            match self.period.filter(|_| self.means.shortcuts.period) {
                Some(period) if self.has(period) => {
                    self.repeat(period, last + 1);
                }
                _ => self.grow()?,
            }
        }
        Ok(&self.values[..=last])
    }

    /// The value of a heap no larger than one that a query has reached.
    pub(super) fn known_value(&self, heap: u64) -> Grundy {
        self.rules.formula(heap).unwrap_or_else(|| {
            let index = self
                .period
                .map_or(heap as usize, |period| period.index(heap));
            Grundy(self.values[index].into())
        })
    }

    /// Grows the table until the value of `heap` is known.
    fn reach(&mut self, heap: u64) -> Result<(), TableError> {
        if self.rules.formula(heap).is_some() {
            return Ok(());
        }
        if heap > LARGEST_TABLE as u64 && !self.rules.may_prove_period() {
            return Err(out_of_reach(heap, LARGEST_TABLE));
        }
        while self.period.is_none() && self.values.len() as u64 <= heap {
            if self.spent > self.budget || self.values.len() > LARGEST_TABLE {
                return Err(out_of_reach(heap, self.values.len() - 1));
            }
            self.grow()?;
        }
        Ok(())
    }

    fn grow(&mut self) -> Result<(), TableError> {
        self.spent += self.rules.extend(&mut self.values, self.means)?;
        let len = self.values.len();
        if self.means.shortcuts.period && self.period.is_none() && len >= self.next_look {
            self.period = self.rules.proved_period(&self.values);
            self.next_look = len + len / 4;
        }
        Ok(())
    }

    /// Whether the table holds a whole period. One that a formula gave comes before any value.
    fn has(&self, period: Period) -> bool {
        period.preperiod + period.length <= self.values.len() as u64
    }

    /// Fills the table up to `len` values by copying whole periods.
    fn repeat(&mut self, period: Period, len: usize) {
        while self.values.len() < len {
            let start = period.index(self.values.len() as u64);
            let count = (self.values.len() - start).min(len - self.values.len());
            self.values.extend_from_within(start..start + count);
        }
    }
}

fn out_of_reach(heap: u64, limit: usize) -> TableError {
    let limit = limit as u64;
    TableError::OutOfReach { heap, limit }
}
