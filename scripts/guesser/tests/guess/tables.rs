//! Functions that the guesser must recover, each written without its help.

pub(crate) struct Known {
    pub name: &'static str,
    pub arity: usize,
    /// The range of each argument in the table.
    pub range: (u64, u64),
    pub value: fn(&[u64]) -> i128,
    /// Arguments up to this, far beyond the table, are compared too.
    pub far: u64,
}

/// The arity of a function of a list of any length.
pub(crate) const LISTS: usize = 0;

const HUGE: u64 = 1_000_000_000_000_000_000;

fn one(name: &'static str, range: (u64, u64), far: u64, value: fn(&[u64]) -> i128) -> Known {
    Known {
        name,
        arity: 1,
        range,
        value,
        far,
    }
}

fn many(name: &'static str, arity: usize, range: (u64, u64), value: fn(&[u64]) -> i128) -> Known {
    Known {
        name,
        arity,
        range,
        value,
        far: HUGE,
    }
}

fn prime_factors(mut n: u64) -> i128 {
    let (mut count, mut divisor) = (0, 2);
    while divisor * divisor <= n {
        if n.is_multiple_of(divisor) {
            (n, count) = (n / divisor, count + 1);
        } else {
            divisor += 1;
        }
    }
    count + i128::from(n > 1)
}

fn times_phi(n: u64) -> u64 {
    let n = u128::from(n);
    ((n + (5 * n * n).isqrt()) / 2) as u64
}

fn is_fibonacci(n: u64) -> bool {
    let square = 5 * u128::from(n).pow(2);
    [square + 4, square.saturating_sub(4)]
        .iter()
        .any(|x| x.isqrt().pow(2) == *x)
}

fn halve_or_step(n: u64) -> i128 {
    match n {
        0..=4 => [0, 1, 0, 1, 2][n as usize],
        _ if n % 2 == 1 => 0,
        _ => 1 + i128::from(halve_or_step(n / 2) == 1),
    }
}

fn take_half(n: u64) -> i128 {
    if n % 2 == 1 {
        take_half(n / 2)
    } else {
        (n / 2).into()
    }
}

fn take_third(n: u64) -> i128 {
    if n.is_multiple_of(3) {
        (n / 3).into()
    } else {
        take_third(n - n / 3 - 1)
    }
}

fn divide_by_2_to_9(n: u64) -> bool {
    n > 1 && (n <= 9 || divide_by_2_to_9(n.div_ceil(18)))
}

fn is_lost_at_three_times(n: u64) -> bool {
    let mut last = [2, 3, 4, 6];
    while last[0] < n {
        last = [last[1], last[2], last[3], last[3] + last[0]];
    }
    last[0] == n
}

fn take_coprime(n: u64) -> i128 {
    let least = (2..=n).find(|&divisor| n.is_multiple_of(divisor));
    match least {
        None => n.into(),
        Some(2) => 0,
        Some(least) => (2..=least).filter(|&k| prime_factors(k) == 1).count() as i128,
    }
}

fn one_two_k(n: u64, k: u64) -> bool {
    let rest = if k.is_multiple_of(3) { n % (k + 1) } else { n };
    rest % 3 != 0 || (k.is_multiple_of(3) && rest == k)
}

fn xor(items: impl Iterator<Item = u64>) -> u64 {
    items.fold(0, |total, x| total ^ x)
}

fn kayles(n: u64) -> i128 {
    match n {
        0 => 0,
        3 | 6 | 18 | 39 => 3,
        9 | 21 | 57 => 4,
        11 | 22 | 34 | 70 => 6,
        15 => 7,
        28 => 5,
        _ => [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7][n as usize % 12],
    }
}

