use itertools::Itertools;
use proconio::input;
use snippets::{math::SeededMap, Grundy};

/// `repeats` lists, in rising order, the sizes that have the value of a smaller one.
fn grundy(repeats: &[(u64, Grundy)], heap: u64) -> Grundy {
    match repeats.binary_search_by_key(&heap, |&(size, _)| size) {
        Ok(index) => repeats[index].1,
        Err(repeats_below) => Grundy(heap - repeats_below as u64),
    }
}

fn main() {
    input! { n: usize, m: usize, heaps: [u64; n], bans: [(u64, u64); m] }
    let mut repeats = Vec::new();
    let mut sizes_worth = SeededMap::default();
    for (size, bans) in &bans.into_iter().sorted().chunk_by(|&(size, _)| size) {
        let barred = bans.map(|(_, take)| grundy(&repeats, size - take)).sorted();
        let is_out_of_reach =
            |(count, value): &(usize, Grundy)| count == sizes_worth.get(value).unwrap_or(&1);
        if let Some((count, value)) = barred.dedup_with_count().find(is_out_of_reach) {
            repeats.push((size, value));
            sizes_worth.insert(value, count + 1);
        }
    }
    let total: Grundy = heaps.iter().map(|&heap| grundy(&repeats, heap)).sum();
    println!("{}", total.outcome().pick("Takahashi", "Aoki"));
}
