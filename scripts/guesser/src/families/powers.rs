//! Squares, triangular numbers and powers, as values and as sets.

use crate::expr::{Expr, Function, natural};
use crate::fit::Fit;
use crate::pasted;

pub(super) static IS_POWER_OF_TWO: Function =
    Function::number("#0 is a power of 2", "$0.is_power_of_two()", |x| {
        Some(natural(x[0])?.is_power_of_two().into())
    })
    .condition();

static IS_POWER: Function = Function::number(
    "#0 is a power of #1",
    "$0.checked_ilog(#1).is_some_and(|log| u64::pow(#1, log) == #0)",
    |x| {
        let log = natural(x[0])?.checked_ilog(natural(x[1])?);
        Some(log.is_some_and(|log| x[1].pow(log) == x[0]).into())
    },
)
.condition();

static POWER: Function = Function::number("#0^$1", "u64::pow(#0, $1 as u32)", |x| {
    x[0].checked_pow(x[1].try_into().ok()?)
});

static SQUARE_ROOT: Function = Function::number("floor(sqrt(#0))", "square_root(#0)", |x| {
    Some(pasted::square_root(natural(x[0])?).into())
})
.pasting(&[pasted::SQUARE_ROOT]);

static IS_SQUARE: Function =
    Function::number("#0 is a square", "square_root(#0).pow(2) == #0", |x| {
        Some((i128::from(pasted::square_root(natural(x[0])?).pow(2)) == x[0]).into())
    })
    .condition()
    .pasting(&[pasted::SQUARE_ROOT]);

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let features = |n: Expr| {
        let functions = [&IS_POWER_OF_TWO, &SQUARE_ROOT, &IS_SQUARE];
        let mut features = Vec::from(functions.map(|function| function.of([n.clone()])));
        features.extend((3..=10).map(|base| IS_POWER.of([n.clone(), base.into()])));
        features
    };
    let mut formulas = fit.through(fit.subjects().into_iter().flat_map(features));
    if let Some(n) = &fit.index {
        let power = |base: i128| POWER.of([base.into(), n.clone()]);
        let products = [0, 1].map(|more| n.clone() * (n.clone() + more));
        formulas.extend(fit.through([power(2), power(3)]));
        formulas.extend(fit.through([products[1].clone() / 2]));
        formulas.extend(fit.through(products));
    }
    formulas
}
