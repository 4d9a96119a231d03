//! Byte-wise operations that compile to vector instructions, and the choice of those at run time.

/// Whether this processor has AVX2.
pub fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return std::arch::is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Runs `work`, compiled for AVX2 if that is allowed and present, and else portably.
///
/// Only code that is inlined gains, so mark `work` and what it calls `#[inline(always)]`.
#[inline(always)]
pub fn with_avx2_if<T>(allowed: bool, work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if allowed && has_avx2() {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: this processor has AVX2, and `work` is safe code.
        return unsafe { with_avx2(work) };
    }
    let _ = allowed;
    work()
}

/// The `N` items from `start` on.
#[inline(always)]
pub fn window<T, const N: usize>(items: &[T], start: usize) -> &[T; N] {
    items[start..start + N].try_into().unwrap()
}

/// 32 bytes: one AVX2 register.
pub type Vector = [u8; 32];

/// ORs `other` into `vector`.
#[inline(always)]
pub fn merge<const N: usize>(vector: &mut [u8; N], other: &[u8; N]) {
    // Working on copies tells the compiler that the two do not overlap.
    let (mut merged, other) = (*vector, *other);
    for index in 0..N {
        merged[index] |= other[index];
    }
    *vector = merged;
}

/// The OR of the `N` vectors that start at each of `sources`.
#[inline(always)]
pub fn union<'a, const N: usize>(sources: impl Iterator<Item = &'a [u8]>) -> [Vector; N] {
    let mut union = [[0; 32]; N];
    for source in sources {
        let source = &source[..32 * N];
        for (index, vector) in union.iter_mut().enumerate() {
            merge(vector, window(source, 32 * index));
        }
    }
    union
}
