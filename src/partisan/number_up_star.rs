//! The values that need no braces.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};

use crate::math::Dyadic;
use crate::{Grundy, Outcome, Side};

/// A number plus some ups plus a nimber, such as `1/2^^*3`. Each operation is O(1).
///
/// ```
/// use snippets::{partisan::NumberUpStar, Grundy, Side};
/// let sum = NumberUpStar { ups: 1, ..Default::default() } + Grundy(1).into();
/// assert_eq!(sum.to_string(), "^*");
/// assert!(sum.outcome(Side::Right).is_win());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NumberUpStar {
    /// The number, which outweighs the rest unless it is 0.
    pub number: Dyadic,
    /// The multiple of up. A negative one counts downs.
    pub ups: i64,
    /// The size of the Nim heap.
    pub star: Grundy,
}

impl NumberUpStar {
    /// Whether it has neither ups nor a star.
    pub fn is_number(self) -> bool {
        self.ups == 0 && self.star == Grundy::ZERO
    }

    /// Who wins when `mover` starts.
    pub fn outcome(self, mover: Side) -> Outcome {
        if self.number != Dyadic::ZERO {
            return self.number.outcome(mover);
        }
        Outcome::win_if(match self.ups * mover.pick(1, -1) {
            1.. => true,
            0 => self.star.0 != 0,
            -1 => self.star.0 == 1,
            _ => false,
        })
    }

    /// The same without its number.
    pub(super) fn infinitesimal(self) -> Self {
        Self {
            number: Dyadic::ZERO,
            ..self
        }
    }

    /// The options of `side` in the canonical form.
    pub(super) fn canonical_options(self, side: Side) -> Vec<Self> {
        let (number, sign) = (self.number, side.pick(1, -1));
        let beside = |ups, star| Self {
            number,
            ups,
            star: Grundy(star),
        };
        match (self.ups * sign, self.star.0) {
            (0, 0) => Vec::from_iter(number_option(number, side).map(Self::from)),
            (0, star) => (0..star).map(|lower| beside(0, lower)).collect(),
            (1, 1) => vec![beside(0, 0), beside(0, 1)],
            (1.., _) => vec![beside(0, 0)],
            (_, star) => vec![beside(self.ups + sign, star ^ 1)],
        }
    }

    /// The longest line of play in the canonical form.
    pub(super) fn birthday(self) -> u64 {
        let (numerator, denominator) = self.number.fraction();
        let whole = numerator.unsigned_abs().div_ceil(denominator) as u64;
        let rest = match self.ups.unsigned_abs() {
            0 => self.star.0,
            ups => ups.saturating_add((self.star.0 ^ (ups % 2)).max(1)),
        };
        rest.saturating_add(whole + u64::from(denominator.ilog2()))
    }
}

fn number_option(number: Dyadic, side: Side) -> Option<Dyadic> {
    let (_, denominator) = number.fraction();
    let step = Dyadic::new(side.pick(1, -1), denominator.ilog2());
    (denominator > 1 || number.outcome(side).is_win()).then(|| number - step)
}

impl From<Dyadic> for NumberUpStar {
    fn from(number: Dyadic) -> Self {
        Self {
            number,
            ..Self::default()
        }
    }
}

impl From<Grundy> for NumberUpStar {
    fn from(star: Grundy) -> Self {
        Self {
            star,
            ..Self::default()
        }
    }
}

impl Add for NumberUpStar {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            number: self.number + other.number,
            ups: self.ups + other.ups,
            star: self.star ^ other.star,
        }
    }
}

impl Neg for NumberUpStar {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            number: -self.number,
            ups: -self.ups,
            star: self.star,
        }
    }
}

impl Sub for NumberUpStar {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Sum for NumberUpStar {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for NumberUpStar {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.number != Dyadic::ZERO || self.is_number() {
            write!(formatter, "{}", self.number)?;
        }
        let arrow = if self.ups > 0 { "^" } else { "v" };
        match self.ups.unsigned_abs() {
            few @ 0..=2 => formatter.write_str(&arrow.repeat(few as usize))?,
            many => write!(formatter, "{arrow}{many}")?,
        }
        match self.star.0 {
            0 => Ok(()),
            1 => formatter.write_str("*"),
            star => write!(formatter, "*{star}"),
        }
    }
}
