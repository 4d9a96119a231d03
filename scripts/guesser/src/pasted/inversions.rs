/// How many pairs of items have the greater one first.
pub(crate) fn inversions(items: &[u64]) -> u64 {
    if items.len() < 2 {
        return 0;
    }
    let (left, right) = items.split_at(items.len() / 2);
    let mut later = right.to_vec();
    later.sort_unstable();
    let passed = |x: &u64| later.partition_point(|y| y < x) as u64;
    left.iter().map(passed).sum::<u64>() + inversions(left) + inversions(right)
}
