use itertools::Itertools;
use snippets::generate::{print_line, print_lines, Generator};

const MOST: u64 = 1_000_000_000_000_000_000;

fn main() {
    let mut random = Generator::from_args();
    let (n, m): (usize, usize) = (random.count(1..=200_000), random.count(1..=200_000));
    // Size 1 is stuck once it may not move to 0. Further bans of that move then change no value,
    // and each heap plays as a Nim heap one smaller.
    let is_shifted_nim = random.chance(0.3);
    let mut heaps = Vec::from_iter(random.heaps(n, 0..=MOST - 1).iter().map(|heap| heap + 1));
    if random.chance(0.2) {
        random.pair_up(&mut heaps);
    }
    // Bans with few targets often bar all the sizes of one value.
    let sizes = [heaps.clone(), random.values(m, 1..=MOST)].concat();
    let targets = if is_shifted_nim {
        vec![0]
    } else {
        random.values(m.div_ceil(4), 0..=MOST)
    };
    let ban = |_| {
        let (size, target) = (random.pick(&sizes), random.pick(&targets));
        (
            size,
            if target < size {
                size - target
            } else {
                random.edgy(1..=size)
            },
        )
    };
    let first = is_shifted_nim.then_some((1, 1));
    let bans = first
        .into_iter()
        .chain((0..m).map(ban))
        .unique()
        .take(m)
        .collect_vec();
    print_line([n, bans.len()]);
    print_line(heaps);
    print_lines(bans.iter().map(|(size, take)| format!("{size} {take}")));
}
