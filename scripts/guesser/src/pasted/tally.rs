/// How often each item occurs.
pub(crate) fn tally(items: impl Iterator<Item = u64>) -> std::collections::BTreeMap<u64, u64> {
    let mut counts = std::collections::BTreeMap::new();
    items.for_each(|x| *counts.entry(x).or_insert(0) += 1);
    counts
}
