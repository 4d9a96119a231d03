use proconio::input;
use snippets::math::{gcd, Sieve};
use snippets::{solve::OutcomeSolver, Play};

fn main() {
    input! { numbers: [u64] }
    let sieve = Sieve::new(100_000);
    for (case, n) in (1..).zip(numbers) {
        let primes = primes_of(n, &sieve);
        let mut solver = OutcomeSolver::new(Play::Normal, |&n: &u64, moves| {
            let digit_sum = n
                .to_string()
                .bytes()
                .map(|digit| u64::from(digit - b'0'))
                .sum();
            if digit_sum != 1 && !sieve.is_prime(digit_sum) {
                for &prime in primes.iter().filter(|&prime| n % prime == 0) {
                    moves.to(without(n, prime));
                }
            }
        });
        println!(
            "Case #{case}: {}",
            solver.outcome(n).pick("Laurence", "Seymour")
        );
    }
}

fn without(n: u64, prime: u64) -> u64 {
    if n % prime == 0 {
        without(n / prime, prime)
    } else {
        n
    }
}

/// The sieve reaches the cube root of `n`, so at most two primes lie beyond it.
fn primes_of(n: u64, sieve: &Sieve) -> Vec<u64> {
    let mut primes = Vec::from_iter(
        sieve
            .primes()
            .iter()
            .copied()
            .filter(|prime| n % prime == 0),
    );
    let rest = primes.iter().copied().fold(n, without);
    if rest > 1 {
        let prime = if is_prime(rest) { rest } else { divisor(rest) };
        primes.push(prime);
        primes.extend((prime < rest).then_some(rest / prime));
    }
    primes
}

fn product(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

/// Miller-Rabin, for an odd `n` above the bases. These make it exact up to 3·10^18.
fn is_prime(n: u64) -> bool {
    let twos = (n - 1).trailing_zeros();
    [2, 3, 5, 7, 11, 13, 17, 19, 23].into_iter().all(|base| {
        let power = |exponent: u64| {
            (0..=exponent.ilog2()).rev().fold(1, |power, bit| {
                product(
                    product(power, power, n),
                    if exponent >> bit & 1 == 1 { base } else { 1 },
                    n,
                )
            })
        };
        power((n - 1) >> twos) == 1
            || (1..=twos).any(|halvings| power((n - 1) >> halvings) == n - 1)
    })
}

/// A proper divisor of the composite `n`, by Pollard's rho method.
fn divisor(n: u64) -> u64 {
    let attempt = |shift: u64| {
        let step = |x| (product(x, x, n) + shift) % n;
        let (mut slow, mut fast, mut common) = (2, 2, 1);
        while common == 1 {
            (slow, fast) = (step(slow), step(step(fast)));
            common = gcd(slow.abs_diff(fast), n);
        }
        common
    };
    (1..n).map(attempt).find(|&common| common < n).unwrap()
}
