use snippets::generate::{print_line, Generator};
use snippets::math::{isqrt, Sieve};

const MOST: u64 = 10u64.pow(15);

fn main() {
    let mut random = Generator::from_args();
    let cases = random.count(1..=100);
    // The game only starts to branch at numbers with several primes.
    let top = *random
        .scale(2..=MOST)
        .end()
        .max(&(100 * u64::from(random.size())));
    let sieve = Sieve::new(10_000);
    let prime_up_to = |n: u64| (2..=n).rev().find(|&n| sieve.is_prime(n)).unwrap();
    print_line([cases]);
    for _ in 0..cases {
        let large = prime_up_to(random.range(2..=isqrt(top)));
        let n = match random.range(0..8) {
            0 => large * large,
            1 | 2 => large * prime_up_to(random.range(2..=isqrt(top))),
            3 => 10u64.pow(random.range(1..=top.ilog10())),
            // As many primes as fit, some of them repeated.
            4 | 5 => sieve.primes()[..15].iter().fold(1, |n, prime| {
                let power = prime.pow(random.pick(&[1, 1, 1, 2]));
                if n <= top / power {
                    n * power
                } else {
                    n
                }
            }),
            _ => random.edgy(2..=top),
        };
        print_line([n]);
    }
}
