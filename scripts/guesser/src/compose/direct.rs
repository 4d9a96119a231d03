//! Formulas with no cases, one step beyond the terms: a function of one term, or two terms joined.

use rustc_hash::FxHashMap;

use super::sample::{Rows, Sample};
use super::terms::{Fingerprint, Memoised, Term, Terms, UNDEFINED};
use crate::expr::Expr;
use crate::fit::Fit;
use crate::fitters::residues;
use crate::random::scatter;
use crate::shape;

/// How many formulas of each kind are proposed.
const PROPOSALS: usize = 3;
/// How many of the terms that decide the value are read as keys.
const KEYS: usize = 24;
const MAX_SCALE: i128 = 16;
/// Fewer rows than this agree with some term by chance.
const FEWEST_ROWS: usize = 4;

/// Some rows of a sample, without those that may be exceptions.
pub(super) struct Target<'a> {
    terms: Vec<&'a Term>,
    indices: Vec<usize>,
    values: Vec<i128>,
    entropy: f32,
}

impl<'a> Target<'a> {
    pub(super) fn new(sample: &Sample, terms: &'a Terms, rows: Rows) -> Option<Self> {
        // Large rows tell terms apart soonest.
        let indices: Vec<_> = (rows - sample.early).indices().rev().collect();
        let values: Vec<_> = indices
            .iter()
            .map(|&index| sample.rows[index].value)
            .collect();
        let is_defined =
            |term: &&Term| indices.iter().all(|&index| term.column[index] != UNDEFINED);
        let varies = values.len() >= FEWEST_ROWS && values.iter().any(|&value| value != values[0]);
        let terms = varies.then(|| terms.all.iter().filter(is_defined).collect())?;
        Some(Self {
            terms,
            indices,
            values,
            entropy: sample.entropy,
        })
    }

    /// Each row's value of `term`, and its own.
    fn points(&self, term: &'a Term) -> impl Iterator<Item = (u64, i128)> + Clone {
        let keys = self.indices.iter().map(|&index| term.column[index]);
        keys.zip(self.values.iter().copied())
    }

