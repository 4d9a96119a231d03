//! Functions of one or two numbers.

use crate::expr::{Function, natural};
use crate::pasted;

/// To find a prime factor or to count primes beyond these takes over a second.
const LARGEST_TRIED: u64 = 100_000_000;
const LARGEST_COUNTED: u64 = 100_000_000_000;

// Binary digits

pub(crate) static POPCOUNT: Function =
    Function::number("popcount(#0)", "u64::from($0.count_ones())", |x| {
        Some(natural(x[0])?.count_ones().into())
    })
    .small();

pub(crate) static TRAILING_ZEROS: Function = Function::number(
    "trailing_zeros(#0)",
    "u64::from($0.trailing_zeros())",
    |x| Some(natural(x[0])?.trailing_zeros().into()),
)
.small();

pub(crate) static TRAILING_ONES: Function =
    Function::number("trailing_ones(#0)", "u64::from($0.trailing_ones())", |x| {
        Some(natural(x[0])?.trailing_ones().into())
    })
    .small();

pub(crate) static BIT_LENGTH: Function = Function::number(
    "bit_length(#0)",
    "u64::from(64 - $0.leading_zeros())",
    |x| Some((64 - natural(x[0])?.leading_zeros()).into()),
)
.small();

pub(crate) static LOWEST_BIT: Function =
    Function::number("lowest_bit(#0)", "lowest_bit(#0)", |x| {
        Some(pasted::lowest_bit(natural(x[0])?).into())
    })
    .pasting(&[pasted::LOWEST_BIT]);

pub(crate) static HIGHEST_BIT: Function =
    Function::number("highest_bit(#0)", "2u64.pow($0.ilog2())", |x| {
        Some(1 << x[0].checked_ilog2()?)
    });

pub(crate) static ODD_PART: Function = Function::number("odd_part(#0)", "odd_part(#0)", |x| {
    Some(pasted::odd_part(natural(x[0])?).into())
})
.pasting(&[pasted::ODD_PART]);

pub(crate) static NIM_PRODUCT: Function =
    Function::number("nim_product(#0, #1)", "nim_product(#0, #1, 64)", |x| {
        Some(pasted::nim_product(natural(x[0])?, natural(x[1])?, 64).into())
    })
    .pasting(&[pasted::NIM_PRODUCT]);

// Digits in the base `#1`

fn digits(x: &[i128]) -> Option<impl Iterator<Item = u64>> {
    Some(pasted::digits(natural(x[0])?, natural(x[1])?))
}

pub(crate) static DIGIT_SUM: Function = Function::number(
    "digit_sum(#0, base #1)",
    "digits(#0, #1).sum::<u64>()",
    |x| Some(digits(x)?.sum::<u64>().into()),
)
.small()
.pasting(&[pasted::DIGITS]);

pub(crate) static EXPONENT: Function = Function::number(
    "exponent(of #1 in #0)",
    "digits(#0, #1).take_while(|&digit| digit == 0).map(|_| 1).sum::<u64>()",
    |x| Some(digits(x)?.take_while(|&digit| digit == 0).count() as i128),
)
.small()
.pasting(&[pasted::DIGITS]);

pub(crate) static LAST_DIGIT: Function = Function::number(
    "last_nonzero_digit(#0, base #1)",
    "digits(#0, #1).find(|&digit| digit > 0).unwrap_or(0)",
    |x| Some(digits(x)?.find(|&digit| digit > 0).unwrap_or(0).into()),
)
.small()
.pasting(&[pasted::DIGITS]);

pub(crate) static LOG: Function =
    Function::number("floor(log#1(#0))", "u64::from($0.ilog(#1))", |x| {
        natural(x[0])?.checked_ilog(natural(x[1])?).map(i128::from)
    })
    .small();

// Powers and roots

pub(crate) static IS_POWER_OF_TWO: Function =
    Function::number("#0 is a power of 2", "$0.is_power_of_two()", |x| {
        Some(natural(x[0])?.is_power_of_two().into())
    })
    .condition();

