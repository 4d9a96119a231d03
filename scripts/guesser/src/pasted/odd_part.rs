/// `n` without its factors of two.
pub(crate) fn odd_part(n: u64) -> u64 {
    n.checked_shr(n.trailing_zeros()).unwrap_or(0)
}
