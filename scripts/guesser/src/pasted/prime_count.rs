/// The number of primes up to `n`, in O(n^(3/4)). For many small `n`, sieve once instead.
pub(crate) fn prime_count(n: u64) -> u64 {
    let n = n.max(1) as usize;
    let root = (1..).take_while(|&root| root <= n / root).count();
    // What is left of 2..=i and of 2..=n / i, as the multiples of each prime are struck out.
    let mut low: Vec<usize> = (0..=root).map(|i| i.max(1) - 1).collect();
    let mut high: Vec<usize> = (0..=root).map(|i| n / i.max(1) - 1).collect();
    for p in 2..=root {
        let smaller = low[p - 1];
        if low[p] == smaller {
            continue;
        }
        for i in 1..=root.min(n / (p * p)) {
            let part = high.get(i * p).copied();
            high[i] -= part.unwrap_or_else(|| low[n / (i * p)]) - smaller;
        }
        for i in (p * p..=root).rev() {
            low[i] -= low[i / p] - smaller;
        }
    }
    high[1] as u64
}
