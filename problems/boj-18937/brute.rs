use itertools::{iproduct, Itertools};
use proconio::input;
use rustc_hash::FxHashMap;

const NAMES: [&str; 2] = ["Whiteking", "Blackking"];

fn main() {
    input! { lengths: [u64], starter: String }
    let rows = lengths
        .iter()
        .map(|&length| (0..length).flat_map(|black| (0..black).map(move |white| [white, black])));
    let start = (
        Vec::from_iter(lengths.iter().map(|length| [0, length - 1])),
        usize::from(starter == NAMES[1]),
    );
    // Play can repeat, so sweep the positions until the start has a winner.
    let mut winners: FxHashMap<(Vec<[u64; 2]>, usize), usize> = FxHashMap::default();
    while !winners.contains_key(&start) {
        for (stones, mover) in iproduct!(rows.clone().multi_cartesian_product(), 0..2) {
            let mut results = Vec::new();
            for (row, &[white, black]) in stones.iter().enumerate() {
                let cells = [0..black, white + 1..lengths[row]][mover].clone();
                for cell in cells.filter(|&cell| cell != stones[row][mover]) {
                    let mut next = stones.clone();
                    next[row][mover] = cell;
                    results.push(winners.get(&(next, 1 - mover)).copied());
                }
            }
            if results.contains(&Some(mover)) {
                winners.insert((stones, mover), mover);
            } else if !results.contains(&None) {
                winners.insert((stones, mover), 1 - mover);
            }
        }
    }
    println!("{}", NAMES[winners[&start]]);
}
