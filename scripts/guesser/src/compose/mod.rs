//! Builds formulas from parts.
//!
//! On a [sample] of the rows, [terms] are enumerated from the cheapest up, and then
//! [conditions] on them. The value is sought as [one step](direct) from the terms, and
//! as a [tree] of cases. A formula that fails on another row brings that row into the sample,
//! and the round is repeated.

mod conditions;
mod direct;
mod folds;
mod leaves;
mod regions;
mod sample;
mod seeds;
mod terms;
mod tree;

use data::Row;

use crate::expr::Expr;
use crate::fit::Fit;
use crate::fitters::marks;
use crate::judge::{Judge, Kind};
use direct::Target;
use sample::Sample;
use terms::{Memoised, Term};

/// How far one stage of the search goes. It is all counted, so that a table always gets the same
/// answer, however busy the machine.
pub(crate) struct Stage {
    terms: usize,
    /// How many functions of one item are applied to each argument.
    item_functions: usize,
    fold_price: u32,
    /// How many of the cheapest conditions may be forks.
    conditions: usize,
    /// The work that a tree may take, in one round.
    work: usize,
    rounds: usize,
    fits_regions: bool,
    /// No later stage is needed after a formula of this cost.
    pub good_enough: f64,
}

#[rustfmt::skip]
pub(crate) static STAGES: [Stage; 3] = [
    Stage { terms: 700, item_functions: 120, fold_price: 6, conditions: 1500, work: 1_000_000, rounds: 4, fits_regions: false, good_enough: 32.0 },
    Stage { terms: 6000, item_functions: 300, fold_price: 10, conditions: 6000, work: 8_000_000, rounds: 3, fits_regions: true, good_enough: 60.0 },
    Stage { terms: 40_000, item_functions: 1200, fold_price: 13, conditions: 20_000, work: 40_000_000, rounds: 2, fits_regions: false, good_enough: f64::INFINITY },
];

/// The price of a sequence that was read off the table: more than that of any that has a name.
const MARKS_PRICE: u32 = 10;

/// A dearer formula that fails is not worth another round.
const PROMISING: f64 = 100.0;

/// What one stage hands on to the next.
pub(crate) struct Composer<'f, 'a> {
    /// The smallest of the fitted rows.
    fit: &'f Fit<'a>,
    /// Rows on which a formula has failed.
    counterexamples: Vec<Row<'a>>,
    /// The rules of regions.
    rules: Vec<Expr>,
    marks: Vec<Expr>,
    /// Terms that seem to decide the value, though it is no plain function of them.
    pub keys: Vec<Expr>,
}

impl<'f, 'a> Composer<'f, 'a> {
    pub(crate) fn new(fit: &'f Fit<'a>) -> Self {
        Self {
            fit,
            counterexamples: Vec::new(),
            rules: Vec::new(),
            marks: marks::features(fit),
            keys: Vec::new(),
        }
    }

    /// Offers `judge` what this stage finds.
    pub(crate) fn run(&mut self, stage: &Stage, judge: &mut Judge<'a>) {
        for round in 0..stage.rounds {
            let known = self.counterexamples.len();
            self.round(stage, stage.fits_regions && round == 0, judge);
            if self.counterexamples.len() == known
                || judge
                    .best
                    .as_ref()
                    .is_some_and(|best| best.cost <= STAGES[0].good_enough)
            {
                break;
            }
        }
    }

    fn round(&mut self, stage: &Stage, fits_regions: bool, judge: &mut Judge<'a>) {
        let sample = Sample::draw(judge, &self.counterexamples);
        let mut seeds = seeds::seeds(&sample, stage.item_functions, stage.fold_price);
        let points = || sample.rows.iter().map(|row| row.arguments);
        seeds.extend(
            self.marks
                .iter()
                .map(|mark| Term::evaluated(mark.clone(), MARKS_PRICE, points())),
        );
        let (given, seeds): (Vec<_>, _) =
            seeds.into_iter().partition(|seed| seed.expr.is_condition());
        let terms = terms::enumerate(seeds, stage.terms);
        if let Some(target) = Target::new(&sample, &terms, sample.all) {
            let deciders = target.deciders();
            let repeats = |&&(_, count): &&(&Term, usize)| {
                4 * count <= 3 * (sample.all - sample.early).count()
            };
            self.keys = deciders
                .iter()
                .filter(repeats)
                .take(2)
                .map(|(term, _)| term.expr.clone())
                .collect();
            self.offer(
                target.formulas(self.fit, &deciders, &mut Memoised::changes()),
                judge,
            );
        }
        if fits_regions {
            let formulas;
            (self.rules, formulas) = regions::fit_regions(self.fit, &sample, &terms);
            self.offer(formulas, judge);
        }
        let conditions = conditions::enumerate(&sample, &terms, &given);
        let leaves = leaves::enumerate(&sample, &terms, &conditions, &self.rules);
        // A longer tree has only learnt the sample by heart.
        let by_heart = 24.0 + sample.entropy * sample.rows.len() as f32 / 3.0;
        let limits = tree::Limits {
            bits: (judge.ceiling().max(16.0) as f32).min(by_heart),
            conditions: stage.conditions,
            work: stage.work,
        };
        self.offer(
            Vec::from_iter(tree::grow(&sample, &conditions, &leaves, limits)),
            judge,
        );
    }

    /// Learns from the cheapest formula that fails.
    fn offer(&mut self, mut formulas: Vec<Expr>, judge: &mut Judge<'a>) {
        formulas.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        let known = self.counterexamples.len();
        for formula in formulas {
            let is_promising = formula.cost() <= PROMISING;
            let mut counterexamples = judge.offer(&formula, Kind::Formula, judge.fitted.len());
            counterexamples.retain(|row| !self.counterexamples.contains(row));
            if is_promising && self.counterexamples.len() == known {
                self.counterexamples.extend(counterexamples);
            }
        }
    }
}
