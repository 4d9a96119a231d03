//! Small changes to the lists that positions are made of.

/// `heaps` from the largest down, without the empty ones.
pub(super) fn descending(mut heaps: Vec<u64>) -> Vec<u64> {
    heaps.retain(|&size| size > 0);
    heaps.sort_unstable_by(|a, b| b.cmp(a));
    heaps
}

/// `items` with the one at `index` replaced.
pub(super) fn replaced<T: Copy>(items: &[T], index: usize, by: &[T]) -> Vec<T> {
    [&items[..index], by, &items[index + 1..]].concat()
}

/// Sorts `items` and removes them in equal pairs.
pub(super) fn unpaired<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    let mut kept = Vec::with_capacity(items.len());
    for item in items {
        if kept.last() == Some(&item) {
            kept.pop();
        } else {
            kept.push(item);
        }
    }
    kept
}

/// The sum of `heaps`, which can be past `u64`.
pub(super) fn stones(heaps: &[u64]) -> i128 {
    heaps.iter().map(|&size| i128::from(size)).sum()
}