pub(crate) static IS_POWER: Function = Function::number(
    "#0 is a power of #1",
    "$0.checked_ilog(#1).is_some_and(|log| u64::pow(#1, log) == #0)",
    |x| {
        let log = natural(x[0])?.checked_ilog(natural(x[1])?);
        Some(log.is_some_and(|log| x[1].pow(log) == x[0]).into())
    },
)
.condition();

pub(crate) static POWER: Function = Function::number("#0^$1", "u64::pow(#0, $1 as u32)", |x| {
    x[0].checked_pow(x[1].try_into().ok()?)
});

pub(crate) static SQUARE_ROOT: Function =
    Function::number("floor(sqrt(#0))", "square_root(#0)", |x| {
        Some(pasted::square_root(natural(x[0])?).into())
    })
    .pasting(&[pasted::SQUARE_ROOT]);

pub(crate) static IS_SQUARE: Function =
    Function::number("#0 is a square", "square_root(#0).pow(2) == #0", |x| {
        Some((i128::from(pasted::square_root(natural(x[0])?).pow(2)) == x[0]).into())
    })
    .condition()
    .pasting(&[pasted::SQUARE_ROOT]);

pub(crate) static TRIANGULAR_ROOT: Function =
    Function::number("max{k : k(k + 1) / 2 <= #0}", "triangular_root(#0)", |x| {
        Some(pasted::triangular_root(natural(x[0])?).into())
    })
    .pasting(&[pasted::TRIANGULAR_ROOT]);

// Primes

fn exponents(n: i128) -> Option<Vec<u64>> {
    natural(n).map(pasted::prime_exponents)
}

fn least_prime(n: i128) -> Option<u64> {
    let n = natural(n)?;
    let is_quick = n / LARGEST_TRIED < LARGEST_TRIED
        || (2..LARGEST_TRIED).any(|divisor| n.is_multiple_of(divisor));
    is_quick.then(|| pasted::least_prime_factor(n))
}

fn prime_count(n: u64) -> Option<i128> {
    (n <= LARGEST_COUNTED).then(|| pasted::prime_count(n).into())
}

pub(crate) static IS_PRIME: Function = Function::number(
    "#0 is prime",
    "matches!(prime_exponents(#0)[..], [1])",
    |x| Some((exponents(x[0])? == [1]).into()),
)
.condition()
.slow_beyond(1 << 32)
.pasting(&[pasted::PRIME_EXPONENTS]);

pub(crate) static PRIME_FACTORS: Function = Function::number(
    "count_of_prime_factors(#0)",
    "prime_exponents(#0).iter().sum::<u64>()",
    |x| Some(exponents(x[0])?.iter().sum::<u64>().into()),
)
.pasting(&[pasted::PRIME_EXPONENTS])
.small()
.slow_beyond(1 << 32);

pub(crate) static DISTINCT_PRIMES: Function = Function::number(
    "count_of_distinct_primes(#0)",
    "prime_exponents(#0).iter().map(|_| 1).sum::<u64>()",
    |x| Some(exponents(x[0])?.len() as i128),
)
.pasting(&[pasted::PRIME_EXPONENTS])
.small()
.slow_beyond(1 << 32);

pub(crate) static DIVISORS: Function = Function::number(
    "count_of_divisors(#0)",
    "prime_exponents(#0).iter().map(|e| e + 1).product::<u64>()",
    |x| {
        Some(
            exponents(x[0])?
                .iter()
                .map(|e| e + 1)
                .product::<u64>()
                .into(),
        )
    },
)
.pasting(&[pasted::PRIME_EXPONENTS])
.small()
.slow_beyond(1 << 32);

pub(crate) static XOR_OF_EXPONENTS: Function = Function::number(
    "xor_of_prime_exponents(#0)",
    "prime_exponents(#0).iter().fold(0u64, |total, e| total ^ e)",
    |x| Some(exponents(x[0])?.iter().fold(0, |total, e| total ^ e).into()),
)
.small()
.slow_beyond(1 << 32)
.pasting(&[pasted::PRIME_EXPONENTS]);

