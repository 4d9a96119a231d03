//! Integers that hold every step of a convolution of `i128`s.

use std::array;
use std::ops::{Add, Mul, Sub};

/// A transformed entry is a sum of fewer than 2^60 values, so a product of two is below 2^375.
const LIMBS: usize = 6;

/// A signed integer in two's complement, with its lowest limb first.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Wide([u64; LIMBS]);

impl Wide {
    pub fn new(value: i128) -> Self {
        Self(array::from_fn(|limb| {
            (value >> (64 * limb).min(127)) as u64
        }))
    }

    /// The value, if it fits.
    pub fn narrow(self) -> Option<i128> {
        let low = i128::from(self.0[1]) << 64 | i128::from(self.0[0]);
        (Self::new(low) == self).then_some(low)
    }

    /// Half of the value, rounded down.
    pub fn halved(self) -> Self {
        let sign = (self.0[LIMBS - 1] as i64 >> 63) as u64;
        Self(array::from_fn(|limb| {
            self.0[limb] >> 1 | self.0.get(limb + 1).unwrap_or(&sign) << 63
        }))
    }

    /// The number in which each limb counts `column(limb)` times, carried upwards.
    fn carried(column: impl Fn(usize) -> i128) -> Self {
        let mut carry = 0;
        Self(array::from_fn(|limb| {
            carry = (carry >> 64) + column(limb);
            carry as u64
        }))
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::carried(|limb| i128::from(self.0[limb]) + i128::from(other.0[limb]))
    }
}

impl Sub for Wide {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::carried(|limb| i128::from(self.0[limb]) - i128::from(other.0[limb]))
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let mut columns = [0; LIMBS + 1];
        for (place, &limb) in self.0.iter().enumerate() {
            for (column, &factor) in (place..LIMBS).zip(&other.0) {
                let product = u128::from(limb) * u128::from(factor);
                columns[column] += i128::from(product as u64);
                columns[column + 1] += (product >> 64) as i128;
            }
        }
        Self::carried(|limb| columns[limb])
    }
}
