//! Primes, factors and divisors.

/// The primes up to a limit, with the least prime factor of each number: 4 bytes a number.
///
/// A query takes O(log n) up to the limit. Beyond it, up to its square, it divides by each prime.
/// A query panics on a larger number, and on the factors of 0.
///
/// ```
/// let sieve = snippets::math::Sieve::new(100);
/// assert_eq!(sieve.prime_factors(360), [2, 2, 2, 3, 3, 5]);
/// assert_eq!(sieve.divisors(12), [1, 2, 3, 4, 6, 12]);
/// ```
#[derive(Clone, Debug)]
pub struct Sieve {
    least_factors: Vec<u32>,
    primes: Vec<u64>,
}

impl Sieve {
    /// Sieves `0..=limit`. O(limit).
    pub fn new(limit: u32) -> Self {
        let mut least_factors = vec![0; limit as usize + 1];
        let mut primes = Vec::new();
        for n in 2..=limit {
            if least_factors[n as usize] == 0 {
                least_factors[n as usize] = n;
                primes.push(u64::from(n));
            }
            let largest = u64::from(least_factors[n as usize].min(limit / n));
            for &prime in primes.iter().take_while(|&&prime| prime <= largest) {
                least_factors[n as usize * prime as usize] = prime as u32;
            }
        }
        Self {
            least_factors,
            primes,
        }
    }

    /// The primes up to the limit, in order.
    pub fn primes(&self) -> &[u64] {
        &self.primes
    }

    /// Whether `n` is prime.
    #[track_caller]
    pub fn is_prime(&self, n: u64) -> bool {
        n >= 2 && self.least_factor(n) == n
    }

    /// The primes whose product is `n`, in order and with repeats.
    #[track_caller]
    pub fn prime_factors(&self, mut n: u64) -> Vec<u64> {
        assert!(n != 0, "0 has no factorisation");
        let mut factors = Vec::new();
        while n > 1 {
            let prime = self.least_factor(n);
            factors.push(prime);
            n /= prime;
        }
        factors
    }

    /// Each prime that divides `n`, in order, with its exponent.
    #[track_caller]
    pub fn factorise(&self, n: u64) -> Vec<(u64, u32)> {
        let mut powers: Vec<(u64, u32)> = Vec::new();
        for prime in self.prime_factors(n) {
            match powers.last_mut() {
                Some((last, exponent)) if *last == prime => *exponent += 1,
                _ => powers.push((prime, 1)),
            }
        }
        powers
    }

    /// The divisors of `n`, in order, from 1 to `n`.
    #[track_caller]
    pub fn divisors(&self, n: u64) -> Vec<u64> {
        let mut divisors = vec![1];
        for (prime, exponent) in self.factorise(n) {
            for earlier in 0..divisors.len() * exponent as usize {
                divisors.push(divisors[earlier] * prime);
            }
        }
        divisors.sort_unstable();
        divisors
    }

    #[track_caller]
    fn least_factor(&self, n: u64) -> u64 {
        let limit = self.least_factors.len() as u64 - 1;
        if n <= limit {
            return self.least_factors[n as usize].into();
        }
        assert!(
            n <= limit * limit,
            "{n} is past the square of the sieve's limit, {limit}"
        );
        let primes = self.primes.iter().copied();
        let mut candidates = primes.take_while(|prime| prime * prime <= n);
        candidates.find(|prime| n % prime == 0).unwrap_or(n)
    }
}
