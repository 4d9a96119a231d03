//! Variables.

use std::cell::Cell;

/// A variable. It stands for a natural number, and belongs to the thread that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(u32);

impl Var {
    /// One that differs from all before it.
    pub fn fresh() -> Self {
        thread_local!(static COUNT: Cell<u32> = const { Cell::new(0) });
        Self(COUNT.replace(COUNT.get() + 1))
    }

    /// `count` fresh ones, in rising order.
    pub fn several(count: usize) -> Vec<Self> {
        (0..count).map(|_| Self::fresh()).collect()
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}
