//! Several arguments made into one number: their XOR, sum, difference and the like, and the bits
//! of that number.

use super::bits::{POPCOUNT, TRAILING_ONES, TRAILING_ZEROS};
use crate::expr::{Expr, Function, Op, natural};
use crate::fit::Fit;
use crate::pasted;

static MIN: Function = Function::number("min(#0, #1)", "$0.min(#1)", |x| {
    Some(natural(x[0])?.min(natural(x[1])?).into())
});

static MAX: Function = Function::number("max(#0, #1)", "$0.max(#1)", |x| {
    Some(natural(x[0])?.max(natural(x[1])?).into())
});

static DISTANCE: Function = Function::number("|#0 - $1|", "$0.abs_diff(#1)", |x| {
    Some(natural(x[0])?.abs_diff(natural(x[1])?).into())
});

static GCD: Function = Function::number("gcd(#0, #1)", "gcd(#0, #1)", |x| {
    Some(pasted::gcd(natural(x[0])?, natural(x[1])?).into())
})
.pasting(&[pasted::GCD]);

/// `terms` joined by `op`. There is at least one.
pub(super) fn folded(op: Op, terms: impl IntoIterator<Item = Expr>) -> Expr {
    let joined = terms
        .into_iter()
        .reduce(|left, right| left.apply(op, right));
    joined.expect("a table has an argument")
}

/// The usual ways to make one number of `terms`.
pub(super) fn combinations(terms: &[Expr]) -> Vec<Expr> {
    let all = || terms.iter().cloned();
    let operations = [Op::Xor, Op::Add, Op::BitOr, Op::BitAnd];
    let mut combined = Vec::from(operations.map(|op| folded(op, all())));
    for function in [&MIN, &MAX, &GCD] {
        combined.extend(all().reduce(|left, right| function.of([left, right])));
    }
    if let [a, b] = terms {
        combined.push(DISTANCE.of([a.clone(), b.clone()]));
    }
    combined
}

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    if fit.index.is_some() {
        return Vec::new();
    }
    let arguments = fit.arguments();
    let mut features = arguments.clone();
    for shift in [0, -1, 1] {
        let terms: Vec<_> = arguments.iter().map(|x| x.clone() + shift).collect();
        for combined in combinations(&terms) {
            let bits = [&POPCOUNT, &TRAILING_ZEROS, &TRAILING_ONES];
            features.extend(bits.map(|function| function.of([combined.clone()])));
            // Unsigned, `a - 1 + b` could fail where its value is fine.
            if shift == 0 || !matches!(combined, Expr::Binary(Op::Add, ..)) {
                features.push(combined);
            }
        }
    }
    // Staircase games count every other number, and coins on a strip every other gap.
    for first in [0, 1] {
        features.push(folded(
            Op::Xor,
            arguments.iter().skip(first).step_by(2).cloned(),
        ));
    }
    let gap = |pair: &[Expr]| match pair {
        [low, high] => DISTANCE.of([high.clone(), low.clone()]),
        _ => pair[0].clone(),
    };
    features.push(folded(Op::Xor, arguments.rchunks(2).map(gap)));
    if let Some([a, b]) = fit.pair() {
        let (min, max) = (
            MIN.of([a.clone(), b.clone()]),
            MAX.of([a.clone(), b.clone()]),
        );
        features.extend([
            max / min,
            a.clone() * b.clone(),
            a.clone().apply(Op::Less, b.clone()),
        ]);
        let weights = [(1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2)];
        features.extend(weights.map(|(p, q)| a.clone() * p + b.clone() * q));
    }
    fit.through(features)
}
