//! The part of a table that a formula is fitted to.

use std::collections::BTreeMap;

use data::{Row, Table};

use super::expr::Expr;
use super::shape;

/// The most early rows that may break a rule which is read off a [`Fit::mapping`].
const FEW: usize = 16;

/// Rows to fit a formula to, smallest first.
pub(super) struct Fit<'a> {
    pub rows: Vec<Row<'a>>,
    /// What counts the rows, where one number does: `n`, or `n / 3` within a residue class.
    pub index: Option<Expr>,
    pub table: &'a Table,
    /// Whether all but the first rows have one value, which leaves a feature nothing to explain.
    is_flat: bool,
}

impl<'a> Fit<'a> {
    pub(super) fn new(table: &'a Table, rows: Vec<Row<'a>>, index: Option<Expr>) -> Self {
        let late = &rows[rows.len() / 8..];
        Self {
            is_flat: late.iter().all(|row| row.value == late[0].value),
            rows,
            index,
            table,
        }
    }

    /// The same table's `rows`, which may be a part of these or have other values.
    pub(super) fn with_rows(&self, rows: Vec<Row<'a>>, index: Option<Expr>) -> Self {
        Self::new(self.table, rows, index)
    }

    /// The rows where `key` is `value`.
    pub(super) fn part(&self, key: &Expr, value: i128, index: Option<Expr>) -> Self {
        let is_inside = |row: &Row| self.value(key, row) == Some(value);
        self.with_rows(self.rows.iter().copied().filter(is_inside).collect(), index)
    }

    pub(super) fn arguments(&self) -> Vec<Expr> {
        (0..self.table.arity()).map(Expr::Argument).collect()
    }

    /// The argument, if the table has just one.
    pub(super) fn single(&self) -> Option<Expr> {
        (self.table.arity() == 1).then_some(Expr::Argument(0))
    }

    /// The arguments, if there are two and both vary.
    pub(super) fn pair(&self) -> Option<[Expr; 2]> {
        let pair = self.arguments().try_into().ok();
        pair.filter(|_| self.index.is_none())
    }

    /// What a function of one number may be applied to.
    pub(super) fn subjects(&self) -> Vec<Expr> {
        let Some(index) = self.index.clone() else {
            return Vec::new();
        };
        let n = self.single().unwrap_or_else(|| index.clone());
        let mut subjects = vec![n.clone(), n.clone() + 1, n.clone() - 1];
        if index != n {
            subjects.extend([index.clone(), index + 1]);
        }
        subjects
    }

    /// The value of `expr` on `row`. A formula that refers to itself is given the table's values.
    pub(super) fn value(&self, expr: &Expr, row: &Row) -> Option<i128> {
        expr.value(row.arguments, &|at| self.table.value_of(at))
    }

    /// Rows before this one are early enough to be exceptions.
    fn late_start(&self) -> usize {
        self.rows.len() * 3 / 4
    }

    /// The rows that `expr` gets wrong, or `None` if one of them is late.
    pub(super) fn misses(&self, expr: &Expr) -> Option<Vec<Row<'a>>> {
        let is_miss = |row: &&Row| self.value(expr, row) != Some(row.value);
        let (early, late) = self.rows.split_at(self.late_start());
        let holds_late = !late.iter().any(|row| is_miss(&row));
        holds_late.then(|| early.iter().filter(is_miss).copied().collect())
    }

    /// The cheapest of `formulas` for these rows, counting its exceptions.
    pub(super) fn best(&self, formulas: impl IntoIterator<Item = Expr>) -> Option<Expr> {
        let mut best: Option<(f64, Expr)> = None;
        for expr in formulas {
            let to_beat = best.as_ref().map_or(f64::INFINITY, |(cost, _)| *cost);
            let misses = (expr.cost() < to_beat).then(|| self.misses(&expr));
            let patched =
                |misses: Vec<_>| shape::with_exceptions(expr.clone(), &misses, self.table).cost();
            if let Some(cost) = misses.flatten().map(patched).filter(|&cost| cost < to_beat) {
                best = Some((cost, expr));
            }
        }
        best.map(|(_, expr)| expr)
    }

    /// The value for each value of `feature`, in order, if that decides all but a few early rows.
    pub(super) fn mapping(&self, feature: &Expr) -> Option<Vec<(i128, i128)>> {
        if self.is_flat {
            return None;
        }
        let (mut values, mut exceptions) = (BTreeMap::new(), 0);
        for (index, row) in self.rows.iter().enumerate().rev() {
            let key = self.value(feature, row);
            if key.is_none_or(|key| *values.entry(key).or_insert(row.value) != row.value) {
                exceptions += 1;
                if index >= self.late_start() || exceptions > FEW {
                    return None;
                }
            }
        }
        Some(values.into_iter().collect())
    }

    /// Formulas in which the value is a simple function of one of `features`.
    ///
    /// A feature can take values that the table never shows, so the function must be a rule and
    /// not a list.
    pub(super) fn through(&self, features: impl IntoIterator<Item = Expr>) -> Vec<Expr> {
        let explain = |feature: Expr| match self.mapping(&feature) {
            Some(points) if feature.is_condition() => vec![shape::listed(&feature, &points)],
            Some(points) => shape::extended(&feature, &points),
            None => Vec::new(),
        };
        features.into_iter().flat_map(explain).collect()
    }

    /// Formulas that list the value for each of the few values of one of `features`.
    pub(super) fn through_finite(&self, features: impl IntoIterator<Item = Expr>) -> Vec<Expr> {
        let explain = |feature: Expr| {
            let points = self.mapping(&feature)?;
            (2 * points.len() <= self.rows.len()).then(|| shape::listed(&feature, &points))
        };
        features.into_iter().filter_map(explain).collect()
    }
}
