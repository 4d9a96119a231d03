//! The value at `n` follows from the value at `n / 2`, or at another fraction of `n`.

use crate::expr::Expr;
use crate::fit::Fit;
use crate::shape;

/// The most values that a map may list.
const SMALL_MAP: usize = 8;

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let Some(n) = fit.single() else {
        return Vec::new();
    };
    let mut smaller: Vec<_> = (2..=6).map(|divisor| n.clone() / divisor).collect();
    smaller.extend([n.clone() - n.clone() / 2, n / 2 - 1]);
    // Both forms name the earlier value once, or the recursion would branch.
    let formula = |at| {
        let earlier = Expr::Earlier(vec![at]);
        let points = fit.mapping(&earlier)?;
        let constants = points.iter().map(|&(key, value)| (key, value.into()));
        // The largest value of a growing sequence is rare, and a list would end there.
        let is_common = |&(key, _): &shape::Point| {
            let early = &fit.rows[..fit.rows.len() / 4];
            early
                .iter()
                .any(|row| fit.value(&earlier, row) == Some(key))
        };
        let is_closed = points.len() <= SMALL_MAP && points.iter().all(is_common);
        let listed = is_closed.then(|| shape::by_key(&earlier, constants));
        let straight = shape::straight(&earlier, &points);
        // An early exception can add a value of its own, off the line.
        let without_least = || shape::straight(&earlier, points.get(1..).filter(|p| p.len() > 3)?);
        shape::cheapest(straight.or_else(without_least).into_iter().chain(listed))
    };
    smaller.into_iter().filter_map(formula).collect()
}
