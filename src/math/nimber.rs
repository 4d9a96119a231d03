//! The field of the 64-bit nimbers.
//!
//! All fields of 2^64 elements are one field in different bases. So a nim product is a change to
//! the polynomial basis, one carry-less multiply, and a change back.

use std::fmt;
use std::ops::{Add, Div, Mul};

use super::binary_field::{multiply, multiply_portably};

/// The nim product: the Grundy value of a head at `(a, b)` in Turning Corners. O(1).
///
/// ```
/// use snippets::math::{nim_product, Nimber};
/// assert_eq!(nim_product(8, 8), 13);
/// assert_eq!(Nimber(13) / Nimber(8) + Nimber(1), Nimber(9));
/// ```
#[inline]
pub fn nim_product(a: u64, b: u64) -> u64 {
    let product = multiply(apply(&TO_POLYNOMIAL, a), apply(&TO_POLYNOMIAL, b));
    apply(&FROM_POLYNOMIAL, product)
}

/// A member of the field in which `+` is XOR and `*` is [`nim_product`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The product of `exponent` copies. O(log exponent).
    pub fn pow(self, exponent: u64) -> Self {
        let (mut power, mut square) = (1, apply(&TO_POLYNOMIAL, self.0));
        for bit in 0..u64::BITS - exponent.leading_zeros() {
            if (exponent >> bit) & 1 == 1 {
                power = multiply(power, square);
            }
            square = multiply(square, square);
        }
        Self(apply(&FROM_POLYNOMIAL, power))
    }

    /// The nimber whose product with this one is 1, or `None` for 0. It costs 127 products.
    pub fn inverse(self) -> Option<Self> {
        (self.0 != 0).then(|| self.pow(u64::MAX - 1))
    }
}

impl Add for Nimber {
    type Output = Self;

    #[allow(clippy::suspicious_arithmetic_impl)]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Mul for Nimber {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self(nim_product(self.0, other.0))
    }
}

impl Div for Nimber {
    type Output = Self;

    #[track_caller]
    fn div(self, other: Self) -> Self {
        self.mul(other.inverse().expect("division by the nimber 0"))
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The nimbers 2, 4, 16, 256, 2^16 and 2^32 as polynomials. Each is a root of y^2 + y = p, where
/// p is the product of those before it: the equations that define nim multiplication.
const FERMAT_POWERS: [u64; 6] = [
    0x19c9_369f_278a_dc02,
    0xa181_e7d6_6f5f_f794,
    0x013b_052f_bd1c_fb5c,
    0xf56a_0fcd_d619_1e26,
    0x4f6f_64c7_147f_c9a2,
    0xf2f9_2872_b79c_2ec2,
];

/// A linear map on 64 bits, as the image of each value of each byte.
type ByteTables = [[u64; 256]; 8];

static TO_POLYNOMIAL: ByteTables = byte_tables(bits_as_polynomials());
static FROM_POLYNOMIAL: ByteTables = byte_tables(invert(bits_as_polynomials()));

#[inline]
fn apply(map: &ByteTables, bits: u64) -> u64 {
    let image_of = |byte: usize| map[byte][(bits >> (8 * byte)) as usize % 256];
    (0..8).fold(0, |image, byte| image ^ image_of(byte))
}

/// Each power of two is the nim product of the Fermat powers that its exponent's bits name.
const fn bits_as_polynomials() -> [u64; 64] {
    let mut images = [1; 64];
    let mut bit = 1usize;
    while bit < 64 {
        let factor = FERMAT_POWERS[bit.trailing_zeros() as usize];
        images[bit] = multiply_portably(images[bit & (bit - 1)], factor);
        bit += 1;
    }
    images
}

/// The inverse of the linear map that takes each bit to its image, by Gauss-Jordan elimination.
const fn invert(images: [u64; 64]) -> [u64; 64] {
    // A row is an image in the low half and its source in the high half.
    let mut rows = [0u128; 64];
    let mut row = 0;
    while row < 64 {
        rows[row] = images[row] as u128 | (1 << (64 + row));
        row += 1;
    }
    let mut step = 0;
    while step < 64 * 64 {
        let (pivot, other) = (step / 64, step % 64);
        if other != pivot && (rows[other] >> rows[pivot].trailing_zeros()) & 1 == 1 {
            rows[other] ^= rows[pivot];
        }
        step += 1;
    }
    let mut sources = [0; 64];
    while row > 0 {
        row -= 1;
        sources[rows[row].trailing_zeros() as usize] = (rows[row] >> 64) as u64;
    }
    sources
}

const fn byte_tables(images: [u64; 64]) -> ByteTables {
    let mut tables = [[0; 256]; 8];
    let mut entry = 0usize;
    while entry < 8 * 256 {
        let (byte, value) = (entry / 256, entry % 256);
        if value != 0 {
            let lowest_bit = images[8 * byte + value.trailing_zeros() as usize];
            tables[byte][value] = tables[byte][value & (value - 1)] ^ lowest_bit;
        }
        entry += 1;
    }
    tables
}
