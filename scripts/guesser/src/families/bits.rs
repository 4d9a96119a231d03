//! Functions of the binary digits.

use crate::expr::{Expr, Function, natural};
use crate::fit::Fit;
use crate::pasted;

pub(super) static POPCOUNT: Function =
    Function::number("popcount(#0)", "u64::from($0.count_ones())", |x| {
        Some(natural(x[0])?.count_ones().into())
    });

pub(super) static TRAILING_ZEROS: Function = Function::number(
    "trailing_zeros(#0)",
    "u64::from($0.trailing_zeros())",
    |x| Some(natural(x[0])?.trailing_zeros().into()),
);

pub(super) static TRAILING_ONES: Function =
    Function::number("trailing_ones(#0)", "u64::from($0.trailing_ones())", |x| {
        Some(natural(x[0])?.trailing_ones().into())
    });

static LOWEST_BIT: Function = Function::number("lowest_bit(#0)", "lowest_bit(#0)", |x| {
    Some(pasted::lowest_bit(natural(x[0])?).into())
})
.pasting(&[pasted::LOWEST_BIT]);

static ODD_PART: Function = Function::number("odd_part(#0)", "odd_part(#0)", |x| {
    Some(pasted::odd_part(natural(x[0])?).into())
})
.pasting(&[pasted::ODD_PART]);

static LOG2: Function = Function::number("floor(log2(#0))", "u64::from($0.ilog2())", |x| {
    x[0].checked_ilog2().map(i128::from)
});

static HIGHEST_BIT: Function = Function::number("highest_bit(#0)", "2u64.pow($0.ilog2())", |x| {
    Some(1 << x[0].checked_ilog2()?)
});

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let functions = [
        &POPCOUNT,
        &TRAILING_ZEROS,
        &LOWEST_BIT,
        &ODD_PART,
        &LOG2,
        &HIGHEST_BIT,
    ];
    let features = |n: Expr| {
        let of = |function: &'static Function| function.of([n.clone()]);
        let others = [
            n.clone() ^ (n.clone() / 2),
            n.clone() - of(&HIGHEST_BIT),
            n.clone() - of(&LOWEST_BIT),
            n.clone() - of(&POPCOUNT),
        ];
        functions.map(of).into_iter().chain(others)
    };
    let mut formulas = fit.through(fit.subjects().into_iter().flat_map(features));
    // Coin-turning games double a position and add a parity bit.
    if let Some(n) = fit.single() {
        let parity = |flip| (POPCOUNT.of([n.clone()]) + flip) % 2;
        formulas.extend(fit.through([0, 1].map(|flip| n.clone() * 2 + parity(flip))));
    }
    formulas
}
