use proconio::input;
use rustc_hash::FxHashMap;

type Heaps = Vec<(u32, u32)>;

fn wins(mut heaps: Heaps, memo: &mut FxHashMap<Heaps, bool>) -> bool {
    heaps.sort_unstable();
    if let Some(&known) = memo.get(&heaps) {
        return known;
    }
    let won = heaps.iter().enumerate().any(|(index, &(white, blue))| {
        let added = (white > 0).then(|| (white - 1, blue + white));
        let taken = (1..=blue / 2).map(|take| (white, blue - take));
        taken.chain(added).any(|heap| {
            let mut next = heaps.clone();
            next[index] = heap;
            !wins(next, memo)
        })
    });
    memo.insert(heaps, won);
    won
}

fn main() {
    input! { n: usize, whites: [u32; n], blues: [u32; n] }
    let won = wins(
        whites.into_iter().zip(blues).collect(),
        &mut FxHashMap::default(),
    );
    println!("{}", if won { "First" } else { "Second" });
}
