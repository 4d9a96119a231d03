use proconio::input;
use snippets::{math::Sieve, solve::GrundySolver};
use std::collections::BTreeMap;

fn main() {
    input! { numbers: [u64] }
    let sieve = Sieve::new(31_623);
    // For each prime, bit `e - 1` says that some number has it with the exponent `e`.
    let mut exponents = BTreeMap::new();
    for (prime, exponent) in numbers
        .into_iter()
        .flat_map(|number| sieve.factorise(number))
    {
        *exponents.entry(prime).or_insert(0) |= 1 << (exponent - 1);
    }
    let mut solver = GrundySolver::new(|&set: &u32, moves| {
        for k in 1..=u32::BITS - set.leading_zeros() {
            let below = set % (1 << (k - 1));
            moves.to((set >> k) | below);
        }
    });
    let sum = solver.sum(exponents.into_values());
    println!("{}", sum.outcome().pick("Mojtaba", "Arpa"));
}
