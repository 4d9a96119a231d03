//! Exact square roots. `f64::sqrt` goes wrong from 2^52 on, and `u64::isqrt` needs Rust 1.84.

/// The square root of `n`, rounded down. O(log log n).
///
/// ```
/// assert_eq!(snippets::math::isqrt(u64::MAX), (1 << 32) - 1);
/// ```
pub fn isqrt(n: u64) -> u64 {
    isqrt_u128(n.into())
}

/// The square root of `n`, rounded down, which always fits `u64`. O(log log n).
pub fn isqrt_u128(n: u128) -> u64 {
    if n == 0 {
        return 0;
    }
    // Newton's steps fall strictly from any start above the root, until they reach it.
    let mut root = 1 << (n.ilog2() / 2 + 1);
    loop {
        let next = (root + n / root) / 2;
        if next >= root {
            return root as u64;
        }
        root = next;
    }
}
