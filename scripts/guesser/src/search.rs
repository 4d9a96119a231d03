//! Fits every family on the first part of a table, and keeps the cheapest formula that the rest
//! bears out.

use std::collections::HashMap;

use data::{Meaning, Row, Table};

use super::conjecture::Conjecture;
use super::expr::Expr;
use super::families;
use super::fit::{Family, Fit};
use super::shape;

/// A formula with few constants shows in this many rows, so most families need look no further.
const SHORT_FIT: usize = 2500;

/// The bits that a formula must save over listing the values. Chance saves `b` bits about once in
/// `2^b` tables.
const MIN_SAVING: f64 = 9.0;

/// After the last exception, a rule must hold for this many times the longest gap between two.
/// Otherwise the exceptions may be a sparse pattern, whose next member lies beyond the table.
const QUIET_GAPS: u64 = 4;

/// So many losses may always stand as exceptions.
const ODD_LOSSES: usize = 4;

/// How many exceptions a family may have.
#[derive(Clone, Copy, PartialEq)]
enum Exceptions {
    /// Any number: periods often set in late.
    Preperiod,
    /// With more, or later ones, some mix of families can mimic a table that has no formula.
    Few,
}

impl Exceptions {
    fn allow(self, misses: &[Row], rows: &[Row]) -> bool {
        let early = &rows[..(rows.len() / 6).max(16).min(rows.len())];
        let (is_single, edge) = (rows[0].arguments.len() == 1, early[early.len() - 1].size());
        let is_few = misses.len() <= if is_single { 8 } else { 32 };
        let is_early = misses.iter().all(|miss| miss.size() <= edge);
        (self == Self::Preperiod && is_single) || (is_few && is_early)
    }
}

/// The simplest formula that gives all of `table`, or `None` if no family has a convincing one.
pub fn guess(table: &Table) -> Option<Conjecture> {
    let rows: Vec<Row> = table.rows().collect();
    let most = rows.len() * 2 / 3;
    let budget = listing_cost(&rows) - MIN_SAVING;
    let attempt = |fitted: usize, groups: &[(&[Family], Exceptions)]| {
        let index = (table.arity() == 1).then_some(Expr::Argument(0));
        let fit = Fit::new(table, rows[..fitted].to_vec(), index);
        let mut candidates: Vec<(f64, Expr, Expr)> = Vec::new();
        for &(families, exceptions) in groups {
            for rule in families.iter().flat_map(|family| family(&fit)) {
                let is_new = candidates.iter().all(|(_, known, _)| *known != rule);
                let misses = is_new.then(|| fit.misses(&rule)).flatten();
                let misses = misses.filter(|misses| exceptions.allow(misses, &rows));
                let misses = misses.filter(|misses| !lists_rare_losses(table, misses));
                if let Some(formula) =
                    misses.and_then(|misses| with_ended_exceptions(&rule, &misses, &rows))
                {
                    candidates.push((formula.cost(), rule, formula));
                }
            }
        }
        candidates.retain(|(cost, ..)| *cost <= budget);
        candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
        let passes = |(_, rule, _): &(f64, Expr, Expr)| {
            let holds = |row| fit.value(rule, row) == Some(row.value);
            rows[fitted..].iter().all(holds)
        };
        let (_, _, formula) = candidates.into_iter().find(passes)?;
        Some(Conjecture::new(formula, table, fitted))
    };
    if most < 4 {
        return None;
    }
    let groups = [
        (families::PERIODIC, Exceptions::Preperiod),
        (families::SIMPLE, Exceptions::Few),
        (families::COMPOUND, Exceptions::Few),
    ];
    let long = || (most > SHORT_FIT).then(|| attempt(most, &groups[..1]))?;
    attempt(most.min(SHORT_FIT), &groups).or_else(long)
}

/// Whether a rule for outcomes lists many scattered losses, and explains few others.
///
/// In games that split heaps the losses thin out with no pattern. Such a rule would say "always a
/// win from here on", and fail at the next one: in Grundy's game none lies between 53 and 270.
fn lists_rare_losses(table: &Table, misses: &[Row]) -> bool {
    let listed = misses.iter().filter(|miss| miss.value == 0).count();
    if table.meaning() != Meaning::Outcomes || listed <= ODD_LOSSES {
        return false;
    }
    let edge = misses[misses.len() - 1].size();
    let early = table.rows().take_while(|row| row.size() <= edge).count();
    let explained = table.rows().filter(|row| row.value == 0).count() - listed;
    2 * listed < early && explained < 2 * listed
}

/// `rule` with its exceptions, if they have come to an end.
fn with_ended_exceptions(rule: &Expr, misses: &[Row], rows: &[Row]) -> Option<Expr> {
    let Some(last) = misses.last() else {
        return Some(rule.clone());
    };
    let sizes: Vec<_> = rows[..1].iter().chain(misses).map(Row::size).collect();
    let longest_gap = sizes.windows(2).map(|pair| pair[1] - pair[0]).max()?;
    let quiet = rows.last()?.size() - last.size();
    if quiet / QUIET_GAPS < longest_gap {
        return None;
    }
    let early = &rows[..rows.partition_point(|row| row.size() <= last.size())];
    let listed = shape::with_preperiod(rule.clone(), early);
    let singled_out = shape::with_exceptions(rule.clone(), misses);
    shape::cheapest([singled_out].into_iter().chain(listed))
}

/// The bits in the values, knowing only how often each occurs. A row is never worth less than half
/// a bit, or nothing could speak for a constant.
fn listing_cost(rows: &[Row]) -> f64 {
    let mut counts: HashMap<i128, f64> = HashMap::new();
    for row in rows {
        *counts.entry(row.value).or_default() += 1.0;
    }
    let total = rows.len() as f64;
    let bits = counts.values().map(|count| count * (total / count).log2());
    bits.sum::<f64>().max(total / 2.0)
}
