//! XOR convolution, which counts the ways to reach each nim-sum.

use std::ops::{Add, Mul, Sub};

use super::ModInt;

/// What a transform can run on: `i64`, `i128`, and [`ModInt`] with an odd modulus.
pub trait Coefficient:
    Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    /// The value whose double this is.
    fn half(self) -> Self;
}

impl Coefficient for i64 {
    fn half(self) -> Self {
        self / 2
    }
}

impl Coefficient for i128 {
    fn half(self) -> Self {
        self / 2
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
/// The length is the least power of two that holds both lists.
///
/// ```
/// assert_eq!(snippets::math::xor_convolution(&[1i64, 2, 3], &[0, 1]), [2, 1, 0, 3]);
/// ```
pub fn xor_convolution<T: Coefficient>(a: &[T], b: &[T]) -> Vec<T> {
    let length = a.len().max(b.len()).next_power_of_two();
    let [mut a, b] = [a, b].map(|values| {
        let mut values = values.to_vec();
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
/// # Panics
///
/// If the length is not a power of two.
#[track_caller]
pub fn walsh_hadamard<T: Coefficient>(values: &mut [T]) {
    butterflies(values, |a, b| (a + b, a - b));
}

/// Undoes [`walsh_hadamard`].
#[track_caller]
pub fn inverse_walsh_hadamard<T: Coefficient>(values: &mut [T]) {
    butterflies(values, |a, b| ((a + b).half(), (a - b).half()));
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
