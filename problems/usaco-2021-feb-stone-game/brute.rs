use proconio::input;
use rustc_hash::FxHashMap;

/// The heaps, and what the last move took.
type Position = (Vec<usize>, usize);

fn moves((heaps, last): &Position) -> Vec<Position> {
    let mut all = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        for take in (*last..=heap).step_by(*last) {
            let mut next = heaps.clone();
            next[index] -= take;
            next.sort_unstable();
            all.push((next, take));
        }
    }
    all
}

fn loses(position: Position, memo: &mut FxHashMap<Position, bool>) -> bool {
    if !memo.contains_key(&position) {
        let is_lost = !moves(&position)
            .into_iter()
            .rev()
            .any(|next| loses(next, memo));
        memo.insert(position.clone(), is_lost);
    }
    memo[&position]
}

fn main() {
    input! { heaps: [usize] }
    let mut memo = FxHashMap::default();
    let winning = moves(&(heaps, 1))
        .into_iter()
        .filter(|next| loses(next.clone(), &mut memo));
    println!("{}", winning.count());
}
