use itertools::Itertools;
use rustc_hash::FxHashMap;
use snippets::generate::{print_line, print_lines, Generator};

const MOST: u64 = 1_000_000_000_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let (n, m): (usize, usize) = (random.count(1..=200_000), random.count(1..=200_000));
    // The Grundy values are chosen first, as Nim heaps. Each ban can lower a value by 1.
    let twins = random.in_turn(&[0, n / 4, (n - 1) / 2]);
    let values = random.heaps(n - 2 * twins, 1..=MOST - 200_000);
    // Bans with few targets often bar all the sizes of one value.
    let few = random.in_turn(&[1, m.div_ceil(100), m.div_ceil(4)]);
    let targets = random.values(few, 0..=MOST);
    let sizes = [values.clone(), random.values(m, 1..=MOST)].concat();
    let (mut bans, mut last) = (Vec::new(), 0);
    for _ in 0..m {
        let (size, target) = (random.pick(&sizes), random.pick(&targets));
        let take = if target < size {
            size - target
        } else {
            random.edgy(1..=size)
        };
        bans.push((size, take));
        // A heap that is cut off from a size, and from the first to repeat that size's value.
        if target < last && last < size && random.chance(0.3) {
            bans.push((size, size - last));
        }
        last = size;
    }
    let bans = bans.into_iter().unique().take(m).collect_vec();

    let repeats = repeats(&bans);
    let values_before = (0..)
        .zip(&repeats)
        .map(|(index, (size, _))| size - index)
        .collect_vec();
    let first_worth = |value| value + values_before.partition_point(|&count| count <= value) as u64;
    let mut heaps = values.into_iter().map(first_worth).collect_vec();
    // Twins cancel: a size that repeats a value, and the first heap that has it.
    let worthless = repeats.iter().find(|&&(_, value)| value == 0);
    for _ in 0..twins {
        heaps.extend(match repeats.get(random.range(0..=repeats.len())) {
            Some(&(size, 0)) => [size, worthless.unwrap().0],
            Some(&(size, value)) => [size, first_worth(value)],
            None => [random.pick(&sizes); 2],
        });
    }
    random.shuffle(&mut heaps);
    print_line([n, bans.len()]);
    print_line(heaps);
    print_lines(bans.iter().map(|(size, take)| format!("{size} {take}")));
}

/// The sizes that have the value of a smaller one, in rising order, with that value.
fn repeats(bans: &[(u64, u64)]) -> Vec<(u64, u64)> {
    let mut repeats: Vec<(u64, u64)> = Vec::new();
    let mut sizes_worth = FxHashMap::default();
    for (size, bans) in &bans.iter().sorted().chunk_by(|ban| ban.0) {
        let value = |heap| match repeats.binary_search_by_key(&heap, |&(size, _)| size) {
            Ok(index) => repeats[index].1,
            Err(below) => heap - below as u64,
        };
        let barred = bans.map(|ban| value(size - ban.1)).sorted();
        let is_out_of_reach =
            |(count, value): &(usize, u64)| count == sizes_worth.get(value).unwrap_or(&1);
        if let Some((count, value)) = barred.dedup_with_count().find(is_out_of_reach) {
            repeats.push((size, value));
            sizes_worth.insert(value, count + 1);
        }
    }
    repeats
}
