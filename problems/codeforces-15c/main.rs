use proconio::input;
use snippets::{games::nim, Grundy};

fn main() {
    input! { quarries: [(u64, u64)] }
    let total: Grundy = quarries
        .into_iter()
        .map(|(first, count)| nim::range_grundy(first..first + count))
        .sum();
    println!("{}", total.outcome().pick("tolik", "bolik"));
}
