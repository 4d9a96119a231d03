/// The exponent of each prime factor of `n`, in O(n^(1/3)).
pub(crate) fn prime_exponents(mut n: u64) -> Vec<u64> {
    let mut exponents = Vec::new();
    let mut divisor = 2;
    while divisor <= 37 || divisor * divisor <= n / divisor {
        let mut exponent = 0;
        while n > 1 && n % divisor == 0 {
            (n, exponent) = (n / divisor, exponent + 1);
        }
        exponents.extend((exponent > 0).then_some(exponent));
        divisor += 1 + divisor % 2;
    }
    // At most two primes are left. With these bases, Miller and Rabin's test is exact.
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(n)) as u64;
    let passes = |&base: &u64| {
        let twos = (n - 1).trailing_zeros();
        let mut power = 1;
        for bit in (twos..=n.ilog2()).rev() {
            power = times(
                times(power, power),
                if (n >> bit) & 1 == 1 { base } else { 1 },
            );
        }
        let squares = std::iter::successors(Some(power), |&x| Some(times(x, x)));
        power == 1 || squares.take(twos as usize).any(|x| x == n - 1)
    };
    let bases = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    let bases = &bases[..if n < 1_373_653 { 2 } else { 12 }];
    let root = (n as f64).sqrt().round() as u64;
    exponents.extend_from_slice(match n {
        0 | 1 => &[],
        _ if bases.iter().all(passes) => &[1],
        _ if root.wrapping_mul(root) == n => &[2],
        _ => &[1, 1],
    });
    exponents
}
