use proconio::input;
use snippets::games::subtraction::Subtraction;

fn main() {
    input! { n: usize, least: u64, most: u64, heaps: [u64; n] }
    let outcome = Subtraction::range(least..=most).outcome(heaps);
    println!("{}", outcome.pick("First", "Second"));
}
