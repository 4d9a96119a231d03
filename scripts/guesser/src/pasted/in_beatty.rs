/// Whether `n` is `beatty(k, p, d, r)` for some `k >= 0`.
pub(crate) fn in_beatty(n: u64, p: i128, d: i128, r: i128) -> bool {
    let near = beatty(n.into(), -p * r, d * r * r, d - p * p);
    ((near - 1).max(0)..=near + 1).any(|k| beatty(k, p, d, r) == n.into())
}
