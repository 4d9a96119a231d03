use std::collections::HashMap;

use itertools::iproduct;
use proconio::input;

/// The mover's limit comes first.
type Position = ([u32; 2], Vec<u32>);

fn wins(position: Position, known: &mut HashMap<Position, bool>) -> bool {
    if let Some(&result) = known.get(&position) {
        return result;
    }
    let ([limit, other], heaps) = &position;
    let result = iproduct!(0..heaps.len(), 1..=*limit)
        .filter(|&(heap, take)| take <= heaps[heap])
        .any(|(heap, take)| {
            let mut next = heaps.clone();
            next[heap] -= take;
            next.sort();
            !wins(([*other, *limit], next), known)
        });
    known.insert(position, result);
    result
}

fn main() {
    input! { n: usize, hers: u32, his: u32, heaps: [u32; n] }
    let result = wins(([hers, his], heaps), &mut HashMap::new());
    println!("{}", if result { "Hanako" } else { "Jiro" });
}
