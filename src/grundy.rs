//! The Sprague-Grundy value of a position.

use std::borrow::Borrow;
use std::fmt;
use std::iter::Sum;
use std::ops::{BitXor, BitXorAssign};

use crate::Outcome;

/// The size of the Nim heap that a position is equivalent to in normal play.
///
/// Games played side by side combine with `^`, and so with [`Iterator::sum`].
///
/// ```
/// use snippets::{Grundy, Outcome};
/// let total: Grundy = [1, 2, 3].into_iter().map(Grundy).sum();
/// assert_eq!(total.outcome(), Outcome::Loss);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grundy(pub u64);

impl Grundy {
    /// The value of every lost position.
    pub const ZERO: Self = Self(0);

    /// Who wins a position of this value in normal play.
    pub fn outcome(self) -> Outcome {
        Outcome::win_if(self.0 != 0)
    }
}

impl BitXor for Grundy {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl BitXorAssign for Grundy {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

impl<T: Borrow<Self>> Sum<T> for Grundy {
    fn sum<I: Iterator<Item = T>>(values: I) -> Self {
        values.fold(Self::ZERO, |sum, value| sum ^ *value.borrow())
    }
}

impl fmt::Display for Grundy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
