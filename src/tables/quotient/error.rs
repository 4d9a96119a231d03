//! The limits of a misere quotient, and the count of its work.

use std::error::Error;
use std::fmt;

/// The most results on sets of positions that are remembered. They take about 350 MB.
pub(super) const MOST_RESULTS: u64 = 3_000_000;
/// The most elements, so that each fits a `u16` as a Grundy value does.
pub(super) const MOST_ELEMENTS: usize = 65_535;
/// The most copies of one heap before the outcomes repeat. An infinite quotient meets this limit.
pub(super) const MOST_COPIES: usize = 64;
/// The most heaps that no smaller heap stands in for. The recursion is as deep as their number.
pub(super) const MOST_GENERATORS: usize = 500;

/// What it costs, in steps, to find and remember one result.
const STEPS_PER_RESULT: u64 = 500;

/// What stopped a [`MisereQuotient`](super::MisereQuotient) from growing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QuotientLimit {
    /// The budget, of so many steps.
    Work(u64),
    /// The memory: 3 million results on sets of positions, which take about 350 MB.
    Memory,
    /// More than 65,535 elements.
    Elements,
    /// Outcomes that do not repeat within 64 copies of one heap, as in an infinite quotient.
    Copies,
    /// More than 500 heaps that play like no smaller heap.
    Generators,
}

/// Why a [`MisereQuotient`](super::MisereQuotient) gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QuotientError {
    /// The quotient does not reach the heap, and no period is proved.
    OutOfReach {
        /// The size that was asked for.
        heap: u64,
        /// The largest heap for which answers hold.
        last: u64,
        /// What the next heap would pass.
        limit: QuotientLimit,
    },
    /// Listing the winning moves would have to look at too many moves.
    TooManyMoves {
        /// The number of moves allowed.
        limit: u64,
    },
}

impl fmt::Display for QuotientLimit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Work(steps) => write!(formatter, "needs more than the budget of {steps} steps"),
            Self::Memory => write!(formatter, "needs more than the limit of about 350 MB"),
            Self::Elements => write!(formatter, "has more than {MOST_ELEMENTS} elements"),
            Self::Copies => write!(
                formatter,
                "may be infinite: outcomes do not repeat within {MOST_COPIES} copies of a heap"
            ),
            Self::Generators => write!(formatter, "has more than {MOST_GENERATORS} generators"),
        }
    }
}

impl fmt::Display for QuotientError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfReach { heap, last, limit } => write!(
                formatter,
                "a heap of {heap} is out of reach in misere play: answers hold up to heap {last}, \
                 and past that the quotient {limit}"
            ),
            Self::TooManyMoves { limit } => {
                write!(formatter, "there are more than {limit} moves to look at")
            }
        }
    }
}

impl Error for QuotientError {}

pub(super) type Limited<T> = Result<T, QuotientLimit>;

/// The work and the memory that are used up.
#[derive(Clone, Debug, Default)]
pub(super) struct Meter {
    pub(super) budget: u64,
    pub(super) steps: u64,
    results: u64,
}

impl Meter {
    pub(super) fn spend(&mut self, steps: usize) -> Limited<()> {
        self.steps += steps as u64;
        if self.steps > self.budget {
            return Err(QuotientLimit::Work(self.budget));
        }
        Ok(())
    }

    /// Pays for a result that is remembered, with a set that has `children`.
    pub(super) fn remember(&mut self, children: usize) -> Limited<()> {
        self.results += 1 + children as u64 / 16;
        if self.results > MOST_RESULTS {
            return Err(QuotientLimit::Memory);
        }
        self.spend(STEPS_PER_RESULT as usize + 30 * children)
    }
}
