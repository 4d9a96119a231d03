/// The length of each block of items between zeros.
pub(crate) fn block_lengths(items: impl Iterator<Item = u64>) -> std::vec::IntoIter<u64> {
    let items: Vec<u64> = items.collect();
    let lengths = items.split(|&x| x == 0).map(|block| block.len() as u64);
    lengths.filter(|&n| n > 0).collect::<Vec<_>>().into_iter()
}
