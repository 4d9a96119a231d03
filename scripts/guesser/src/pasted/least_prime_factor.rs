/// The least prime that divides `n`, or `n` itself below 2. It takes up to `sqrt(n)` steps.
pub(crate) fn least_prime_factor(n: u64) -> u64 {
    let mut divisors = (2..).take_while(|&divisor| divisor <= n / divisor);
    divisors.find(|&divisor| n % divisor == 0).unwrap_or(n)
}
