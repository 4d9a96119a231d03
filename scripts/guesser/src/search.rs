//! The order in which formulas are sought: the quick ways first.

use data::Table;

use crate::compose::{Composer, STAGES};
use crate::conjecture::Conjecture;
use crate::expr::Expr;
use crate::fit::Fit;
use crate::judge::{Accepted, Judge, Kind};
use crate::{fitters, reduce};

/// A formula with few constants shows in this many rows, so most fitters need look no further.
const SHORT_FIT: usize = 2500;

/// A period that lists so few values is as plain as a formula gets.
const SHORT_PERIOD: usize = 16;
/// In no more rows than this, a rising period may be the last two digits.
const TWO_DIGITS: usize = 100;

/// How long a search that finds nothing goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// All but the last stage, which takes most of the time.
    Brief,
    /// Every stage.
    #[default]
    Full,
}

/// A search for the formula behind a table. Its work is counted and not timed, so the same table
/// always gets the same answer.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// How long it goes on.
    pub effort: Effort,
    /// Conjectures that are known to fail beyond the table.
    pub refuted: &'a [Conjecture],
    /// Is told the number of each stage as it starts, from 1, and how many there are.
    pub progress: &'a dyn Fn(usize, usize),
}

impl Default for Search<'_> {
    fn default() -> Self {
        Self {
            effort: Effort::Full,
            refuted: &[],
            progress: &|_, _| {},
        }
    }
}

/// The simplest formula found that gives all of `table`, or `None` if none is convincing.
pub fn guess(table: &Table) -> Option<Conjecture> {
    Search::default().guess(table)
}

impl Search<'_> {
    /// As [`guess`].
    pub fn guess(&self, table: &Table) -> Option<Conjecture> {
        let Accepted { formula, seen, .. } = self.run(table)?;
        Some(Conjecture::new(formula, table, seen))
    }

    fn run(&self, table: &Table) -> Option<Accepted> {
        let refuted = self.refuted.iter().map(|conjecture| &conjecture.formula);
        let mut judge = Judge::new(table, refuted.collect());
        let fitted = judge.fitted.clone();
        let index = (table.arity() == 1).then_some(Expr::Argument(0));
        if fitted.len() < 4 || fitted.len() == table.rows().len() {
            return None;
        }
        let fit = Fit::new(table, fitted[..fitted.len().min(SHORT_FIT)].to_vec(), index);
        offer(
            &mut judge,
            fitters::periods(&fit),
            Kind::Period,
            fit.rows.len(),
        );
        let is_plain = |Accepted { formula, .. }: &Accepted| {
            formula.entries() <= SHORT_PERIOD
                && (formula.is_level() || table.rows().len() > TWO_DIGITS)
        };
        if !judge.best.as_ref().is_some_and(is_plain) {
            offer(
                &mut judge,
                fitters::others(&fit),
                Kind::Formula,
                fit.rows.len(),
            );
            if judge.best.is_none() && fitted.len() > SHORT_FIT {
                let long = fit.with_rows(fitted, fit.index.clone());
                offer(
                    &mut judge,
                    fitters::periods(&long),
                    Kind::Period,
                    long.rows.len(),
                );
                offer(
                    &mut judge,
                    long.through(fitters::marks::features(&long)),
                    Kind::Formula,
                    long.rows.len(),
                );
            }
            self.compose(&fit, &mut judge);
        }
        judge.best
    }

    fn compose<'a>(&self, fit: &Fit<'a>, judge: &mut Judge<'a>) {
        let stages = &STAGES[..STAGES.len() - usize::from(self.effort == Effort::Brief)];
        let brief = Search {
            effort: Effort::Brief,
            ..Search::default()
        };
        let solve = |table: &Table| Some(brief.run(table)?.formula);
        let (mut composer, mut tried) = (Composer::new(fit), Vec::new());
        for (index, stage) in stages.iter().enumerate() {
            (self.progress)(index + 1, stages.len());
            composer.run(stage, judge);
            let is_done = |judge: &Judge| {
                judge
                    .best
                    .as_ref()
                    .is_some_and(|best| best.cost <= stage.good_enough || best.kind == Kind::Period)
            };
            if fit.single().is_none() && !is_done(judge) {
                let mut formulas = Vec::from_iter(
                    (index == 0)
                        .then(|| reduce::separated(fit.table, &solve))
                        .flatten(),
                );
                for key in composer.keys.iter().filter(|key| !tried.contains(*key)) {
                    formulas.extend(reduce::through_key(key, &judge.fitted, &solve));
                }
                tried.append(&mut composer.keys);
                let seen = judge.fitted.len();
                offer(judge, formulas, Kind::Formula, seen);
            }
            if is_done(judge) {
                break;
            }
        }
    }
}

fn offer(judge: &mut Judge, mut formulas: Vec<Expr>, kind: Kind, seen: usize) {
    formulas.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
    formulas.dedup();
    for formula in formulas {
        judge.offer(&formula, kind, seen);
    }
}
