use itertools::Itertools;
use proconio::input;
use snippets::math::XorBasis;

fn main() {
    input! { k: usize, heaps: [u64; k] }
    let mut kept = XorBasis::new();
    let thrown = heaps
        .into_iter()
        .sorted()
        .rev()
        .filter(|&heap| !kept.insert(heap));
    println!("{}", thrown.sum::<u64>());
}
