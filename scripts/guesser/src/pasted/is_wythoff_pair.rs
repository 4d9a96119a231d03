/// Whether the numbers differ by `k * step` and the smaller is `floor(k * x)`, where
/// `1 / x + 1 / (x + step) = 1`. With step 1, `x` is the golden ratio. Exact.
pub(crate) fn is_wythoff_pair(a: u64, b: u64, step: u64) -> bool {
    let (gap, a, b) = (a.abs_diff(b), u128::from(a), u128::from(b));
    let k = u128::from(gap / step);
    gap % step == 0 && a * b <= k * (a + b) && a * b + a + b >= k * (a + b + 2)
}
