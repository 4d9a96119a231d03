//! The slow, obviously right solution. Replace this game of Nim with the problem's rules.

use proconio::input;
use rustc_hash::FxHashMap;

/// Whether the player to move wins: some move leaves the other player a lost position.
fn wins(heaps: Vec<u64>, known: &mut FxHashMap<Vec<u64>, bool>) -> bool {
    if let Some(&answer) = known.get(&heaps) {
        return answer;
    }
    let answer = (0..heaps.len()).any(|i| {
        (0..heaps[i]).any(|left| {
            let mut next = heaps.clone();
            next[i] = left;
            !wins(next, known)
        })
    });
    known.insert(heaps, answer);
    answer
}

fn main() {
    input! { n: usize, heaps: [u64; n] }
    let first_wins = wins(heaps, &mut FxHashMap::default());
    println!("{}", if first_wins { "First" } else { "Second" });
}
