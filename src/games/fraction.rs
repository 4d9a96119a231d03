//! Exact bonuses and payoffs.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// A rational number in lowest terms. It parses from `3`, `-1.5` or `1/2`, and prints as `-3/2`.
///
/// A payoff may serve as a bonus in turn. One whose numerator would reach 2^125 is a panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    /// `numerator / denominator`, or `None` unless the numerator is within 10^30 of 0 and the
    /// denominator is from 1 to 10^18. These limits keep every payoff exact.
    pub fn new(numerator: i128, denominator: i128) -> Option<Self> {
        let fits = numerator.unsigned_abs() <= 10u128.pow(30)
            && (1..=10i128.pow(18)).contains(&denominator);
        fits.then(|| Self::reduced(numerator, denominator))
    }

    /// The numerator, which carries the sign.
    pub fn numerator(self) -> i128 {
        self.numerator
    }

    /// The denominator, which is positive.
    pub fn denominator(self) -> i128 {
        self.denominator
    }

    pub(super) fn reduced(numerator: i128, denominator: i128) -> Self {
        let (mut divisor, mut rest) = (denominator, numerator.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        assert!(
            numerator.abs() / divisor < 1 << 125,
            "a payoff's numerator reached 2^125"
        );
        Self {
            numerator: numerator / divisor,
            denominator: denominator / divisor,
        }
    }
}

impl From<i64> for Fraction {
    fn from(whole: i64) -> Self {
        Self::reduced(whole.into(), 1)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(formatter, "{}", self.numerator),
            denominator => write!(formatter, "{}/{denominator}", self.numerator),
        }
    }
}

impl FromStr for Fraction {
    type Err = ParseFractionError;

    fn from_str(text: &str) -> Result<Self, ParseFractionError> {
        let parse = || match (text.split_once('/'), text.split_once('.')) {
            (Some((above, below)), _) => Self::new(above.parse().ok()?, below.parse().ok()?),
            (_, Some((whole, places))) if places.bytes().all(|byte| byte.is_ascii_digit()) => {
                let denominator = 10i128.checked_pow(places.len().try_into().ok()?)?;
                Self::new([whole, places].concat().parse().ok()?, denominator)
            }
            _ => Self::new(text.parse().ok()?, 1),
        };
        parse().ok_or(ParseFractionError(()))
    }
}

/// The text is no [`Fraction`], or is past its limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseFractionError(());

impl fmt::Display for ParseFractionError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(
            "expected a number such as 3, -1.5 or 1/2, with at most 30 digits over a denominator from 1 to 10^18",
        )
    }
}

impl Error for ParseFractionError {}
