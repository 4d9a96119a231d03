//! What a [`HeapGame`](super::HeapGame) needs to know of its game.

use super::splitting::{Sieve, Takes};
use super::TableError;
use crate::solve::period::Period;
use crate::Grundy;

/// The most values that [`Rules::extend`] appends.
pub const BATCH: usize = 4096;

/// What one move leaves of a heap: its new size, and a smaller or equal heap split off it.
pub type Remains = (u64, Option<u64>);

/// Some of the moves in one heap.
pub type Options<'a> = Box<dyn Iterator<Item = Remains> + 'a>;

/// The rules of a [`HeapGame`](super::HeapGame), for use as a bound.
///
/// Its items are internal and may change. For rules of your own, see [`solve`](crate::solve).
pub trait Rules {
    /// Whether misere play follows misere Nim's rule on the Grundy values.
    #[doc(hidden)]
    const MISERE_FOLLOWS_NIM: bool;

    /// The moves in a heap that split off at most `most_split_off` objects.
    #[doc(hidden)]
    fn options(&self, heap: u64, most_split_off: u64) -> Options<'_>;

    /// Just the moves to a value, where a formula finds them among too many to try.
    #[doc(hidden)]
    fn options_worth(&self, _heap: u64, _value: Grundy) -> Option<Options<'_>> {
        None
    }

    /// The value of a heap, where it needs no table.
    #[doc(hidden)]
    fn formula(&self, _heap: u64) -> Option<Grundy> {
        None
    }

    /// Appends at least one value, and gives the steps spent.
    #[doc(hidden)]
    fn extend(&mut self, values: &mut Vec<u16>, allowed: Means) -> Result<u64, TableError>;

    /// Whether enough values could ever prove a period.
    #[doc(hidden)]
    fn may_prove_period(&self) -> bool;

    /// The period, if `values` prove it.
    #[doc(hidden)]
    fn proved_period(&self, values: &[u16]) -> Option<Period>;
}

/// Which fast paths a table may take. Tests and benchmarks turn them off; the values are the same.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Shortcuts {
    pub period: bool,
    pub blocks: Blocks,
    pub avx2: bool,
}

/// All that a table may use: its [`Shortcuts`], threads and the sieve.
#[derive(Clone, Copy, Debug)]
pub struct Means {
    pub shortcuts: Shortcuts,
    /// Without a crew, all work is done by the thread that asks for it.
    pub crew: Option<Crew>,
    /// Only a program that names the sieve has its code in the bundle.
    pub sieve: Option<Sift>,
}

pub type Sift = fn(&mut Sieve, &Takes, &mut Vec<u16>, usize, Means) -> u64;

/// Threads that the caller lends to a table. The library itself starts none.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Crew {
    /// How many jobs can run at once.
    pub size: usize,
    /// Runs every job, in any order, and returns when all are done.
    pub run: fn(Vec<Job>),
}

/// Work that needs nothing from the jobs that run beside it.
#[doc(hidden)]
pub type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

/// When to settle many heaps together.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocks {
    Never,
    WhereQuicker,
    /// Wherever that is possible, even if it is slow.
    Always,
    /// Likewise, but with no use of a sparse space.
    Sieved,
}

impl Shortcuts {
    pub const ALL: Self = Self {
        period: true,
        blocks: Blocks::WhereQuicker,
        avx2: true,
    };
}

impl Means {
    /// Those of a game that has asked for nothing.
    pub(super) const USUAL: Self = Self {
        shortcuts: Shortcuts::ALL,
        crew: None,
        sieve: None,
    };
}

/// Appends `value` if a table can hold it.
pub fn push_value(values: &mut Vec<u16>, value: u64) -> Result<(), TableError> {
    let heap = values.len() as u64;
    values.push(u16::try_from(value).map_err(|_| TableError::ValueTooLarge { heap })?);
    Ok(())
}
