//! The plainest way to write a map from keys to values. Points are `(key, value)`, sorted.

use std::collections::BTreeMap;

use data::{Row, Table};

use super::expr::{Expr, Op};

pub(super) type Point = (i128, i128);

/// The longest period sought in the values of a feature.
const MAX_FEATURE_PERIOD: i128 = 16;

pub(super) fn cheapest(forms: impl IntoIterator<Item = Expr>) -> Option<Expr> {
    let priced = forms.into_iter().map(|form| (form.cost(), form));
    let cheapest = priced.min_by(|a, b| a.0.total_cmp(&b.0));
    cheapest.map(|(_, form)| form)
}

fn holds(form: &Expr, &(key, value): &Point) -> bool {
    u64::try_from(key).is_ok_and(|key| form.value(&[key], &|_| None) == Some(value))
}

/// The line through two points, as slope and offset, if both are integers.
pub(super) fn line(from: Point, to: Point) -> Option<(i128, i128)> {
    let (run, rise) = (to.0 - from.0, to.1 - from.1);
    let slope = rise.checked_div(run).filter(|slope| slope * run == rise)?;
    Some((slope, to.1.checked_sub(slope.checked_mul(to.0)?)?))
}

/// `key * slope + offset`, if that passes through all `points`.
pub(super) fn straight(key: &Expr, points: &[Point]) -> Option<Expr> {
    let (slope, offset) = line(*points.first()?, *points.last()?)?;
    let is_on = |&(key, value): &Point| key.checked_mul(slope) == value.checked_sub(offset);
    points.iter().all(is_on).then(|| scaled(key, slope, offset))
}

/// `key * slope + offset`, with no negative factor.
pub(super) fn scaled(key: &Expr, slope: i128, offset: i128) -> Expr {
    match slope {
        0 => offset.into(),
        1.. => key.clone() * slope + offset,
        _ => Expr::from(offset) - key.clone() * -slope,
    }
}

/// A formula for each value of `key`. The one that most keys share also serves for all others.
pub(super) fn by_key(key: &Expr, formulas: impl IntoIterator<Item = (i128, Expr)>) -> Expr {
    let mut arms: Vec<(Vec<i128>, Expr)> = Vec::new();
    for (value, formula) in formulas {
        match arms.iter_mut().find(|(_, known)| *known == formula) {
            Some((keys, _)) => keys.push(value),
            None => arms.push((vec![value], formula)),
        }
    }
    if key.is_condition() && arms.len() == 2 {
        arms.sort_by_key(|(keys, _)| -keys[0]);
    } else {
        let widest = (0..arms.len()).max_by_key(|&index| arms[index].0.len());
        arms[widest.unwrap_or(0)..].rotate_left(1);
    }
    let (_, otherwise) = arms.pop().expect("a key has a value");
    key.clone().cases(arms, otherwise)
}

/// The value for each of `points`, which are all the values that `key` can take.
pub(super) fn listed(key: &Expr, points: &[Point]) -> Expr {
    let constants = points.iter().map(|&(key, value)| (key, value.into()));
    if key.is_condition() || points.iter().all(|point| point.1 == points[0].1) {
        return by_key(key, constants);
    }
    let mut forms = Vec::new();
    let changes = || points.windows(2).filter(|pair| pair[0].1 != pair[1].1);
    if let Some(&[(_, before), (step, after)]) = changes().next() {
        let stairs = |&(key, value): &Point| (key / step, value);
        if step > 0 {
            let stairs: Vec<_> = points.iter().map(stairs).collect();
            forms.extend(straight(&(key.clone() / step), &stairs));
        }
        if changes().count() == 1 {
            let is_before = key.clone().apply(Op::Less, step);
            forms.push(is_before.choose(before.into(), after.into()));
        }
    }
    forms.extend(straight(key, points));
    let is_dense = (0..).zip(points).all(|(index, point)| point.0 == index);
    if is_dense {
        let values = points.iter().map(|point| point.1).collect();
        forms.push(Expr::Lookup(values, Box::new(key.clone())));
    }
    // Grouping is quadratic in the number of different values.
    if !is_dense || changes().count() <= 256 {
        forms.push(by_key(key, constants));
    }
    cheapest(forms).expect("a list or cases fit any points")
}

