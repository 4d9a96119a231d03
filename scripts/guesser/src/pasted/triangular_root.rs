/// The largest `k` with `k * (k + 1) / 2 <= n`. Exact.
pub(crate) fn triangular_root(n: u64) -> u64 {
    let mut root = (2.0 * n as f64).sqrt() as u64 + 1;
    while u128::from(root) * u128::from(root + 1) / 2 > n.into() {
        root -= 1;
    }
    root
}
