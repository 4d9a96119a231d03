use itertools::Itertools;
use proconio::{input, is_stdin_empty};
use snippets::math::{walsh_hadamard, Mod1000000007 as Mod, Sieve};

fn main() {
    let sieve = Sieve::new(50_000);
    while !is_stdin_empty() {
        input! { n: u64, m: u64 }
        let length = (m + 1).next_power_of_two();
        let is_allowed = |size| size <= m && sieve.is_prime(size);
        let mut points = Vec::from_iter((0..length).map(|size| i64::from(is_allowed(size))));
        walsh_hadamard(&mut points);
        points.sort_unstable();
        let alike = points.into_iter().dedup_with_count();
        let total: Mod = alike
            .map(|(count, point)| Mod::new(point).pow(n) * count)
            .sum();
        println!("{}", total / length);
    }
}
