//! Two arguments, where the diagonal, the axes or both follow rules of their own.

use super::simple::SIMPLE;
use crate::expr::{Expr, Op};
use crate::fit::Fit;

/// The rows where a condition holds, and the argument that runs along them.
type Border = (Expr, Expr);

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let Some([a, b]) = fit.pair() else {
        return Vec::new();
    };
    // The axes are where the table starts, at 0 or at 1.
    let axis = |index: usize, along: &Expr| {
        let least = fit.rows.iter().map(|row| row.arguments[index]).min();
        let is_least = Expr::Argument(index).apply(Op::Equal, i128::from(least.unwrap_or(0)));
        (is_least, along.clone())
    };
    let borders = [axis(0, &b), axis(1, &a), (a.clone().apply(Op::Equal, b), a)];
    let choices = [&borders[2..], &borders[..2], &borders[..]];
    let formula = |borders| with_borders(fit, borders);
    choices.into_iter().filter_map(formula).collect()
}

fn with_borders(fit: &Fit, borders: &[Border]) -> Option<Expr> {
    let Some(((is_on, along), others)) = borders.split_first() else {
        return fit.best(SIMPLE);
    };
    let rest = with_borders(&fit.part(is_on, 0, None), others)?;
    let border = fit.part(is_on, 1, Some(along.clone()));
    if border.misses(&rest).is_some_and(|misses| misses.is_empty()) {
        return Some(rest);
    }
    let rule = border.best(SIMPLE)?;
    Some(match rest {
        Expr::Cases(next) if next.key.is_condition() && next.arms[0].1 == rule => {
            let is_on_either = is_on.clone().apply(Op::Or, next.key);
            is_on_either.choose(rule, next.otherwise)
        }
        _ => is_on.clone().choose(rule, rest),
    })
}
