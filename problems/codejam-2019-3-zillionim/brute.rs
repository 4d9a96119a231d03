//! No search can try 10^12 moves. This one tries two for each move's length in a row, and works
//! out the values of rows from those.

use std::collections::HashMap;

use proconio::input_interactive;

const TAKEN: i64 = 10_000_000_000;

/// The lengths that the moves leave on each side.
fn splits(length: i64) -> Vec<(i64, i64)> {
    let left = length - TAKEN;
    let starts = [0, (length % TAKEN + TAKEN) / 2].into_iter();
    let befores = starts.flat_map(|start| (start..=left).step_by(TAKEN as usize));
    befores.map(|before| (before, left - before)).collect()
}

fn value(length: i64, known: &mut HashMap<i64, u32>) -> u32 {
    let rounded = length - length % TAKEN;
    if !known.contains_key(&rounded) {
        let options = splits(rounded).into_iter();
        let set = options.fold(0u64, |set, (a, b)| {
            set | 1 << (value(a, known) ^ value(b, known))
        });
        known.insert(rounded, set.trailing_ones());
    }
    known[&rounded]
}

fn main() {
    input_interactive! { games: usize, _wins_needed: usize }
    let mut known = HashMap::new();
    for _ in 0..games {
        // The first coins of the moves so far, between two that stand for the ends.
        let mut taken = vec![1 - TAKEN, 100 * TAKEN + 1];
        loop {
            input_interactive! { reply: i64 }
            if reply < 0 {
                break;
            }
            taken.push(reply);
            taken.sort();
            let (mut total, mut moves) = (0, Vec::new());
            for ends in taken.windows(2) {
                let (start, length) = (ends[0] + TAKEN, ends[1] - ends[0] - TAKEN);
                total ^= value(length, &mut known);
                for (a, b) in splits(length) {
                    let [row, left, right] = [length, a, b].map(|part| value(part, &mut known));
                    moves.push((row ^ left ^ right, start + a));
                }
            }
            let (_, first) = moves
                .iter()
                .find(|(change, _)| *change == total)
                .unwrap_or(&moves[0]);
            println!("{first}");
            taken.push(*first);
        }
    }
}
