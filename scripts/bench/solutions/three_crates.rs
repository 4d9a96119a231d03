use itertools::Itertools;
use proconio::input;
use rustc_hash::FxHashMap;

fn main() {
    input! { n: usize, values: [u64; n] }
    let mut gaps = FxHashMap::default();
    for (low, high) in values.iter().sorted().tuple_windows() {
        *gaps.entry(high - low).or_insert(0) += 1;
    }
    println!("{}", gaps.iter().sorted().map(|(gap, count)| format!("{gap}:{count}")).join(" "));
}
