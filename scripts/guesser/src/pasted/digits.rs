/// The digits of `n` in `base`, lowest first. 0 has none.
pub(crate) fn digits(n: u64, base: u64) -> impl Iterator<Item = u64> {
    let shifts = std::iter::successors(Some(n), move |&rest| Some(rest / base));
    shifts.take_while(|&rest| rest > 0).map(move |rest| rest % base)
}
