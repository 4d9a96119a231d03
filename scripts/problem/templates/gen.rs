//! Prints one random input: `gen SEED SIZE`. SIZE runs from 1 (tiny) to 100 (the largest allowed).

use itertools::Itertools;
use snippets::math::random::Rng;

fn main() {
    let args = std::env::args()
        .skip(1)
        .map(|arg| arg.parse::<u64>().unwrap());
    let (seed, size) = args.collect_tuple().expect("usage: gen SEED SIZE");
    let mut rng = Rng::new(seed);
    // Grows by a fixed factor with each size, so that many sizes suit the brute force.
    let up_to = |limit: u64| 2.max((limit as f64).powf(size as f64 / 100.0).round() as u64);

    // Replace this with the problem's input format and limits.
    let most_heaps = up_to(100_000);
    let n = if size == 100 {
        most_heaps
    } else {
        rng.range(1..=most_heaps)
    };
    println!("{n}");
    println!(
        "{}",
        (0..n)
            .map(|_| rng.range(1..=up_to(1_000_000_000)))
            .join(" ")
    );
}
