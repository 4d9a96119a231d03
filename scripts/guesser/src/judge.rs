//! Decides which formulas a table bears out, and keeps the shortest.
//!
//! A third of the rows is held out: the search never sees them, and a formula must give them all.

use data::{Meaning, Row, Table};

use crate::evidence::{self, Information};
use crate::expr::Expr;
use crate::random::scatter;
use crate::shape;

/// After the last exception, a rule must hold for this many times the longest gap between two.
/// Otherwise the exceptions may be a sparse pattern, whose next member lies beyond the table.
const QUIET_GAPS: u64 = 4;

/// So many losses may always stand as exceptions.
const ODD_LOSSES: usize = 4;

/// How many rows that a formula gets wrong are handed back to learn from.
const COUNTEREXAMPLES: usize = 16;

/// So many rows at the start may be base cases, which teach nothing.
const BASE_CASES: usize = 8;

/// What kind of rule is offered.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// A period, which may set in late.
    Period,
    /// Any other, which may have only a few early exceptions. With more, or later ones, some formula
    /// can mimic a table that has none.
    Formula,
}

/// A formula that gives every row.
pub(crate) struct Accepted {
    pub formula: Expr,
    pub cost: f64,
    pub kind: Kind,
    /// How many rows it was fitted on.
    pub seen: usize,
}

