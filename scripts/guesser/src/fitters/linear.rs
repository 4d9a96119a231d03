//! A constant, a line, or a line on each residue class.

use crate::expr::Expr;
use crate::fit::Fit;
use crate::shape::{self, Point};

const MAX_MODULUS: usize = 128;

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let mut formulas = Vec::from_iter(fit.rows.last().map(|row| row.value.into()));
    let Some(index) = &fit.index else {
        return formulas;
    };
    let last = &fit.rows[fit.rows.len().saturating_sub(4 * MAX_MODULUS)..];
    let points_by = |key: &Expr| -> Vec<Point> {
        let point = |row| Some((fit.value(key, row)?, row.value));
        last.iter().filter_map(point).collect()
    };
    // Within a residue class, `n + 1` is plainer than `n / 2 * 2 + 2`.
    if let Some(n) = fit.single() {
        let points = points_by(&n);
        formulas.extend(shape::lines(&n, &points, 1).filter(|_| !points.is_empty()));
    }
    let points = points_by(index);
    let moduli = 1..=(points.len() / 3).min(MAX_MODULUS) as i128;
    let lines = moduli.filter_map(|modulus| shape::lines(index, &points, modulus));
    // A short run at the end can pass for a line, so the first fit may not be the right one.
    formulas.extend(lines.filter(|lines| fit.misses(lines).is_some()).take(3));
    formulas
}
