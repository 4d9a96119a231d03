//! Two arguments and the golden ratio: Wythoff's pairs, and the cone between their rays.

use crate::expr::{Expr, Function, natural};
use crate::fit::Fit;
use crate::pasted;

static IN_CONE: Function = Function::number(
    "max(#0, #1) < phi * min(#0, #1)",
    "in_golden_cone(#0, #1)",
    |x| Some(pasted::in_golden_cone(natural(x[0])?, natural(x[1])?).into()),
)
.condition()
.pasting(&[pasted::IN_GOLDEN_CONE]);

static IS_PAIR: Function = Function::number(
    "min(#0, #1) = floor(phi * |#0 - $1|)",
    "is_wythoff_pair(#0, #1, 1)",
    |x| is_pair(&[x[0], x[1], 1]),
)
.condition()
.pasting(&[pasted::IS_WYTHOFF_PAIR]);

static IS_WIDE_PAIR: Function = Function::number(
    "(#0, #1) is a Wythoff pair of step #2",
    "is_wythoff_pair(#0, #1, #2)",
    is_pair,
)
.condition()
.pasting(&[pasted::IS_WYTHOFF_PAIR]);

fn is_pair(x: &[i128]) -> Option<i128> {
    Some(pasted::is_wythoff_pair(natural(x[0])?, natural(x[1])?, natural(x[2])?).into())
}

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let Some([a, b]) = fit.pair() else {
        return Vec::new();
    };
    let mut features = Vec::new();
    for shift in [0, -1, 1] {
        let pair = [a.clone() + shift, b.clone() + shift];
        features.extend([IN_CONE.of(pair.clone()), IS_PAIR.of(pair)]);
    }
    features.extend((2..=8).map(|step| IS_WIDE_PAIR.of([a.clone(), b.clone(), step.into()])));
    fit.through(features)
}
