//! Euclid's algorithm.

/// The greatest common divisor, with `gcd(0, 0) == 0`. O(log min(a, b)).
pub fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
