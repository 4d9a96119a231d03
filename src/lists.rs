//! Small changes to the lists that positions are made of.

/// The sizes of some heaps.
pub type Heaps = Vec<u64>;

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

/// The reverse of [`replaced`]: the index of the one item that `to` lacks, and what it has instead.
pub(super) fn difference<'a, T: PartialEq>(from: &[T], to: &'a [T]) -> Option<(usize, &'a [T])> {
    let index = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    Some((index, to[index..].strip_suffix(from.get(index + 1..)?)?))
}

/// The indices of the heaps that are lower in `to`. Empty unless all the others are the same.
pub(super) fn lowered(from: &[u64], to: &[u64]) -> Vec<usize> {
    let only_lowers = from.len() == to.len() && from.iter().zip(to).all(|(a, b)| a >= b);
    let is_lower = |&heap: &usize| only_lowers && to[heap] < from[heap];
    (0..from.len()).filter(is_lower).collect()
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
