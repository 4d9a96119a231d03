use proconio::input;
use snippets::{games::nim, math::Sieve};

fn main() {
    input! { numbers: [u64] }
    let sieve = Sieve::new(100_000);
    // A number is a heap of its prime factors: a move removes any of them.
    let heaps = numbers.iter().map(|&n| sieve.prime_factors(n).len() as u64);
    println!("{}", nim::outcome(heaps).pick("Anna", "Bruno"));
}
