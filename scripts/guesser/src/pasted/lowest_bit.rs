/// The largest power of two that divides `n`, or 0 for 0.
pub(crate) fn lowest_bit(n: u64) -> u64 {
    n & n.wrapping_neg()
}