pub(crate) struct Judge<'a> {
    pub table: &'a Table,
    /// The rows that the search may see, smallest first.
    pub fitted: Vec<Row<'a>>,
    held_out: Vec<Row<'a>>,
    pub best: Option<Accepted>,
    /// Formulas that fit the table, and are known to fail beyond it.
    refuted: Vec<&'a Expr>,
    information: Information,
    /// The size of the largest row that may be an exception.
    edge: u64,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(table: &'a Table, refuted: Vec<&'a Expr>) -> Self {
        let count = table.rows().len();
        let edge = table.row((count / 6).max(16).min(count) - 1).size();
        // Lists have few different items, and the search needs to see them all.
        let is_fitted = |&(index, row): &(usize, Row)| match table.is_of_lists() {
            true => is_tiny_list(&row) || !scatter(index as u64).is_multiple_of(3),
            false => index < count * 2 / 3,
        };
        let (fitted, held_out): (Vec<_>, Vec<_>) = table.rows().enumerate().partition(is_fitted);
        let [fitted, held_out] =
            [fitted, held_out].map(|rows| rows.into_iter().map(|(_, row)| row).collect());
        Self {
            table,
            fitted,
            held_out,
            best: None,
            refuted,
            information: Information::in_table(table),
            edge,
        }
    }

    /// Whether a formula may leave `row` as an exception.
    pub(crate) fn is_early(&self, row: &Row) -> bool {
        match self.table.is_of_lists() {
            true => is_tiny_list(row),
            false => row.size() <= self.edge,
        }
    }

    /// No dearer formula with cases would be kept.
    pub(crate) fn ceiling(&self) -> f64 {
        let best = self.best.as_ref().map_or(f64::INFINITY, |best| best.cost);
        best.min(self.information.ceiling())
    }

    /// Keeps `rule`, which has seen the first `seen` fitted rows, if it is sound and the shortest so
    /// far. Returns some of those rows that stand in its way.
    pub(crate) fn offer(&mut self, rule: &Expr, kind: Kind, seen: usize) -> Vec<Row<'a>> {
        let to_beat = self.best.as_ref().map_or(f64::INFINITY, |best| best.cost);
        if rule.cost() >= to_beat {
            return Vec::new();
        }
        let formula = match self.with_exceptions(rule, kind, seen) {
            Ok(formula) => formula,
            Err(counterexamples) => return counterexamples,
        };
        let cost = formula.cost();
        let mut unseen = self.fitted[seen..].iter().chain(&self.held_out);
        let is_sound = cost < to_beat
            && self.information.bears_out(rule, cost, kind == Kind::Period)
            && !self.refuted.contains(&&formula)
            && unseen.all(|row| self.gives(rule, row))
            && evidence::has_defined_folds(rule, self.table)
            && evidence::has_no_lucky_case(rule, self.table, |row| self.is_early(row));
        if is_sound {
            self.best = Some(Accepted {
                formula,
                cost,
                kind,
                seen,
            });
        }
        Vec::new()
    }

    fn gives(&self, rule: &Expr, row: &Row) -> bool {
        rule.value(row.arguments, &|at| self.table.value_of(at)) == Some(row.value)
    }

    /// `rule`, mended where it misses a row that it has seen; or some misses that cannot be excused.
    fn with_exceptions(&self, rule: &Expr, kind: Kind, seen: usize) -> Result<Expr, Vec<Row<'a>>> {
        let has_preperiod = kind == Kind::Period && self.table.arity() == 1;
        let most = match self.table.arity() {
            _ if has_preperiod => seen,
            0 => 3,
            1 => 8,
            _ => 32,
        };
        let rows = self.fitted[..seen].iter().copied().enumerate();
        let misses = rows.filter(|(_, row)| !self.gives(rule, row));
        let misses: Vec<_> = misses.take(most + 4 * COUNTEREXAMPLES).collect();
        let counterexamples = |is_wanted: &dyn Fn(usize, &Row) -> bool| {
            let wanted = misses.iter().filter(|(index, row)| is_wanted(*index, row));
            let wanted: Vec<_> = wanted.map(|&(_, row)| row).collect();
            let stride = wanted.len().div_ceil(COUNTEREXAMPLES).max(1);
            wanted.into_iter().step_by(stride).collect::<Vec<_>>()
        };
        let late = counterexamples(&|index, row| {
            index >= seen * 3 / 4 || !(has_preperiod || self.is_early(row))
        });
        if !late.is_empty() {
            return Err(late);
        }
        let rows: Vec<_> = misses.iter().map(|&(_, row)| row).collect();
        let may_stand = rows.len() <= most && !self.lists_rare_losses(&rows);
        let formula = may_stand.then(|| self.with_ended_exceptions(rule, &rows));
        formula.flatten().ok_or_else(|| {
            counterexamples(&|index, _| index >= BASE_CASES || self.table.arity() != 1)
        })
    }

    /// Whether a rule for outcomes lists many scattered losses, and explains few others.
    ///
    /// In games that split heaps the losses thin out with no pattern. Such a rule would say "always a
    /// win from here on", and fail at the next one: in Grundy's game none lies between 53 and 270.
    fn lists_rare_losses(&self, misses: &[Row]) -> bool {
        let listed = misses.iter().filter(|miss| miss.value == 0).count();
        if self.table.meaning() != Meaning::Outcomes || listed <= ODD_LOSSES {
            return false;
        }
        let edge = misses[misses.len() - 1].size();
        let early = self
            .table
            .rows()
            .take_while(|row| row.size() <= edge)
            .count();
        let explained = self.table.rows().filter(|row| row.value == 0).count() - listed;
        2 * listed < early && explained < 2 * listed
    }

    /// `rule` with its exceptions, if they have come to an end.
    fn with_ended_exceptions(&self, rule: &Expr, misses: &[Row]) -> Option<Expr> {
        let Some(last) = misses.last() else {
            return Some(rule.clone());
        };
        let singled_out = shape::with_exceptions(rule.clone(), misses, self.table);
        if self.table.is_of_lists() {
            return Some(singled_out);
        }
        let sizes: Vec<_> = self.fitted[..1]
            .iter()
            .chain(misses)
            .map(Row::size)
            .collect();
        let gaps = || sizes.windows(2).map(|pair| pair[1] - pair[0]);
        let quiet = self.held_out.last()?.size() - last.size();
        // Blocks that grow, and then a constant: that may be one more block.
        let is_last_block =
            rule.constant().is_some() && last.size() > 32 && gaps().skip(1).any(|gap| gap > 1);
        if quiet / QUIET_GAPS < gaps().max()? || (is_last_block && quiet / 10 < last.size()) {
            return None;
        }
        let early = self.fitted.partition_point(|row| row.size() <= last.size());
        let listed = shape::with_preperiod(rule.clone(), &self.fitted[..early]);
        shape::cheapest([singled_out].into_iter().chain(listed))
    }
}

/// Longer lists of small items are as likely to be exceptions, and there is no end to those.
fn is_tiny_list(row: &Row) -> bool {
    row.arguments.len() <= 1 && row.size() <= 2
}