pub(crate) static LEAST_PRIME: Function =
    Function::number("least_prime_factor(#0)", "least_prime_factor(#0)", |x| {
        least_prime(x[0]).map(i128::from)
    })
    .slow_beyond(1 << 32)
    .pasting(&[pasted::LEAST_PRIME_FACTOR]);

pub(crate) static PRIME_COUNT: Function =
    Function::number("count_of_primes_up_to(#0)", "prime_count(#0)", |x| {
        prime_count(natural(x[0])?)
    })
    .slow_beyond(1 << 16)
    .pasting(&[pasted::PRIME_COUNT]);

pub(crate) static LEAST_PRIME_INDEX: Function = Function::number(
    "count_of_primes_up_to(least_prime_factor(#0))",
    "prime_count(least_prime_factor(#0))",
    |x| prime_count(least_prime(x[0])?),
)
.slow_beyond(1 << 16)
.pasting(&[pasted::LEAST_PRIME_FACTOR, pasted::PRIME_COUNT]);

// Two numbers

pub(crate) static MIN: Function = Function::number("min(#0, #1)", "$0.min(#1)", |x| {
    Some(natural(x[0])?.min(natural(x[1])?).into())
});

pub(crate) static MAX: Function = Function::number("max(#0, #1)", "$0.max(#1)", |x| {
    Some(natural(x[0])?.max(natural(x[1])?).into())
});

pub(crate) static DISTANCE: Function = Function::number("|#0 - $1|", "$0.abs_diff(#1)", |x| {
    Some(natural(x[0])?.abs_diff(natural(x[1])?).into())
});

pub(crate) static GCD: Function = Function::number("gcd(#0, #1)", "gcd(#0, #1)", |x| {
    Some(pasted::gcd(natural(x[0])?, natural(x[1])?).into())
})
.pasting(&[pasted::GCD]);

// Fibonacci numbers and the golden ratio

pub(crate) static IS_FIBONACCI: Function = Function::number(
    "#0 is a Fibonacci number",
    "fibonacci().any(|term| term == #0)",
    |x| {
        let n = natural(x[0])?;
        Some((pasted::fibonacci().find(|&term| term >= n) == Some(n)).into())
    },
)
.condition()
.pasting(&[pasted::FIBONACCI]);

pub(crate) static FIBONACCI: Function = Function::number(
    "fibonacci(#0)",
    "fibonacci().nth($0 as usize).unwrap()",
    |x| {
        pasted::fibonacci()
            .nth(x[0].try_into().ok()?)
            .map(i128::from)
    },
)
.pasting(&[pasted::FIBONACCI]);

pub(crate) static LEAST_FIBONACCI_TERM: Function = Function::number(
    "least_fibonacci_term(#0)",
    "least_fibonacci_term(#0)",
    |x| Some(pasted::least_fibonacci_term(natural(x[0])?).into()),
)
.pasting(&[pasted::FIBONACCI, pasted::LEAST_FIBONACCI_TERM]);

pub(crate) static IN_GOLDEN_CONE: Function = Function::number(
    "max(#0, #1) < phi * min(#0, #1)",
    "in_golden_cone(#0, #1)",
    |x| Some(pasted::in_golden_cone(natural(x[0])?, natural(x[1])?).into()),
)
.condition()
.pasting(&[pasted::IN_GOLDEN_CONE]);

pub(crate) static IS_WYTHOFF_PAIR: Function = Function::number(
    "min(#0, #1) = floor(phi * |#0 - $1|)",
    "is_wythoff_pair(#0, #1, 1)",
    |x| is_pair(&[x[0], x[1], 1]),
)
.condition()
.pasting(&[pasted::IS_WYTHOFF_PAIR]);

pub(crate) static IS_WIDE_WYTHOFF_PAIR: Function = Function::number(
    "(#0, #1) is a Wythoff pair of step #2",
    "is_wythoff_pair(#0, #1, #2)",
    is_pair,
)
.condition()
.pasting(&[pasted::IS_WYTHOFF_PAIR]);

fn is_pair(x: &[i128]) -> Option<i128> {
    Some(pasted::is_wythoff_pair(natural(x[0])?, natural(x[1])?, natural(x[2])?).into())
}
