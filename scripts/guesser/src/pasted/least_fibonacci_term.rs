/// The last term when `n` is written greedily as a sum of Fibonacci numbers.
pub(crate) fn least_fibonacci_term(mut n: u64) -> u64 {
    loop {
        let term = fibonacci().take_while(|&term| term <= n).last();
        match term {
            Some(term) if term < n => n -= term,
            _ => return n,
        }
    }
}
