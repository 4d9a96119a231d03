//! In a random game A can win at once on nearly every turn. These games pass through a position
//! with short runs and few threats, and go on with care.

use itertools::Itertools;
use snippets::generate::{print_line, Generator};

/// `1..=n` in an order of use. The last `free` lie in runs of at most `longest`, and the first are
/// those that border on the runs.
fn order(random: &mut Generator, n: usize, free: usize, longest: usize) -> Vec<usize> {
    let (mut late, mut next) = (Vec::new(), 1);
    while late.len() < free && next <= n {
        let any = random.range(1..=longest);
        let length = random.pick(&[2, any]).min(free - late.len());
        late.extend(next..(next + length).min(n + 1));
        next += length + 1;
    }
    let mut early = (1..=n)
        .filter(|member| !late.contains(member))
        .collect_vec();
    early.sort_by_key(|&member| member >= next);
    random.shuffle(&mut late);
    [early, late].concat()
}

/// How much the moves so far help A: many points for a finished pair, and one for each threat.
fn danger(record: &[(usize, usize)], n: usize) -> usize {
    let (mut tiles, mut cells) = ((2u64 << n) - 2, (2u64 << n) - 2);
    for (tile, cell) in record {
        (tiles, cells) = (tiles ^ 1 << tile, cells ^ 1 << cell);
    }
    let is_threat = |(tile, cell): &&(usize, usize)| {
        tiles >> (tile - 1) & 5 != 0 && cells >> (cell - 1) & 5 != 0
    };
    let (last, earlier) = record.split_last().unwrap();
    let is_pair =
        |other: &(usize, usize)| last.0.abs_diff(other.0) == 1 && last.1.abs_diff(other.1) == 1;
    record.iter().filter(is_threat).count() + n * usize::from(earlier.iter().any(is_pair))
}

fn game(random: &mut Generator, n: usize) -> Vec<(usize, usize)> {
    let free = random.range(n / 4..=n * 2 / 3);
    let longest = random.pick(&[2, 2, 3, 5, 12]);
    let (mut tiles, cells) = (order(random, n, free, longest), order(random, n, free, 2));
    // A tile beside an unused one goes on a cell that is beside no empty one.
    tiles[..n - free].reverse();
    let mut record = tiles.into_iter().zip(cells).collect_vec();
    random.shuffle(&mut record[..n - free]);
    let care = random.pick(&[1, 10, 30]);
    for turn in n - free..n {
        let options = (0..care).map(|_| {
            let (mut other, tile, cell) =
                (record.clone(), random.range(turn..n), random.range(turn..n));
            (other[turn].0, other[tile].0) = (other[tile].0, other[turn].0);
            (other[turn].1, other[cell].1) = (other[cell].1, other[turn].1);
            other
        });
        record = options
            .min_by_key(|other| danger(&other[..=turn], n))
            .unwrap();
    }
    record
}

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=100);
    print_line([cases]);
    for _ in 0..cases {
        let n = random.count(4..=50) - usize::from(random.is_largest() && random.chance(0.5));
        print_line([n]);
        let is_swapped = random.chance(0.5);
        for (a, b) in game(&mut random, n) {
            print_line(if is_swapped { [b, a] } else { [a, b] });
        }
    }
}
