/// The indices of the odd items, from 0.
pub(crate) fn places_of_odd(items: impl Iterator<Item = u64>) -> std::vec::IntoIter<u64> {
    let odd = items.zip(0..).filter(|(x, _)| x % 2 == 1);
    odd.map(|(_, place)| place).collect::<Vec<_>>().into_iter()
}
