//! Tables of several numbers that come down to a table of one: `f(a) xor f(b)`, or `f(a + b)`.

use std::collections::BTreeMap;

use data::{Meaning, Row, Table};

use crate::expr::{Expr, Fold, Op, Step};
use crate::parts::lists::{SUM, XOR};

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

/// A function of each argument, joined by XOR as in a sum of games, or added.
pub(crate) fn separated(table: &Table, solve: Solver) -> Option<Expr> {
    if table.meaning() == Meaning::Outcomes {
        let values = classes(table)?;
        let is_won = |total| i128::from(total != 0);
        let total = joined(table, Op::Xor, &[values], 0, is_won, solve)?;
        return Some(total.apply(Op::Equal, 0).choose(0.into(), 1.into()));
    }
    [Op::Xor, Op::Add].into_iter().find_map(|op| {
        let (functions, base) = axes(table, op)?;
        // Where the table starts above 0, it shows each function only up to a constant.
        let starts_at_zero = table.is_of_lists() || table.row(0).size() == 0;
        (0..if starts_at_zero || op == Op::Add {
            1
        } else {
            4
        })
            .find_map(|shift| {
                let shifted = |values: &Values| {
                    values
                        .iter()
                        .map(|(&x, value)| (x, value ^ shift))
                        .collect()
                };
                let functions: Vec<Values> = functions.iter().map(shifted).collect();
                let base = base ^ (shift * (table.arity() as i128 % 2));
                joined(table, op, &functions, base, |total| total, solve)
            })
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
fn axes(table: &Table, op: Op) -> Option<(Vec<Values>, i128)> {
    if table.is_of_lists() {
        let single = |row: Row| {
            <[u64; 1]>::try_from(row.arguments)
                .ok()
                .map(|[x]| (x, row.value))
        };
        return Some((vec![table.rows().filter_map(single).collect()], 0));
    }
    let (origin, inverse) = (table.row(0), if op == Op::Add { Op::Sub } else { op });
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
        origin.value,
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

/// `base` and the `functions` of the arguments joined by `op`, if its `verdict` agrees with the table.
/// The last function also serves for all further arguments.
fn joined(
    table: &Table,
    op: Op,
    functions: &[Values],
    base: i128,
    verdict: fn(i128) -> i128,
    solve: Solver,
) -> Option<Expr> {
    let function = |index: usize| &functions[index.min(functions.len() - 1)];
    let agrees = |row: Row| {
        let mut images = row
            .arguments
            .iter()
            .enumerate()
            .map(|(index, x)| function(index).get(x));
        let total = images.try_fold(base, |total, image| op.apply(total, *image?));
        total.map(verdict) == Some(row.value)
    };
    let mut probes = table.rows().step_by(table.rows().len().div_ceil(PROBES));
    if !probes.all(agrees) {
        return None;
    }
    if table.is_of_lists() {
        let steps = vec![Step::Map(applied(&functions[0], solve)?(&Expr::Argument(
            0,
        )))];
        let reduction = if op == Op::Xor { &XOR } else { &SUM };
        return Some(Expr::Fold(Box::new(Fold { steps, reduction })));
    }
    let (mut total, mut apply) = (Expr::Const(0), applied(function(0), solve)?);
    for index in 0..table.arity() {
        if index > 0 && function(index) != function(index - 1) {
            apply = applied(function(index), solve)?;
        }
        total = total.apply(op, apply(&Expr::Argument(index)));
    }
    Some(total.apply(op, base))
}
