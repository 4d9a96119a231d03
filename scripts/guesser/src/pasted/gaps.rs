/// How far each item is from the one before it, which counts as `width` wide. The first is measured
/// from 0.
pub(crate) fn gaps(items: impl Iterator<Item = u64>, width: u64) -> std::vec::IntoIter<u64> {
    let mut end = 0;
    let gap = |x: u64| x.abs_diff(std::mem::replace(&mut end, x.saturating_add(width)));
    items.map(gap).collect::<Vec<_>>().into_iter()
}
