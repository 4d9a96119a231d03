/// All the items but the last.
pub(crate) fn without_last(items: impl Iterator<Item = u64>) -> std::vec::IntoIter<u64> {
    let mut items: Vec<u64> = items.collect();
    items.pop();
    items.into_iter()
}
