//! Tables of several numbers that come down to a table of one: `f(a) xor f(b)`, or `f(a + b)`.

use std::collections::BTreeMap;

use data::{Row, Table};

use crate::expr::{Expr, Fold, Op, Reduction, Step, natural};
use crate::parts::Operator::{self, Call, Sign};
use crate::parts::lists::{GREATEST, LEAST, SUM, XOR};
use crate::parts::numbers::{MAX, MIN};

/// Finds the formula of a table of one argument.
pub(crate) type Solver<'a> = &'a dyn Fn(&Table) -> Option<Expr>;

/// A function of one number, as far as the table shows it.
type Values = BTreeMap<u64, i128>;

/// So many rows are enough to see that the arguments do not act alone.
const PROBES: usize = 200;

/// The value as a function of `key`, as `rows` show it. Larger rows overrule smaller ones.
pub(crate) fn through_key(key: &Expr, rows: &[Row], solve: Solver) -> Option<Expr> {
    let point = |row: &Row| Some((key.natural_at(row.arguments)?, row.value));
    Some(applied(&rows.iter().filter_map(point).collect(), solve)?(
        key,
    ))
}

/// A way to join the values of the arguments, for a few of them and for a list.
#[derive(Clone, Copy)]
struct Join(Operator, &'static Reduction);

const BY_XOR: Join = Join(Sign(Op::Xor), &XOR);

/// A function of each argument. They are joined by XOR as in a sum of games, or added, or the
/// greatest or the least decides.
pub(crate) fn separated(table: &Table, solve: Solver) -> Option<Expr> {
    let by_classes = || {
        let is_won = |total| u64::from(total != 0);
        let total = joined(table, BY_XOR, &[classes(table)?], 0, is_won, solve)?;
        Some(total.apply(Op::Equal, 0).choose(0.into(), 1.into()))
    };
    let by_axes = |(join, inverse, shifts): (Join, Op, u64)| {
        let (functions, base) = axes(table, inverse)?;
        // Where the table starts above 0, it shows each function only up to a constant.
        let starts_at_zero = table.is_of_lists() || table.row(0).size() == 0;
        (0..if starts_at_zero { 1 } else { shifts }).find_map(|shift| {
            let shifted = |values: &Values| {
                values
                    .iter()
                    .map(|(&x, value)| (x, value ^ i128::from(shift)))
                    .collect()
            };
            let functions: Vec<Values> = functions.iter().map(shifted).collect();
            let base = base ^ (shift * (table.arity() as u64 % 2));
            joined(table, join, &functions, base, |total| total, solve)
        })
    };
    let by_diagonal = |join: Join| {
        let is_on_diagonal =
            |row: &Row| !row.arguments.is_empty() && row.arguments.iter().all(|&x| x == row.size());
        let diagonal = table
            .rows()
            .filter(is_on_diagonal)
            .map(|row| (row.size(), row.value));
        joined(table, join, &[diagonal.collect()], 0, |total| total, solve)
    };
    let invertible = [
        (BY_XOR, Op::Xor, 4),
        (Join(Sign(Op::Add), &SUM), Op::Sub, 1),
    ];
    let extremes = [Join(Call(&MAX), &GREATEST), Join(Call(&MIN), &LEAST)];
    (invertible.into_iter().find_map(by_axes))
        .or_else(|| extremes.into_iter().find_map(by_diagonal))
        .or_else(|| {
            table
                .rows()
                .all(|row| matches!(row.value, 0 | 1))
                .then(by_classes)?
        })
}

/// The formula of `values`, as a way to apply it.
fn applied(values: &Values, solve: Solver) -> Option<impl Fn(&Expr) -> Expr + use<>> {
    let formula = solve(&Table::from_rows(
        values.iter().map(|(&x, &value)| ([x], value)),
    )?)?;
    let least = *values.keys().next()?;
    let fits = values.values().all(|&value| value >= 0) && !formula.is_wide();
    fits.then_some(move |input: &Expr| formula.of(least, input))
}

/// What each argument adds while the others stay least, and the value of the least row. For lists,
/// the values of those with one item.
fn axes(table: &Table, inverse: Op) -> Option<(Vec<Values>, u64)> {
    if table.is_of_lists() {
        let single = |row: Row| {
            <[u64; 1]>::try_from(row.arguments)
                .ok()
                .map(|[x]| (x, row.value))
        };
        return Some((vec![table.rows().filter_map(single).collect()], 0));
    }
    let origin = table.row(0);
    let axis = |index: usize| {
        let is_on = |row: &Row| {
            (0..table.arity())
                .all(|other| other == index || row.arguments[other] == origin.arguments[other])
        };
        let point = |row: Row| {
            Some((
                row.arguments[index],
                inverse.apply(row.value, origin.value)?,
            ))
        };
        table.rows().filter(is_on).map(point).collect()
    };
    Some((
        (0..table.arity()).map(axis).collect::<Option<_>>()?,
        natural(origin.value)?,
    ))
}

/// The Grundy values of one heap, from outcomes alone: two heaps are lost when theirs are equal, and
/// values first occur in rising order.
fn classes(table: &Table) -> Option<Values> {
    let least = table
        .rows()
        .find_map(|row| row.arguments.iter().copied().min())?;
    let outcome = |heaps: &[u64]| {
        let padding = table.arity().saturating_sub(heaps.len());
        table.value_of(&[heaps, &vec![least; padding]].concat())
    };
    let mut firsts: Vec<Option<u64>> = vec![None; usize::from(table.is_of_lists())];
    let mut values = Values::new();
    for x in (least..u64::MAX).take_while(|&x| outcome(&[x, x]) == Some(0)) {
        let is_equal = |first: &Option<u64>| {
            outcome(&Vec::from_iter(first.iter().copied().chain([x]))) == Some(0)
        };
        let value = firsts.iter().position(is_equal).unwrap_or_else(|| {
            firsts.push(Some(x));
            firsts.len() - 1
        });
        values.insert(x, value as i128);
    }
    Some(values)
}

/// The `functions` of the arguments, joined with each other and with any `base` but 0, if the
/// `verdict` on that agrees with the table. The last function also serves for all further arguments.
fn joined(
    table: &Table,
    Join(operator, reduction): Join,
    functions: &[Values],
    base: u64,
    verdict: fn(u64) -> u64,
    solve: Solver,
) -> Option<Expr> {
    let function = |index: usize| &functions[index.min(functions.len() - 1)];
    let base = Some(base).filter(|&base| base != 0);
    let total = |row: &Row| {
        let images = row
            .arguments
            .iter()
            .enumerate()
            .map(|(index, x)| natural(*function(index).get(x)?));
        let joined = images
            .chain(base.map(Some))
            .reduce(|total, image| operator.value(total?, image?));
        joined.unwrap_or(Some(0))
    };
    let mut probes = table.rows().step_by(table.rows().len().div_ceil(PROBES));
    if !probes.all(|row| total(&row).map(|total| verdict(total).into()) == Some(row.value)) {
        return None;
    }
    let mut apply = applied(function(0), solve)?;
    let mut total = apply(&Expr::Argument(0));
    if table.is_of_lists() {
        let steps = vec![Step::Map(total)];
        return Some(Expr::Fold(Box::new(Fold { steps, reduction })));
    }
    for index in 1..table.arity() {
        if function(index) != function(index - 1) {
            apply = applied(function(index), solve)?;
        }
        total = operator.of(total, apply(&Expr::Argument(index)));
    }
    Some(base.into_iter().fold(total, |total, base| {
        operator.of(total, i128::from(base).into())
    }))
}
