use proconio::input;
use snippets::{math::mex, Grundy};

fn value(heap: u64, k: u64) -> u64 {
    match heap {
        0 => 0,
        1 | 3 => mex([value(heap - 1, k)]),
        _ if heap % 2 == 1 => 0,
        _ => mex([value(heap - 1, k), k % 2 * value(heap / 2, k)]),
    }
}

fn main() {
    input! { n: usize, k: u64, heaps: [u64; n] }
    let total: Grundy = heaps.iter().map(|&heap| Grundy(value(heap, k))).sum();
    println!("{}", total.outcome().pick("Kevin", "Nicky"));
}
