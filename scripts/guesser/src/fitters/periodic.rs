//! Eventually periodic values, also with a constant increase from one period to the next.

use crate::expr::Expr;
use crate::fit::Fit;
use crate::shape::{self, Point};

pub(super) fn propose(fit: &Fit) -> Vec<Expr> {
    let Some(index) = &fit.index else {
        return Vec::new();
    };
    // Backwards, so that the periodic part is a prefix.
    let point = |row| Some((fit.value(index, row)?, row.value));
    let points: Vec<Point> = fit.rows.iter().rev().filter_map(point).collect();
    let is_unbroken = |pair: &&[Point]| pair[0].0 == pair[1].0 + 1;
    let pairs = points.windows(2).take_while(is_unbroken);
    let rises: Vec<_> = pairs.map(|pair| pair[0].1 - pair[1].1).collect();
    let increase_in = |period: usize| points[0].1 - points[period].1;
    // A steeper pattern, traced back to index 0, would leave `i128`.
    let is_in_reach = |&period: &usize| {
        let risen = points[0].0.checked_mul(increase_in(period));
        risen.is_some_and(|risen| risen.unsigned_abs() < 1 << 125)
    };
    Vec::from_iter(longest_period(&rises).filter(is_in_reach).map(|period| {
        let increase = increase_in(period);
        let (cycle, period) = (&points[..period], period as i128);
        let start = |&(at, value): &Point| (at % period, value - at / period * increase);
        let mut starts: Vec<Point> = cycle.iter().map(start).collect();
        starts.sort_unstable();
        // Subtracting last keeps the list free of negative entries.
        let least = starts.iter().map(|start| start.1).fold(0, i128::min);
        let shift = if increase == 0 { 0 } else { least };
        for start in &mut starts {
            start.1 -= shift;
        }
        let within = shape::listed(&(index.clone() % period), &starts);
        index.clone() / period * increase + within + shift
    }))
}

/// The period of the prefix that has most repeated items, among those that show it twice.
/// This is the failure function of Knuth, Morris and Pratt.
fn longest_period(items: &[i128]) -> Option<usize> {
    let mut borders = vec![0; items.len()];
    for end in 1..items.len() {
        let mut border = borders[end - 1];
        while border > 0 && items[end] != items[border] {
            border = borders[border - 1];
        }
        borders[end] = border + usize::from(items[end] == items[border]);
    }
    let periods = (1..)
        .zip(borders)
        .map(|(length, border)| (border, length - border));
    let twice = periods.filter(|&(border, period)| border + 1 >= period);
    twice.max().map(|(_, period)| period)
}
