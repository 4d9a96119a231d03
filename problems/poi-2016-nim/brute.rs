use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, d: usize, heaps: [u32; n] }
    let choices = heaps.into_iter().powerset().filter(|kept| {
        let nim_sum = kept.iter().fold(0, |sum, heap| sum ^ heap);
        !kept.is_empty() && (n - kept.len()) % d == 0 && nim_sum == 0
    });
    println!("{}", choices.count());
}
