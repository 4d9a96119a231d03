/// Whether the larger number is less than the golden ratio times the smaller. Exact.
pub(crate) fn in_golden_cone(a: u64, b: u64) -> bool {
    let (small, large) = (u128::from(a.min(b)), u128::from(a.max(b)));
    large * (large - small) < small * small
}
