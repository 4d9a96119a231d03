//! Enumerates the folds of a list: arrange it, treat each item, and reduce it to one number.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::sample::Sample;
use super::terms::{Term, UNDEFINED};
use crate::expr::{Expr, Fold, Op, Reduction, Step};
use crate::parts::lists::{self, COUNT, GREATEST, LEAST, STAGES, SUM, UNEVEN_BITS_OF_3, XOR};

/// Each row of a sample, after some steps.
#[derive(Clone)]
struct View {
    steps: Vec<Step>,
    price: u32,
    lists: Vec<Vec<u64>>,
}

impl View {
    fn then(
        &self,
        step: Step,
        price: u32,
        apply: impl Fn(&[u64]) -> Option<Vec<u64>>,
    ) -> Option<Self> {
        Some(Self {
            lists: self
                .lists
                .iter()
                .map(|list| apply(list))
                .collect::<Option<_>>()?,
            steps: [&self.steps[..], &[step]].concat(),
            price: self.price + price,
        })
    }

    fn reduced(&self, reduction: &'static Reduction) -> Term {
        let value = |list: &Vec<u64>| (reduction.value)(list).try_into().unwrap_or(UNDEFINED);
        let steps = self.steps.clone();
        let expr = Expr::Fold(Box::new(Fold { steps, reduction }));
        Term::new(
            expr,
            self.price + reduction.price,
            self.lists.iter().map(value).collect(),
        )
    }
}

/// The folds up to the price `most`, each made dearer by `surcharge`. `functions` are those of one
/// item, the item itself first.
pub(super) fn seeds(sample: &Sample, functions: &[Term], most: u32, surcharge: u32) -> Vec<Term> {
    let mut seeds = Vec::new();
    for view in arrangements(sample, most) {
        let room = most - view.price;
        seeds.extend(
            lists::reductions()
                .filter(|reduction| reduction.price <= room)
                .map(|reduction| view.reduced(reduction)),
        );
        for (price, step) in selections().filter(|&(price, _)| price < room) {
            let selected = view.then(step.clone(), price, |list| step.apply(list));
            seeds.extend(selected.map(|selected| selected.reduced(&COUNT)));
        }
        // A dear function comes with a plain arrangement, or the folds would be too many.
        let fits = |function: &&Term| {
            view.price == 0
                || (function.price <= room
                    && (function.price <= 3 || function.price + view.price <= room))
        };
        for function in functions[1..].iter().filter(fits) {
            let image = |&x: &u64| match function.column.get(usize::try_from(x).ok()?) {
                Some(&UNDEFINED) => None,
                Some(&image) => Some(image),
                None => function.expr.natural_at(&[x]),
            };
            let step = Step::Map(function.expr.clone());
            let mapped = view.then(step, function.price - 1, |list| {
                list.iter().map(image).collect()
            });
            let is_plain = function.price + 2 * view.price <= 7;
            let reductions = [&XOR, &SUM, &GREATEST, &LEAST, &UNEVEN_BITS_OF_3];
            for reduction in &reductions[..if is_plain { 5 } else { 2 }] {
                seeds.extend(mapped.as_ref().map(|mapped| mapped.reduced(reduction)));
            }
        }
    }
    seeds.iter_mut().for_each(|seed| seed.price += surcharge);
    seeds
}

/// The different ways to arrange the rows that cost less than `most`, cheapest first.
fn arrangements(sample: &Sample, most: u32) -> Vec<View> {
    let lists = sample
        .rows
        .iter()
        .map(|row| row.arguments.to_vec())
        .collect();
    let mut views = vec![View {
        steps: Vec::new(),
        price: 0,
        lists,
    }];
    for stage in STAGES {
        let mut longer = Vec::new();
        for view in &views {
            for arrangement in stage.iter().filter(|step| view.price + step.price < most) {
                let step = Step::Arrange(arrangement);
                longer.extend(view.then(step.clone(), arrangement.price, |list| step.apply(list)));
            }
        }
        views.extend(longer);
        views.sort_by_key(|view| view.price);
        let mut seen = FxHashSet::default();
        views.retain(|view| seen.insert(FxBuildHasher.hash_one(&view.lists)));
    }
    views
}

/// Steps that keep some items, to be counted.
fn selections() -> impl Iterator<Item = (u32, Step)> {
    let x = || Expr::Argument(0);
    let equal = |left: Expr, right: i128| left.apply(Op::Equal, right);
    let conditions = [
        (2, equal(x(), 1)),
        (2, equal(x(), 0)),
        (2, Expr::Const(1).apply(Op::Less, x())),
        (3, equal(x() % 2, 0)),
        (3, equal(x() % 2, 1)),
        (4, equal(x(), 2)),
        (4, x().apply(Op::Less, 2)),
    ];
    let steps = |(price, condition): (u32, Expr)| {
        [
            (price, Step::Filter(condition.clone())),
            (price + 1, Step::While(condition)),
        ]
    };
    conditions.into_iter().flat_map(steps)
}
