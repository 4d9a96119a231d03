//! Functions of the prime factors.

use crate::expr::{Expr, Function, Op, natural};
use crate::fit::Fit;
use crate::pasted;

/// Beyond this, to factor each row takes too long.
const LARGEST: u64 = u32::MAX as u64;

fn exponents(n: i128) -> Option<Vec<u64>> {
    natural(n).map(pasted::prime_exponents)
}

static ALL: Function = Function::number(
    "count_of_prime_factors(#0)",
    "prime_exponents(#0).iter().sum::<u64>()",
    |x| Some(exponents(x[0])?.iter().sum::<u64>().into()),
)
.pasting(&[pasted::PRIME_EXPONENTS]);

static DISTINCT: Function = Function::number(
    "count_of_distinct_primes(#0)",
    "prime_exponents(#0).iter().map(|_| 1).sum::<u64>()",
    |x| Some(exponents(x[0])?.len() as i128),
)
.pasting(&[pasted::PRIME_EXPONENTS]);

static DIVISORS: Function = Function::number(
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
.pasting(&[pasted::PRIME_EXPONENTS]);

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    if fit.rows.last().is_none_or(|row| row.size() > LARGEST) {
        return Vec::new();
    }
    let features = |n: Expr| {
        let [all, distinct, divisors] = [&ALL, &DISTINCT, &DIVISORS].map(|f| f.of([n.clone()]));
        [all.clone().apply(Op::Equal, 1), all, distinct, divisors]
    };
    fit.through(fit.subjects().into_iter().flat_map(features))
}
