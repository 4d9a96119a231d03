/// The bits for which the number of items that have them is no multiple of `modulus`.
pub(crate) fn uneven_bits(items: impl Iterator<Item = u64>, modulus: u64) -> u64 {
    let mut counts = [0; 64];
    for x in items {
        (0..64 - x.leading_zeros() as usize).for_each(|bit| counts[bit] += (x >> bit) & 1);
    }
    let uneven = (0..64).filter(|&bit| counts[bit] % modulus != 0);
    uneven.map(|bit| 1 << bit).sum()
}
