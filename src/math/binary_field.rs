//! The field of 2^64 elements as polynomials over GF(2), modulo x^64 + x^4 + x^3 + x + 1.

/// The product, by the processor's carry-less multiply where it has one.
#[inline]
pub(super) fn multiply(a: u64, b: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("pclmulqdq") {
        // SAFETY: the feature was just detected.
        return reduce(unsafe { carryless_product(a, b) });
    }
    multiply_portably(a, b)
}

/// The twin of [`multiply`] for any processor, and for tables built at compile time.
pub(super) const fn multiply_portably(a: u64, b: u64) -> u64 {
    let mut multiples = [0u128; 16];
    let mut digit = 1;
    while digit < 16 {
        multiples[digit] = (multiples[digit / 2] << 1) ^ (a as u128 * (digit as u128 % 2));
        digit += 1;
    }
    let (mut product, mut shift) = (0, 0);
    while shift < 64 {
        product ^= multiples[(b >> shift) as usize % 16] << shift;
        shift += 4;
    }
    reduce(product)
}

/// # Safety
///
/// The processor must have `pclmulqdq`.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "pclmulqdq")]
unsafe fn carryless_product(a: u64, b: u64) -> u128 {
    use std::arch::x86_64::{__m128i, _mm_clmulepi64_si128, _mm_cvtsi64_si128};
    // SAFETY: the caller vouches for the feature, and any 128 bits are a `u128`.
    unsafe {
        let (a, b) = (_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64));
        std::mem::transmute::<__m128i, u128>(_mm_clmulepi64_si128(a, b, 0))
    }
}

#[inline]
const fn reduce(product: u128) -> u64 {
    // x^64 is x^4 + x^3 + x + 1. Folding the high half down spills a few bits, which fold with it.
    let high = (product >> 64) as u64;
    let high = high ^ (high >> 60) ^ (high >> 61) ^ (high >> 63);
    product as u64 ^ high ^ (high << 1) ^ (high << 3) ^ (high << 4)
}

#[cfg(test)]
mod tests {
    use super::{multiply, multiply_portably};
    use crate::math::random::Rng;

    #[test]
    fn the_portable_product_is_the_processors() {
        let mut rng = Rng::new(1);
        for _ in 0..10_000 {
            let (a, b) = (rng.next_u64(), rng.next_u64());
            assert_eq!(multiply_portably(a, b), multiply(a, b));
        }
        assert_eq!(multiply_portably(1 << 63, 2), 0b11011);
    }
}
