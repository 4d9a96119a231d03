/// The Fibonacci numbers that fit in `u64`: 0, 1, 1, 2, 3, ...
pub(crate) fn fibonacci() -> impl Iterator<Item = u64> {
    let pairs = std::iter::successors(Some((1u64, 0u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    pairs.map(|(_, term)| term)
}
