//! A different family on each residue class, or on each side of a plain condition.

use super::powers::IS_POWER_OF_TWO;
use super::simple::SIMPLE;
use crate::expr::{Expr, Op};
use crate::fit::Fit;
use crate::shape;

const MAX_MODULUS: i128 = 8;

/// Fewer rows than this fit something by chance.
const SMALLEST_CLASS: usize = 3;

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    // Each way to cut: the key, how many values it has, and what counts the rows of a class.
    let mut cuts = Vec::new();
    if let Some(n) = fit.single() {
        cuts.extend((2..=MAX_MODULUS).map(|m| (n.clone() % m, m, Some(n.clone() / m))));
        cuts.push((IS_POWER_OF_TWO.of([n.clone()]), 2, Some(n)));
    }
    if let Some([a, b]) = fit.pair() {
        let parities = [a.clone(), b.clone(), a.clone() + b.clone()].map(|x| x % 2);
        let keys = parities.into_iter().chain([a.apply(Op::Less, b)]);
        cuts.extend(keys.map(|key| (key, 2, None)));
    }
    let formula = |(key, classes, index): (Expr, i128, Option<Expr>)| {
        let fitted = (0..classes).map(|class| {
            let part = fit.part(&key, class, index.clone());
            let is_large = part.rows.len() >= SMALLEST_CLASS;
            Some((class, is_large.then(|| part.best(SIMPLE))??))
        });
        Some(shape::by_key(&key, fitted.collect::<Option<Vec<_>>>()?))
    };
    let mut formulas: Vec<_> = cuts.into_iter().filter_map(formula).collect();
    formulas.extend(parity_then_powers(fit));
    formulas
}

/// Odd numbers, powers of two and the other even numbers.
fn parity_then_powers(fit: &Fit) -> Option<Expr> {
    let n = fit.single()?;
    let (parity, is_power) = (n.clone() % 2, IS_POWER_OF_TWO.of([n.clone()]));
    let odd = fit.part(&parity, 1, Some(n.clone() / 2)).best(SIMPLE)?;
    let even = fit.part(&parity, 0, None);
    let [other, power] = [0, 1].map(|is| even.part(&is_power, is, Some(n.clone())));
    let (other, power) = (other.best(SIMPLE)?, power.best(SIMPLE)?);
    Some(parity.cases(vec![(vec![1], odd)], is_power.choose(power, other)))
}
