use itertools::Itertools;
use proconio::{input, marker::Usize1};
use rustc_hash::FxHashMap;

/// `targets` has, for each vertex, where its presents go.
fn wins(
    presents: Vec<u32>,
    targets: &[Option<usize>],
    memo: &mut FxHashMap<Vec<u32>, bool>,
) -> bool {
    if let Some(&known) = memo.get(&presents) {
        return known;
    }
    let mut steps = (0..presents.len()).filter_map(|from| Some((from, targets[from]?)));
    let won = steps.any(|(from, to)| {
        (1..=presents[from]).rev().any(|moved| {
            let mut next = presents.clone();
            next[from] -= moved;
            // Presents that can never move again are forgotten.
            next[to] += targets[to].map_or(0, |_| moved);
            !wins(next, targets, memo)
        })
    });
    memo.insert(presents, won);
    won
}

fn main() {
    input! { n: usize, k: usize, edges: [(Usize1, Usize1); n - 1], presents: [u32; n] }
    let mut results = (0..n).map(|root| {
        let mut parents = vec![None; n];
        let both_ways = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        for (a, b) in both_ways.cycle().take(2 * n * n) {
            if (a == root || parents[a].is_some()) && b != root {
                parents[b].get_or_insert(a);
            }
        }
        let targets = Vec::from_iter((0..n).map(|from| (0..k).try_fold(from, |at, _| parents[at])));
        u8::from(wins(presents.clone(), &targets, &mut FxHashMap::default()))
    });
    println!("{}", results.join(" "));
}
