//! What the enumeration starts from: the arguments, and one function applied to each of them.

use super::folds;
use super::sample::Sample;
use super::terms::{self, Term};
use crate::expr::{Expr, Op};
use crate::parts::Operator::{self, Call, Sign};
use crate::parts::numbers::*;

/// Functions of one item are told apart on the numbers below this, at most.
const ITEMS: u64 = 200;

/// The ways to make one number of any count of them, with their prices.
static COMBINATIONS: [(u32, Operator); 7] = [
    (2, Sign(Op::Xor)),
    (2, Sign(Op::Add)),
    (3, Call(&MIN)),
    (3, Call(&MAX)),
    (3, Sign(Op::BitOr)),
    (4, Sign(Op::BitAnd)),
    (4, Call(&GCD)),
];

/// Parts of one heap that rules speak of, as their price, numerator and denominator.
const FRACTIONS: [(u32, i128, i128); 5] = [(6, 2, 3), (7, 3, 4), (7, 2, 5), (7, 3, 5), (8, 4, 5)];

/// Periods `slope * k + offset`, as their price, slope and offset.
#[rustfmt::skip]
const PERIODS: [(u32, i128, i128); 12] = [
    (4, 1, 1), (5, 2, 0), (5, 2, 1), (6, 1, 2), (6, 2, 2), (6, 2, -1),
    (7, 3, 0), (7, 3, 1), (7, 1, 3), (8, 3, 2), (8, 3, -1), (8, 4, 0),
];

/// Terms and conditions, with about `items` functions of one item, and folds up to `fold_price`.
pub(super) fn seeds(sample: &Sample, items: usize, fold_price: u32) -> Vec<Term> {
    let arguments: Vec<_> = (0..sample.table.arity()).map(Expr::Argument).collect();
    let mut priced: Vec<_> = arguments.iter().map(|x| (1, x.clone())).collect();
    let mut seeds = Vec::new();
    if let [n] = &arguments[..] {
        priced.extend(FRACTIONS.map(|(price, above, below)| (price, n.clone() * above / below)));
    } else {
        let functions = item_functions(sample, items);
        match &arguments[..] {
            [] => seeds = folds::seeds(sample, &functions, fold_price, 0),
            [a, b] => priced.extend(of_pair(a, b, &functions)),
            _ => seeds = folds::seeds(sample, &functions[..1], fold_price - 2, 3),
        }
        priced.extend(
            functions
                .iter()
                .flat_map(|function| of_each(&arguments, function)),
        );
    }
    let points = || sample.rows.iter().map(|row| row.arguments);
    let evaluated = priced
        .into_iter()
        .map(|(price, expr)| Term::evaluated(expr, price, points()));
    evaluated.chain(seeds).collect()
}

/// The cheapest functions of one number, the number itself first. Their columns start at 0.
fn item_functions(sample: &Sample, count: usize) -> Vec<Term> {
    let largest = sample
        .rows
        .iter()
        .map(|row| row.size().max(row.arguments.len() as u64))
        .max();
    let last = largest.unwrap_or(0).clamp(3, ITEMS);
    let x = Term::new(Expr::Argument(0), 1, (0..=last).collect());
    let mut functions = terms::enumerate(vec![x], count).all;
    let is_quick = |function: &Term| largest <= Some(10 * ITEMS) || !function.expr.is_slow();
    functions.retain(|function| !function.is_wide && is_quick(function));
    functions
}

/// `function` is paid for once, however many arguments it is applied to.
fn of_each(arguments: &[Expr], function: &Term) -> Vec<(u32, Expr)> {
    let images: Vec<_> = arguments
        .iter()
        .filter_map(|x| function.expr.written_out(x))
        .collect();
    let combined = |&(price, operator): &(u32, Operator)| {
        let all = images
            .iter()
            .cloned()
            .reduce(|left, right| operator.of(left, right));
        Some((price + function.price, all?))
    };
    // Dear functions are many, and are seldom combined by any but the first two.
    let ways = if function.price <= 8 {
        COMBINATIONS.len()
    } else {
        2
    };
    let mut seeds: Vec<_> = COMBINATIONS[..ways].iter().filter_map(combined).collect();
    match &images[..] {
        [a, b] => {
            let less =
                |a: &Expr, b: &Expr| (2 + function.price, a.clone().apply(Op::Less, b.clone()));
            seeds.extend([less(a, b), less(b, a)]);
            seeds.push((2 + function.price, a.clone().apply(Op::Equal, b.clone())));
            seeds.push((3 + function.price, DISTANCE.of([a.clone(), b.clone()])));
        }
        [_, _, _, _, ..] => {
            for first in [0, 1] {
                let every_other = images.iter().skip(first).step_by(2).cloned();
                seeds.extend(
                    every_other
                        .reduce(|left, right| left ^ right)
                        .map(|xor| (3 + function.price, xor)),
                );
            }
        }
        _ => {}
    }
    seeds
}

/// What only two numbers have, also with both moved by 1.
fn of_pair(a: &Expr, b: &Expr, functions: &[Term]) -> Vec<(u32, Expr)> {
    let mut seeds = Vec::new();
    for (price, op, shift) in [(0, Op::Add, 0), (2, Op::Take, 1), (2, Op::Add, 1)] {
        let pair = [a, b].map(|x| x.clone().apply(op, shift));
        seeds.push((6 + price, IN_GOLDEN_CONE.of(pair.clone())));
        seeds.push((6 + price, IS_WYTHOFF_PAIR.of(pair.clone())));
        seeds.push((8 + price, NIM_PRODUCT.of(pair.clone())));
        let wide =
            |step: i128| IS_WIDE_WYTHOFF_PAIR.of([pair[0].clone(), pair[1].clone(), step.into()]);
        seeds.extend((2..=8).map(|step| (9 + price, wide(step))));
    }
    // One is a parameter, and sets the period of the other.
    for (n, k) in [(a, b), (b, a)] {
        for (price, slope, offset) in PERIODS {
            let multiple = k.clone() * slope;
            let period = multiple.apply(if offset < 0 { Op::Take } else { Op::Add }, offset.abs());
            seeds.push((price, n.clone() % period));
        }
    }
    // Two heaps with different rules.
    let is_block = |function: &&Term| match &function.expr {
        Expr::Binary(Op::Div | Op::Rem, x, by) => {
            **x == Expr::Argument(0) && by.constant().is_some_and(|by| by <= 8)
        }
        other => *other == Expr::Argument(0),
    };
    for first in functions.iter().filter(is_block) {
        for second in functions.iter().filter(is_block) {
            let images = first.expr.written_out(a).zip(second.expr.written_out(b));
            seeds.extend(images.map(|(a, b)| (first.price + second.price + 2, a ^ b)));
        }
    }
    seeds
}
