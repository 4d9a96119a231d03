//! Parts of a table that often have a rule of their own, with constants that only a fitter can find.

use super::direct::Target;
use super::sample::Sample;
use super::terms::{Memoised, Terms};
use crate::expr::{Expr, Fold, Op};
use crate::fit::Fit;
use crate::parts::lists::COUNT;
use crate::parts::numbers::IS_POWER_OF_TWO;
use crate::{fitters, shape};

const MAX_MODULUS: i128 = 8;

/// Fewer rows than this fit something by chance.
const SMALLEST_REGION: usize = 3;

/// A way to cut the table into regions.
struct Cut {
    key: Expr,
    /// The key's values are below this.
    count: i128,
    /// What counts the rows of a region, where the key is 1 and elsewhere.
    indices: [Option<Expr>; 2],
}

fn cuts(fit: &Fit) -> Vec<Cut> {
    let cut = |key: Expr, count, index: Option<Expr>| Cut {
        key,
        count,
        indices: [index.clone(), index],
    };
    if let Some(n) = fit.single() {
        let classes = (2..=MAX_MODULUS).map(|m| cut(n.clone() % m, m, Some(n.clone() / m)));
        return classes
            .chain([cut(IS_POWER_OF_TWO.of([n.clone()]), 2, Some(n.clone()))])
            .collect();
    }
    if fit.table.is_of_lists() {
        let length = Expr::Fold(Box::new(Fold {
            steps: Vec::new(),
            reduction: &COUNT,
        }));
        return vec![cut(length % 2, 2, None)];
    }
    let mut cuts: Vec<_> = fit
        .arguments()
        .into_iter()
        .map(|x| cut(x % 2, 2, None))
        .collect();
    if let Some([a, b]) = fit.pair() {
        // The axes are where the table starts, at 0 or at 1.
        let axis = |index: usize| {
            let least = fit.rows.iter().map(|row| row.arguments[index]).min();
            Expr::Argument(index).apply(Op::Equal, i128::from(least.unwrap_or(0)))
        };
        let diagonal = a.clone().apply(Op::Equal, b.clone());
        let borders = [(axis(0), &b), (axis(1), &a), (diagonal.clone(), &a)];
        cuts.extend(borders.map(|(key, along)| Cut {
            key,
            count: 2,
            indices: [Some(along.clone()), None],
        }));
        let any_border = axis(0).apply(Op::Or, axis(1)).apply(Op::Or, diagonal);
        let halves = [
            any_border,
            (a.clone() + b.clone()) % 2,
            a.clone().apply(Op::Less, b.clone()),
            b.apply(Op::Less, a),
        ];
        cuts.extend(halves.map(|key| cut(key, 2, None)));
    }
    cuts
}

/// The rule of each region that has one, and the formula of each cut whose regions all have.
pub(super) fn fit_regions(fit: &Fit, sample: &Sample, terms: &Terms) -> (Vec<Expr>, Vec<Expr>) {
    let (mut rules, mut formulas) = (Vec::new(), Vec::new());
    let mut changes = Memoised::changes();
    for Cut {
        key,
        count,
        indices,
    } in cuts(fit)
    {
        let rule = |value: i128| {
            let region = fit.part(&key, value, indices[usize::from(value != 1)].clone());
            if region.rows.len() < SMALLEST_REGION {
                return None;
            }
            let mut proposed = [fitters::periods(&region), fitters::others(&region)].concat();
            if let Some(target) =
                Target::new(sample, terms, sample.comparing(&key, |key, _| key == value))
            {
                proposed.extend(target.formulas(&region, &target.deciders(), &mut changes));
            }
            Some((value, region.best(proposed)?))
        };
        let found: Vec<_> = (0..count).filter_map(rule).collect();
        rules.extend(found.iter().map(|(_, rule)| rule.clone()));
        if found.len() as i128 == count {
            formulas.push(shape::by_key(&key, found));
        }
    }
    (rules, formulas)
}
