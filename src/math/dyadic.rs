//! The numbers that finite games can be worth.

use std::borrow::Borrow;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};

use crate::{Outcome, Side};

/// A fraction whose denominator is a power of two: Left's advantage, counted in spare moves.
///
/// It is exact, for sizes below 2^63 and denominators up to 2^64. Arithmetic panics past that size.
///
/// ```
/// use snippets::{math::Dyadic, Side};
/// let half = Dyadic::simplest_between(Some(0.into()), Some(1.into())).unwrap();
/// assert_eq!((half - Dyadic::new(3, 2)).to_string(), "-1/4");
/// assert!(half.outcome(Side::Left).is_win());
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic(i128);

const FRACTION_BITS: u32 = 64;
const ONE: i128 = 1 << FRACTION_BITS;

impl Dyadic {
    /// The value of a game that the player to move loses.
    pub const ZERO: Self = Self(0);

    /// `numerator / 2^exponent`.
    ///
    /// # Panics
    ///
    /// If `exponent` is above 64.
    #[track_caller]
    pub fn new(numerator: i64, exponent: u32) -> Self {
        assert!(
            exponent <= FRACTION_BITS,
            "the denominator 2^{exponent} is past 2^64"
        );
        Self(i128::from(numerator) << (FRACTION_BITS - exponent))
    }

    /// The numerator and the denominator, in lowest terms.
    pub fn fraction(self) -> (i128, u128) {
        let shared = self.0.trailing_zeros().min(FRACTION_BITS);
        (self.0 >> shared, 1 << (FRACTION_BITS - shared))
    }

    /// So many times 2^-64.
    pub(crate) fn from_units(units: i128) -> Self {
        Self(units)
    }

    /// The number, counted in 2^-64.
    pub(crate) fn units(self) -> i128 {
        self.0
    }

    /// Who wins a game of this value when `mover` starts.
    pub fn outcome(self, mover: Side) -> Outcome {
        Outcome::win_if(mover.pick(self.0 > 0, self.0 < 0))
    }

    /// The value of the game `{low | high}`, where `None` stands for no move: the integer nearest
    /// 0 that lies strictly between them, or else the fraction with the least denominator.
    ///
    /// `None` if no `Dyadic` lies between them.
    pub fn simplest_between(low: Option<Self>, high: Option<Self>) -> Option<Self> {
        let first = low.map_or(Some(-i128::MAX), |low| low.0.checked_add(1))?;
        let last = high.map_or(Some(i128::MAX), |high| high.0.checked_sub(1))?;
        (first <= last).then(|| match (first, last) {
            (1.., _) => Self(simplest_positive(first, last)),
            (_, ..=-1) => Self(-simplest_positive(-last, -first)),
            _ => Self::ZERO,
        })
    }
}

fn simplest_positive(first: i128, last: i128) -> i128 {
    match ((first - 1) & -ONE).checked_add(ONE) {
        Some(integer) if integer <= last => integer,
        // Keep `last` down to the highest bit in which it differs from the low bound.
        _ => last & (-1 << ((first - 1) ^ last).ilog2()),
    }
}

impl From<i64> for Dyadic {
    fn from(integer: i64) -> Self {
        Self::new(integer, 0)
    }
}

impl Add for Dyadic {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(
            self.0
                .checked_add(other.0)
                .expect("a game's value passed 2^63"),
        )
    }
}

impl Sub for Dyadic {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(
            self.0
                .checked_sub(other.0)
                .expect("a game's value passed 2^63"),
        )
    }
}

impl Neg for Dyadic {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl<T: Borrow<Self>> Sum<T> for Dyadic {
    fn sum<I: Iterator<Item = T>>(values: I) -> Self {
        values.fold(Self::ZERO, |sum, value| sum + *value.borrow())
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fraction() {
            (integer, 1) => write!(formatter, "{integer}"),
            (numerator, denominator) => write!(formatter, "{numerator}/{denominator}"),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
