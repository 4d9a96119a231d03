//! Fibonacci numbers: as a set, as values, and as the digits of Zeckendorf's notation.

use crate::expr::{Expr, Function, natural};
use crate::fit::Fit;
use crate::pasted;

static IS_FIBONACCI: Function = Function::number(
    "#0 is a Fibonacci number",
    "fibonacci().any(|term| term == #0)",
    |x| {
        let n = natural(x[0])?;
        Some((pasted::fibonacci().find(|&term| term >= n) == Some(n)).into())
    },
)
.condition()
.pasting(&[pasted::FIBONACCI]);

static NTH: Function = Function::number(
    "fibonacci(#0)",
    "fibonacci().nth($0 as usize).unwrap()",
    |x| {
        pasted::fibonacci()
            .nth(x[0].try_into().ok()?)
            .map(i128::from)
    },
)
.pasting(&[pasted::FIBONACCI]);

static LEAST_TERM: Function = Function::number(
    "least_fibonacci_term(#0)",
    "least_fibonacci_term(#0)",
    |x| Some(pasted::least_fibonacci_term(natural(x[0])?).into()),
)
.pasting(&[pasted::FIBONACCI, pasted::LEAST_FIBONACCI_TERM]);

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let of_subject = |n: Expr| [IS_FIBONACCI.of([n.clone()]), LEAST_TERM.of([n])];
    let nth = |n: &Expr| [0, 1, 2, 3, 4].map(|skipped| NTH.of([n.clone() + skipped]));
    let features = fit.subjects().into_iter().flat_map(of_subject);
    fit.through(features.chain(fit.index.iter().flat_map(nth)))
}
