//! XOR convolution, which counts the ways to reach each nim-sum.

use std::ops::{Add, Mul, Sub};

use super::wide::Wide;
use super::ModInt;

/// What a transform can run on: `i64`, `i128`, and [`ModInt`] with an odd modulus.
pub trait Coefficient:
    Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    /// The value whose double this is.
    fn half(self) -> Self;

    /// Half of the sum, even where the sum itself does not fit.
    #[doc(hidden)]
    fn mean(self, other: Self) -> Self {
        (self + other).half()
    }

    /// The value, in a type that can overflow.
    #[doc(hidden)]
    fn to_integer(self) -> Option<i128> {
        None
    }

    /// Undoes [`to_integer`](Self::to_integer), if the value fits.
    #[doc(hidden)]
    fn from_integer(_integer: i128) -> Option<Self> {
        None
    }
}

impl Coefficient for i64 {
    fn half(self) -> Self {
        self / 2
    }

    fn mean(self, other: Self) -> Self {
        (self & other) + ((self ^ other) >> 1)
    }

    fn to_integer(self) -> Option<i128> {
        Some(self.into())
    }

    fn from_integer(integer: i128) -> Option<Self> {
        integer.try_into().ok()
    }
}

impl Coefficient for i128 {
    fn half(self) -> Self {
        self / 2
    }

    fn mean(self, other: Self) -> Self {
        (self & other) + ((self ^ other) >> 1)
    }

    fn to_integer(self) -> Option<i128> {
        Some(self)
    }

    fn from_integer(integer: i128) -> Option<Self> {
        Some(integer)
    }
}

impl Coefficient for Wide {
    fn half(self) -> Self {
        self.halved()
    }
}

impl<const MODULUS: u32> Coefficient for ModInt<MODULUS> {
    fn half(self) -> Self {
        assert!(MODULUS % 2 == 1, "2 has no inverse modulo {MODULUS}");
        self * Self::new(MODULUS / 2 + 1)
    }
}

/// Entry `k` is the sum of `a[i] * b[j]` over all `i ^ j == k`. O(n log n).
///
/// The length is the least power of two that holds both lists. Integers are exact whenever the
/// entries fit their type: where the steps on the way might not, those use a wider one.
///
/// ```
/// assert_eq!(snippets::math::xor_convolution(&[1i64, 2, 3], &[0, 1]), [2, 1, 0, 3]);
/// ```
///
/// # Panics
///
/// If an entry does not fit its type.
pub fn xor_convolution<T: Coefficient>(a: &[T], b: &[T]) -> Vec<T> {
    if T::default().to_integer().is_none() {
        return by_transforms(a.to_vec(), b.to_vec());
    }
    let integers = [a, b].map(|values| values.iter().filter_map(|value| value.to_integer()));
    // No step passes the product of the lists' sums, taken without signs.
    let bound = integers
        .clone()
        .into_iter()
        .try_fold(1, |product, mut values| {
            let sum = values.try_fold(0i128, |sum, value| sum.checked_add(value.checked_abs()?))?;
            sum.max(1).checked_mul(product)
        });
    let narrow = |entry: Option<i128>| {
        let entry = entry.and_then(T::from_integer);
        entry.expect("an entry of the convolution does not fit its type")
    };
    if bound.and_then(T::from_integer).is_some() {
        by_transforms(a.to_vec(), b.to_vec())
    } else if bound.is_some() {
        let [a, b] = integers.map(Vec::from_iter);
        Vec::from_iter(by_transforms(a, b).into_iter().map(Some).map(narrow))
    } else {
        let [a, b] = integers.map(|values| values.map(Wide::new).collect());
        Vec::from_iter(
            by_transforms(a, b)
                .into_iter()
                .map(Wide::narrow)
                .map(narrow),
        )
    }
}

fn by_transforms<T: Coefficient>(a: Vec<T>, b: Vec<T>) -> Vec<T> {
    let length = a.len().max(b.len()).next_power_of_two();
    let [mut a, b] = [a, b].map(|mut values| {
        values.resize(length, T::default());
        walsh_hadamard(&mut values);
        values
    });
    a.iter_mut().zip(b).for_each(|(a, b)| *a = *a * b);
    inverse_walsh_hadamard(&mut a);
    a
}

/// The transform that turns XOR convolution into a product entry by entry. O(n log n).
///
/// No step overflows unless an entry of the result does.
///
/// # Panics
///
/// If the length is not a power of two.
#[track_caller]
pub fn walsh_hadamard<T: Coefficient>(values: &mut [T]) {
    butterflies(values, |a, b| (a + b, a - b));
}

/// Undoes [`walsh_hadamard`]. No step overflows.
#[track_caller]
pub fn inverse_walsh_hadamard<T: Coefficient>(values: &mut [T]) {
    butterflies(values, |a, b| {
        let mean = a.mean(b);
        (mean, mean - b)
    });
}

#[track_caller]
fn butterflies<T: Copy>(values: &mut [T], butterfly: impl Fn(T, T) -> (T, T)) {
    let length = values.len();
    assert!(
        length.is_power_of_two(),
        "the length {length} is not a power of two"
    );
    for level in 0..length.ilog2() {
        for block in values.chunks_exact_mut(2 << level) {
            let (low, high) = block.split_at_mut(1 << level);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = butterfly(*a, *b);
            }
        }
    }
}
