/// `n * (p + sqrt(d)) / r`, rounded down. Exact, where `f64` alone fails from about 10^8 on.
pub(crate) fn beatty(n: i128, p: i128, d: i128, r: i128) -> i128 {
    // The squares may wrap, but their difference is small.
    let excess = |s: i128| (d * n).wrapping_mul(n).wrapping_sub(s.wrapping_mul(s));
    let mut root = (n as f64 * (d as f64).sqrt()) as i128;
    root += excess(root) / (2 * root + 1) + 2;
    while excess(root) < 0 {
        root -= 1;
    }
    (p * n + root) / r
}