/// A line on each residue class of `key`, drawn through the last two points of the class.
pub(super) fn lines(key: &Expr, points: &[Point], modulus: i128) -> Option<Expr> {
    let mut classes: BTreeMap<i128, Vec<Point>> = BTreeMap::new();
    for &(key, value) in points.iter().rev().take(4 * modulus as usize) {
        let class = classes.entry(key % modulus).or_default();
        class.push((key / modulus, value));
    }
    let mut lines = Vec::new();
    for (residue, class) in classes {
        lines.push((residue, line(*class.get(1)?, class[0])?));
    }
    let residue = key.clone() % modulus;
    if lines.iter().all(|(_, (slope, _))| *slope == 0) {
        let offsets: Vec<_> = lines.iter().map(|&(at, (_, value))| (at, value)).collect();
        return Some(listed(&residue, &offsets));
    }
    let formula = |&(at, (slope, offset)): &(i128, Point)| match slope % modulus {
        0 => (
            at,
            key.clone() * (slope / modulus) + (offset - slope / modulus * at),
        ),
        _ => (at, key.clone() / modulus * slope + offset),
    };
    Some(by_key(&residue, lines.iter().map(formula)))
}

/// Rules that pass through `points` and go on beyond them: periodic, or linear on residue classes,
/// after a few first keys. At least half of the points confirm the rule rather than shape it.
pub(super) fn extended(key: &Expr, points: &[Point]) -> Vec<Expr> {
    let mut rules = Vec::new();
    for modulus in (1..=MAX_FEATURE_PERIOD).take(points.len() / 2) {
        let Some(rule) = lines(&Expr::Argument(0), points, modulus) else {
            continue;
        };
        let (first, rest) = points.split_at((points.len() / 3).min(4));
        if !rest.iter().rev().all(|point| holds(&rule, point)) {
            continue;
        }
        let exceptions: Vec<_> = first.iter().filter(|point| !holds(&rule, point)).collect();
        let last = points[points.len() - 1];
        let is_periodic = holds(&rule, &(last.0 + modulus, last.1));
        let unknowns = modulus as usize * if is_periodic { 1 } else { 2 } + exceptions.len();
        if 2 * unknowns <= points.len() {
            let rule = lines(key, points, modulus).expect("the same points gave lines");
            let runs = exceptions.chunk_by(|a, b| a.1 == b.1);
            let arms = runs.map(|run| (run.iter().map(|p| p.0).collect(), run[0].1.into()));
            rules.extend([key.clone().cases(arms.collect(), rule.clone()), rule]);
            rules.dedup();
            break;
        }
    }
    rules
}

/// `rule`, except on the rows `misses` of `table`.
pub(super) fn with_exceptions(rule: Expr, misses: &[Row], table: &Table) -> Expr {
    let mut by_value: BTreeMap<i128, Vec<&[u64]>> = BTreeMap::new();
    for row in misses {
        by_value.entry(row.value).or_default().push(row.arguments);
    }
    if table.arity() == 1 {
        let keys = |at: Vec<&[u64]>| at.iter().map(|at| at[0].into()).collect();
        let arms = by_value.into_iter().map(|(v, at)| (keys(at), v.into()));
        return Expr::Argument(0).cases(arms.collect(), rule);
    }
    by_value.into_iter().rfold(rule, |rule, (value, at)| {
        let at = at.into_iter().map(Vec::from).collect();
        Expr::Among(at).choose(value.into(), rule)
    })
}

/// `rule` after a list of the values of `rows`, if their one argument counts up in ones.
pub(super) fn with_preperiod(rule: Expr, rows: &[Row]) -> Option<Expr> {
    let (&[first], &[last]) = (rows.first()?.arguments, rows.last()?.arguments) else {
        return None;
    };
    let n = || Expr::Argument(0);
    let values = rows.iter().map(|row| row.value).collect();
    let list = Expr::Lookup(values, Box::new(n() - i128::from(first)));
    let is_early = n().apply(Op::Less, i128::from(last) + 1);
    (last - first + 1 == rows.len() as u64).then(|| is_early.choose(list, rule))
}