fn scrambled(n: u64) -> i128 {
    ((n + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes() % 7).into()
}

fn wide(x: &[u64]) -> i128 {
    x[0].into()
}

#[rustfmt::skip]
pub(crate) fn known() -> Vec<Known> {
    vec![
        one("constant", (0, 40), HUGE, |_| 7),
        one("short period", (0, 20), HUGE, |x| [0, 1, 0, 1, 2, 3, 2][x[0] as usize % 7]),
        one("kayles", (0, 200), HUGE, |x| kayles(x[0])),
        one("long period", (0, 9000), HUGE, |x| scrambled(if x[0] < 900 { x[0] + 5000 } else { x[0] % 1777 })),
        one("stairs", (0, 100), HUGE, |x| wide(x) % 11 / 3),
        one("rising period", (0, 300), HUGE, |x| scrambled(x[0] % 19) + wide(x) / 19 * 5),
        one("late rise", (5, 300), HUGE, |x| scrambled(x[0] % 5) + wide(x) / 5 * 4 - 4),
        one("falling line", (0, 50), HUGE, |x| 500 - 3 * wide(x)),
        one("negative period", (0, 90), HUGE, |x| scrambled(x[0] % 20) - 3),
        one("lasker", (0, 100), HUGE, |x| if x[0] == 0 { 0 } else { wide(x) + [-1, 0, 0, 1][x[0] as usize % 4] }),
        one("three slopes", (1, 200), HUGE, |x| [wide(x) / 3, 2 * wide(x) + 1, 4][x[0] as usize % 3]),
        one("popcount", (0, 100), HUGE, |x| x[0].count_ones().into()),
        one("thue-morse", (0, 100), HUGE, |x| (x[0].count_ones() % 2).into()),
        one("ruler", (0, 100), HUGE, |x| 1 << (x[0] + 1).trailing_zeros()),
        one("twos", (1, 100), HUGE, |x| (x[0].trailing_zeros() + 1).into()),
        one("parity of twos", (1, 300), HUGE, |x| (x[0].trailing_zeros() % 2).into()),
        one("odd part", (1, 100), HUGE, |x| wide(x) >> x[0].trailing_zeros()),
        one("bit length", (0, 200), HUGE, |x| (64 - x[0].leading_zeros()).into()),
        one("mock turtles", (0, 100), HUGE, |x| 2 * wide(x) + i128::from(x[0].count_ones() % 2 == 0)),
        one("powers of two", (0, 200), HUGE, |x| (!x[0].is_power_of_two()).into()),
        one("odd powers", (1, 1000), HUGE, |x| (x[0] % 2 == 0 && !(x[0].is_power_of_two() && x[0].ilog2() % 2 == 1)).into()),
        one("prime factors", (1, 300), 1_000_000_000_000, |x| prime_factors(x[0])),
        one("primes", (0, 300), 1_000_000_000_000, |x| (prime_factors(x[0]) == 1).into()),
        one("take half", (0, 200), HUGE, |x| take_half(x[0])),
        one("halve or step", (0, 200), HUGE, |x| halve_or_step(x[0])),
        one("halve or step from 1", (1, 1000), HUGE, |x| halve_or_step(x[0])),
        one("mixed classes", (0, 400), HUGE, |x| [x[0].count_ones().into(), wide(x) / 3, 5][x[0] as usize % 3]),
        one("fibonacci set", (1, 200), HUGE, |x| (!is_fibonacci(x[0])).into()),
        one("fibonacci values", (0, 30), 85, |x| (0..x[0]).fold((1, 2), |(a, b), _| (b, a + b)).0),
        one("upper wythoff", (0, 100), HUGE, |x| wide(x) + i128::from(times_phi(x[0]))),
        one("lower wythoff set", (0, 300), HUGE, |x| (times_phi(times_phi(x[0] + 1) - x[0] - 1) != x[0]).into()),
        one("root two", (1, 200), HUGE, |x| (2 * wide(x).pow(2)).isqrt()),
        one("squares", (0, 300), HUGE, |x| (x[0].isqrt().pow(2) == x[0]).into()),
        one("quadratic", (0, 20), HUGE, |x| wide(x) * wide(x) + 3 * wide(x)),
        one("triangular root", (0, 100), HUGE, |x| ((8 * wide(x) + 1).isqrt() - 1) / 2),
        one("pronic root", (0, 200), HUGE, |x| (3 * wide(x) + 1).isqrt()),
        one("take a third", (0, 300), HUGE, |x| take_third(x[0])),
        one("geometric intervals", (1, 1000), HUGE, |x| divide_by_2_to_9(x[0]).into()),
        one("recurrence set", (2, 400), HUGE, |x| (!is_lost_at_three_times(x[0])).into()),
        one("coprime", (0, 300), 20_000, |x| take_coprime(x[0])),
        one("digit sum", (0, 1000), HUGE, |x| x[0].to_string().bytes().map(|digit| i128::from(digit - b'0')).sum()),
        many("one, two or k", 2, (3, 40), |x| one_two_k(x[0], x[1]).into()),
        many("two heaps", 2, (0, 60), |x| take_third(x[0]) ^ take_third(x[1])),
        many("product", 2, (0, 15), |x| wide(x) * i128::from(x[1]) / 2),
        many("nim", LISTS, (0, 5), |x| xor(x.iter().copied()).into()),
        many("bounded nim", LISTS, (0, 7), |x| xor(x.iter().map(|heap| heap % 3)).into()),
        many("misere lists", LISTS, (0, 5), |x| ((xor(x.iter().copied()) != 0) != x.iter().all(|&heap| heap < 2)).into()),
        many("least first", LISTS, (1, 6), |x| x.iter().any(|&heap| heap < x[0]).into()),
        many("leading ones", LISTS, (1, 6), |x| (x[..x.len() - 1].iter().take_while(|&&heap| heap == 1).count() % 2 == 0).into()),
        many("majority", LISTS, (1, 6), |x| x.iter().any(|&heap| 2 * i128::from(heap) > x.iter().map(|&other| i128::from(other)).sum()).into()),
        one("exponent of 3", (1, 300), HUGE, |x| (1..40).filter(|&k| x[0] % 3u64.pow(k) == 0).count() as i128),
        one("last digit", (1, 500), HUGE, |x| x[0].to_string().bytes().rfind(|&digit| digit != b'0').map_or(0, |digit| i128::from(digit - b'0'))),
        one("cube root", (0, 600), HUGE, |x| (0..20).rev().fold(0, |root: i128, bit| if (root + (1 << bit)).pow(3) <= wide(x) { root + (1 << bit) } else { root })),
        one("quarter squares", (0, 300), HUGE, |x| (4 * wide(x) + 1).isqrt()),
        many("either lost", 2, (0, 50), |x| x.iter().map(|heap| [0, 1, 0, 1, 1, 1, 1][*heap as usize % 7]).min().unwrap()),
        many("nimble", LISTS, (0, 5), |x| xor((0..).zip(x).map(|(place, coins)| place * (coins % 2))).into()),
        many("inversions", LISTS, (1, 5), |x| (0..x.len()).map(|at| x[..at].iter().filter(|&&y| y > x[at]).count() as i128).sum()),
        many("descents", LISTS, (1, 5), |x| (1..x.len()).filter(|&at| x[at - 1] > x[at]).count() as i128),
        many("greedy", LISTS, (1, 5), |x| x.iter().filter(|&y| Some(y) == x.iter().max()).count() as i128 % 2),
        many("mex", LISTS, (0, 5), |x| (0..).find(|y| !x.contains(y)).unwrap().into()),
        many("moore", LISTS, (0, 7), |x| (0..64).any(|bit| x.iter().filter(|&y| (y >> bit) & 1 == 1).count() % 3 != 0).into()),
        many("distinct", LISTS, (1, 5), |x| std::collections::BTreeSet::from_iter(x).len() as i128),
        many("longest block", LISTS, (0, 3), |x| x.split(|&y| y == 0).map(<[u64]>::len).max().unwrap() as i128),
        many("steps", LISTS, (0, 7), |x| (0..x.len()).map(|at| i128::from(x[at].abs_diff(if at > 0 { x[at - 1] } else { 0 }))).sum()),
        many("xor", 2, (0, 15), |x| (x[0] ^ x[1]).into()),
        many("sum", 2, (0, 15), |x| i128::from(x[0] + x[1]) % 3),
        many("both odd", 2, (1, 20), |x| (x[0] % 2 == 0 || x[1] % 2 == 0).into()),
        many("residues", 2, (0, 30), |x| ((x[0] % 3) ^ (x[1] % 5)).into()),
        many("quotients", 2, (0, 30), |x| ((x[0] / 4) ^ (x[1] / 4)).into()),
        many("blocks", 2, (0, 40), |x| (((x[0] / 3) ^ (x[1] / 3)) * 3 + (x[0] + x[1]) % 3).into()),
        many("diagonal", 2, (0, 30), |x| if x[0] == x[1] { 9 } else { (x[0] ^ x[1]).into() }),
        many("axes", 2, (0, 30), |x| if x[0] * x[1].min(1) == 0 { x[0].max(x[1]).into() } else { i128::from(x[0] + x[1]) % 2 }),
        many("wythoff", 2, (0, 40), |x| (x[0].min(x[1]) != times_phi(x[0].abs_diff(x[1]))).into()),
        many("euclid", 2, (0, 40), |x| (x[0].min(x[1]) > 0 && (x[0] == x[1] || x[0].max(x[1]) > times_phi(x[0].min(x[1])))).into()),
        many("parameter", 2, (1, 30), |x| (x[0] % (x[1] + 1)).into()),
        many("misere nim", 3, (0, 9), |x| ((x[0] ^ x[1] ^ x[2] != 0) != x.iter().all(|&heap| heap < 2)).into()),
        many("staircase", 4, (0, 6), |x| (x[0] ^ x[2]).into()),
    ]
}
