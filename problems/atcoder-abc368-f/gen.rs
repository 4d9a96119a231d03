use snippets::generate::{print_line, Generator};
use snippets::{math::Sieve, Grundy};

fn main() {
    let mut random = Generator::from_args();
    let sieve = Sieve::new(100_000);
    let grundy = |number| Grundy(sieve.prime_factors(number).len() as u64);
    let n = random.count(1..=100_000);
    print_line([n]);
    print_line(random.heaps_by(n, 2..=100_000, grundy));
}
