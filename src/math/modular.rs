//! Integers modulo a constant.

use std::borrow::Borrow;
use std::fmt;
use std::iter::{Product, Sum};
use std::num::ParseIntError;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

/// An integer modulo `MODULUS`, which is any positive `u32`. `input!` can read one.
///
/// Any plain integer converts to it, and may stand on either side of an operator.
///
/// ```
/// use snippets::math::Mod998244353 as Mod;
/// assert_eq!((Mod::new(-1) / Mod::new(2)).value(), 499_122_176);
/// assert_eq!(Mod::new(3).pow(998_244_352), Mod::new(1));
/// let x = Mod::from(u64::MAX);
/// assert_eq!(2 * x - x + 1, Mod::new(2).pow(64));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ModInt<const MODULUS: u32>(u32);

/// Integers modulo the prime 998244353.
pub type Mod998244353 = ModInt<998_244_353>;

/// Integers modulo the prime 10^9 + 7.
pub type Mod1000000007 = ModInt<1_000_000_007>;

impl<const MODULUS: u32> ModInt<MODULUS> {
    /// The residue of `value`, of any integer type.
    ///
    /// # Panics
    ///
    /// If `value` does not fit `i128`.
    pub fn new(value: impl TryInto<i128>) -> Self {
        let value = value.try_into().ok().expect("the value must fit i128");
        // A 64-bit remainder by a constant is a multiplication; a 128-bit one is a call.
        Self(match i64::try_from(value) {
            Ok(value) => value.rem_euclid(MODULUS.into()) as u32,
            Err(_) => value.rem_euclid(MODULUS.into()) as u32,
        })
    }

    /// The residue, in `0..MODULUS`.
    pub fn value(self) -> u32 {
        self.0
    }

    /// The product of `exponent` copies. O(log exponent).
    pub fn pow(self, mut exponent: u64) -> Self {
        let (mut power, mut square) = (Self::new(1), self);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= square;
            }
            square *= square;
            exponent /= 2;
        }
        power
    }

    /// The inverse, or `None` if the value shares a factor with the modulus. O(log MODULUS).
    pub fn inverse(self) -> Option<Self> {
        // Euclid's algorithm, with each remainder beside the multiple of `self` that it equals.
        let (mut larger, mut smaller) = ((i64::from(MODULUS), 0), (i64::from(self.0), 1));
        while smaller.0 != 0 {
            let quotient = larger.0 / smaller.0;
            let rest = (larger.0 % smaller.0, larger.1 - quotient * smaller.1);
            (larger, smaller) = (smaller, rest);
        }
        (larger.0 == 1).then(|| Self::new(larger.1))
    }
}

impl<const MODULUS: u32> Add for ModInt<MODULUS> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let sum = u64::from(self.0) + u64::from(other.0);
        Self(sum.checked_sub(MODULUS.into()).unwrap_or(sum) as u32)
    }
}

impl<const MODULUS: u32> Sub for ModInt<MODULUS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let difference = self.0.checked_sub(other.0);
        Self(difference.unwrap_or_else(|| self.0 + (MODULUS - other.0)))
    }
}

impl<const MODULUS: u32> Mul for ModInt<MODULUS> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self((u64::from(self.0) * u64::from(other.0) % u64::from(MODULUS)) as u32)
    }
}

impl<const MODULUS: u32> Div for ModInt<MODULUS> {
    type Output = Self;

    #[track_caller]
    fn div(self, other: Self) -> Self {
        match other.inverse() {
            Some(inverse) => self.mul(inverse),
            None => panic!("{} has no inverse modulo {MODULUS}", other.0),
        }
    }
}

impl<const MODULUS: u32> Neg for ModInt<MODULUS> {
    type Output = Self;

    fn neg(self) -> Self {
        Self(0) - self
    }
}

impl<const MODULUS: u32> AddAssign for ModInt<MODULUS> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const MODULUS: u32> SubAssign for ModInt<MODULUS> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<const MODULUS: u32> MulAssign for ModInt<MODULUS> {
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}

impl<const MODULUS: u32> DivAssign for ModInt<MODULUS> {
    #[track_caller]
    fn div_assign(&mut self, other: Self) {
        *self = *self / other;
    }
}

/// The conversion from each type of plain integer, and the operators that have one on either side.
macro_rules! with_integers {
    ($($integer:ident)*) => {$(
        impl<const MODULUS: u32> From<$integer> for ModInt<MODULUS> {
            fn from(value: $integer) -> Self {
                // Only a `u128` can be too large for `new`.
                i128::try_from(value).map_or_else(|_| Self::new(value as u128 % MODULUS as u128), Self::new)
            }
        }
        with_integers!($integer: Add add AddAssign add_assign, Sub sub SubAssign sub_assign);
        with_integers!($integer: Mul mul MulAssign mul_assign, Div div DivAssign div_assign);
    )*};
    ($integer:ident: $($operator:ident $method:ident $assigning:ident $assign:ident),*) => {$(
        impl<const MODULUS: u32> $operator<ModInt<MODULUS>> for $integer {
            type Output = ModInt<MODULUS>;

            #[track_caller]
            fn $method(self, other: ModInt<MODULUS>) -> Self::Output {
                ModInt::from(self).$method(other)
            }
        }

        impl<const MODULUS: u32> $operator<$integer> for ModInt<MODULUS> {
            type Output = Self;

            #[track_caller]
            fn $method(self, other: $integer) -> Self {
                self.$method(Self::from(other))
            }
        }

        impl<const MODULUS: u32> $assigning<$integer> for ModInt<MODULUS> {
            #[track_caller]
            fn $assign(&mut self, other: $integer) {
                self.$assign(Self::from(other));
            }
        }
    )*};
}

with_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl<const MODULUS: u32, T: Borrow<Self>> Sum<T> for ModInt<MODULUS> {
    fn sum<I: Iterator<Item = T>>(values: I) -> Self {
        values.fold(Self(0), |sum, value| sum + *value.borrow())
    }
}

impl<const MODULUS: u32, T: Borrow<Self>> Product<T> for ModInt<MODULUS> {
    fn product<I: Iterator<Item = T>>(values: I) -> Self {
        values.fold(Self::new(1), |product, value| product * *value.borrow())
    }
}

impl<const MODULUS: u32> FromStr for ModInt<MODULUS> {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse::<i128>().map(Self::new)
    }
}

impl<const MODULUS: u32> fmt::Display for ModInt<MODULUS> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
