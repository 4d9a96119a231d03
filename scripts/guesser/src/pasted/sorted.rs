/// The items from least to greatest.
pub(crate) fn sorted(items: impl Iterator<Item = u64>) -> std::vec::IntoIter<u64> {
    let mut items: Vec<u64> = items.collect();
    items.sort_unstable();
    items.into_iter()
}
