//! Fibonacci numbers, and numbers written as sums of them.

/// 1, 2, 3, 5, 8, ...: the 92 distinct positive Fibonacci numbers that fit `u64`.
pub fn fibonacci_numbers() -> &'static [u64] {
    static NUMBERS: [u64; 92] = {
        let mut numbers = [1; 92];
        numbers[1] = 2;
        let mut index = 2;
        while index < numbers.len() {
            numbers[index] = numbers[index - 1] + numbers[index - 2];
            index += 1;
        }
        numbers
    };
    &NUMBERS
}

/// The Zeckendorf digits of `n`: bit `i` says whether `fibonacci_numbers()[i]` is a term of
/// [`zeckendorf`]. O(1): 92 steps.
///
/// ```
/// assert_eq!(snippets::math::zeckendorf_digits(20), 0b101010);
/// ```
pub fn zeckendorf_digits(mut n: u64) -> u128 {
    fibonacci_numbers().iter().rev().fold(0, |digits, &term| {
        let fits = term <= n;
        if fits {
            n -= term;
        }
        digits << 1 | u128::from(fits)
    })
}

/// The one way to write `n` as a sum of Fibonacci numbers that are not neighbours, largest first.
///
/// ```
/// assert_eq!(snippets::math::zeckendorf(20), [13, 5, 2]);
/// ```
pub fn zeckendorf(n: u64) -> Vec<u64> {
    let digits = zeckendorf_digits(n);
    let terms = fibonacci_numbers().iter().enumerate().rev();
    terms
        .filter_map(|(place, &term)| (digits >> place & 1 == 1).then_some(term))
        .collect()
}
