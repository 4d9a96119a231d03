/// The square root, rounded down. Exact.
pub(crate) fn square_root(n: u64) -> u64 {
    let mut root = (n as f64).sqrt() as u64 + 1;
    while u128::from(root).pow(2) > n.into() {
        root -= 1;
    }
    root
}
