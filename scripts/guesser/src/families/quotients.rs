//! Several arguments in blocks: a combination of their quotients, alone or with one of their
//! residues added.

use data::Row;

use super::combinations::combinations;
use super::residues::{self, MAX_MODULUS};
use crate::expr::Expr;
use crate::fit::Fit;
use crate::shape;

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    if fit.index.is_some() {
        return Vec::new();
    }
    let (arguments, mut formulas) = (fit.arguments(), Vec::new());
    for modulus in 2..=MAX_MODULUS {
        let quotients: Vec<_> = arguments.iter().map(|x| x.clone() / modulus).collect();
        for block in combinations(&quotients) {
            formulas.extend(with_residue(fit, &block, modulus));
            formulas.extend(fit.through([block]));
        }
    }
    if let Some([a, b]) = fit.pair() {
        for (p, q) in residues::unequal_moduli() {
            let (a, b) = (a.clone(), b.clone());
            let (a_part, b_part) = (a.clone() / p, b.clone() / q);
            let mixed = [(a % p) ^ b_part.clone(), a_part.clone() ^ (b % q)];
            formulas.extend(fit.through([a_part ^ b_part].into_iter().chain(mixed)));
        }
    }
    formulas
}

/// `block * scale + f(residues)`, where the scale is read off two rows with equal residues.
fn with_residue(fit: &Fit, block: &Expr, modulus: i128) -> Option<Expr> {
    let last = fit.rows.last()?;
    let residue = |&x: &u64| i128::from(x) % modulus;
    let is_alike = |row: &&Row| {
        let residues = row.arguments.iter().map(residue);
        residues.eq(last.arguments.iter().map(residue))
    };
    let slope = |row: &Row| {
        let run = fit.value(block, last)? - fit.value(block, row)?;
        (last.value - row.value).checked_div(run)
    };
    let mut slopes = fit.rows.iter().rev().filter(is_alike).filter_map(slope);
    let scale = slopes.next().filter(|&scale| scale > 0)?;
    if slopes.take(3).any(|other| other != scale) {
        return None;
    }
    let scaled = block.clone() * scale;
    let mut rest = fit.rows.clone();
    for row in &mut rest {
        row.value = row.value.checked_sub(fit.value(&scaled, row)?)?;
    }
    let features = residues::modulo(&fit.arguments(), modulus);
    let within = fit.with_rows(rest, None).through_finite(features);
    Some(scaled + shape::cheapest(within)?)
}