    /// The terms whose value decides that of a row, each with its count of different values. Those
    /// that leave least to explain come first.
    pub(super) fn deciders(&self) -> Vec<(&'a Term, usize)> {
        let mut known = FxHashMap::default();
        let mut with_count = |&term: &&'a Term| {
            known.clear();
            let decides = self
                .points(term)
                .all(|(key, value)| *known.entry(key).or_insert(value) == value);
            decides.then_some((term, known.len()))
        };
        let mut deciders: Vec<_> = self.terms.iter().filter_map(&mut with_count).collect();
        let bits = |&(term, count): &(&Term, usize)| {
            3.0 * term.price as f32 + (1.0 + self.entropy) * 4.0 * (count as f32).log2()
        };
        deciders.sort_by(|a, b| bits(a).total_cmp(&bits(b)));
        deciders
    }

    /// Formulas for `fit`, whose rows these are among. One of `changes` may be their last step.
    pub(super) fn formulas(
        &self,
        fit: &Fit,
        deciders: &[(&'a Term, usize)],
        changes: &mut [Memoised],
    ) -> Vec<Expr> {
        let mut cheapest: Vec<_> = deciders.iter().map(|&(term, _)| term).collect();
        cheapest.sort_by_key(|term| term.price);
        let mut formulas: Vec<_> = cheapest
            .iter()
            .filter_map(|term| self.line(term))
            .take(PROPOSALS)
            .collect();
        let changed = cheapest
            .iter()
            .take(self.terms.len() / 8 + KEYS)
            .filter_map(|term| self.changed(term, changes));
        formulas.extend(changed.take(PROPOSALS));
        let keys = deciders
            .iter()
            .take(KEYS)
            .map(|(term, _)| term.expr.clone());
        let (finite, endless): (Vec<_>, Vec<_>) = keys.partition(|key| key.bound() <= 256.0);
        formulas.extend(fit.through_finite(finite));
        formulas.extend(fit.through(endless));
        if self.entropy > 1.0 {
            formulas.extend(self.joined(fit));
        }
        formulas
    }

    fn line(&self, term: &'a Term) -> Option<Expr> {
        let mut points = self
            .points(term)
            .map(|(key, value)| (i128::from(key), value));
        let first = points.next()?;
        let (slope, offset) = shape::line(first, points.clone().find(|point| point.0 != first.0)?)?;
        let is_on = points.all(|(key, value)| key.checked_mul(slope) == value.checked_sub(offset));
        is_on.then(|| shape::scaled(&term.expr, slope, offset))
    }

    /// One more function of `term`, and an offset.
    fn changed(&self, term: &'a Term, changes: &mut [Memoised]) -> Option<Expr> {
        changes
            .iter_mut()
            .filter(|change| change.takes(term))
            .find_map(|change| {
                let function = change.function;
                let mut offsets = self
                    .points(term)
                    .map(|(key, value)| value - i128::from(change.value(key)));
                let offset = offsets.next()?;
                offsets
                    .all(|other| other == offset)
                    .then(|| function.of(term.expr.clone()) + offset)
            })
    }

    /// `x * scale + y + offset`, the same with `y` subtracted, and `x xor y`. The fingerprint of what
    /// is left for `y` is looked up, so that all pairs cost no more than all terms.
    fn joined(&self, fit: &Fit) -> Vec<Expr> {
        // Weights that sum to 0 are blind to an offset.
        let mut weights: Vec<_> = (1..self.indices.len() as u64).map(scatter).collect();
        weights.push(
            weights
                .iter()
                .fold(0u64, |sum, &weight| sum.wrapping_sub(weight)),
        );
        let fingerprint = Fingerprint(weights);
        let print = |term: &'a Term| fingerprint.of(self.points(term).map(|(key, _)| key));
        let prints: Vec<_> = self.terms.iter().map(|term| print(term)).collect();
        let by_print: FxHashMap<_, _> = prints.iter().zip(&self.terms).rev().collect();
        let goal = fingerprint.of(self.values.iter().map(|&value| value as u64));
        let (mut formulas, first) = (Vec::new(), self.indices[0]);
        for (x, x_print) in self.terms.iter().zip(&prints) {
            for scale in 1..=MAX_SCALE {
                let rest = goal.wrapping_sub(x_print.wrapping_mul(scale as u64));
                let offset = self.values[0] - scale * i128::from(x.column[first]);
                let price = x.price + scale.ilog2();
                if let Some(y) = by_print.get(&rest) {
                    let offset = offset - i128::from(y.column[first]);
                    formulas.push((
                        price + y.price,
                        x.expr.clone() * scale + y.expr.clone() + offset,
                    ));
                }
                if let Some(y) = by_print.get(&rest.wrapping_neg()) {
                    let offset = offset + i128::from(y.column[first]);
                    let most = x.expr.clone() * scale + offset.max(0);
                    formulas.push((price + y.price, most - y.expr.clone() + offset.min(0)));
                }
            }
            if x.price <= 8 && !x.is_wide {
                let rest = fingerprint.of(self.points(x).map(|(key, value)| key ^ value as u64));
                let y = by_print.get(&rest).filter(|y| {
                    !y.is_wide && i128::from(x.column[first] ^ y.column[first]) == self.values[0]
                });
                formulas.extend(y.map(|y| (x.price + y.price, x.expr.clone() ^ y.expr.clone())));
            }
            // So many solutions mean that a few cheap ones were met long ago.
            if formulas.len() > 64 {
                break;
            }
        }
        formulas.sort_by_key(|(price, _)| *price);
        let mut formulas: Vec<_> = formulas
            .into_iter()
            .take(2 * PROPOSALS)
            .map(|(_, formula)| formula)
            .collect();
        for scale in 2..=MAX_SCALE {
            let blocks = fingerprint.of(self.values.iter().map(|&value| (value / scale) as u64));
            formulas.extend(
                by_print
                    .get(&blocks)
                    .and_then(|x| with_residues(fit, x.expr.clone() * scale)),
            );
        }
        formulas
    }
}

/// `blocks`, plus a value for each combination of the arguments' residues.
fn with_residues(fit: &Fit, blocks: Expr) -> Option<Expr> {
    let mut rest = fit.rows.clone();
    for row in &mut rest {
        row.value = row.value.checked_sub(fit.value(&blocks, row)?)?;
    }
    Some(blocks + shape::cheapest(residues::propose(&fit.with_rows(rest, fit.index.clone())))?)
}
