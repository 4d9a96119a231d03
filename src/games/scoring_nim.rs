//! Scoring Nim (Oginuma and Shinoda): the moves are Nim's, each stone taken scores 1, and the last
//! one scores a bonus besides. The payoff is the mover's final lead.
//!
//! Formulas answer for all of `u64` when at most two heaps exceed 1, or the bonus is 0. Elsewhere
//! a table takes one move of the budget for each heap of each position in reach, heaps being
//! unordered: 530,553 for three heaps of 100. No budget allows a table of more than 2^29.
//!
//! ```
//! use snippets::games::scoring_nim::{self, Fraction};
//! let bonus: Fraction = "1/2".parse()?;
//! assert_eq!(scoring_nim::payoff(&[5, 4, 2], bonus, 1000)?.to_string(), "5/2");
//! assert_eq!(scoring_nim::best_moves(&[5, 4, 2], bonus, 1000)?, [[0, 4, 2]]);
//! assert_eq!(scoring_nim::payoff_function(&[5, 4, 1], 1000)?.breakpoints().len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use super::fraction::{Fraction, ParseFractionError};
pub use super::nim::moves;

use super::scoring_leads::{formula, Bonus, Leads};
use super::scoring_table::Positions;
use crate::lists::{descending, replaced, stones};
use crate::solve::{afford, SolveError};

/// The mover's final lead when both sides make theirs as large as they can.
///
/// O(n log n) where a formula answers, and elsewhere the cost of the table. [Example](self).
///
/// # Panics
///
/// If the numerator reaches 2^125. That takes a bonus past the limits of [`Fraction::new`].
pub fn payoff(
    heaps: &[u64],
    bonus: impl Into<Fraction>,
    budget: u64,
) -> Result<Fraction, SolveError> {
    let bonus = scaled(bonus.into());
    Ok(Fraction::reduced(
        Leads::new(heaps, bonus, budget)?.of(heaps),
        bonus.unit,
    ))
}

/// The position after a move that secures the [`payoff`], or `None` if no stone is left. It costs
/// what the payoff does.
pub fn best_move(
    heaps: &[u64],
    bonus: impl Into<Fraction>,
    budget: u64,
) -> Result<Option<Vec<u64>>, SolveError> {
    Leads::new(heaps, scaled(bonus.into()), budget)?.best_move(heaps, budget)
}

/// The position after each move that secures the [`payoff`].
///
/// After the work of the payoff it tries every move, so the budget must also cover the stones.
/// [Example](self).
pub fn best_moves(
    heaps: &[u64],
    bonus: impl Into<Fraction>,
    budget: u64,
) -> Result<Vec<Vec<u64>>, SolveError> {
    Leads::new(heaps, scaled(bonus.into()), budget)?.best_moves(heaps, budget)
}

/// The payoff for every bonus at once.
///
/// With s stones, it costs up to about one [`payoff`] for each whole bonus from -s to s.
/// [Example](self).
pub fn payoff_function(heaps: &[u64], budget: u64) -> Result<PayoffFunction, SolveError> {
    let whole = |scaled| Bonus { scaled, unit: 1 };
    if formula(heaps, whole(1)).is_some() {
        // The formulas bend within 2 of 0, or with a heap of 1 within the second heap of it.
        let sizes = descending(heaps.to_vec());
        let has_odd_one = sizes.iter().filter(|&&size| size == 1).count() % 2 == 1;
        let reach = sizes
            .get(1)
            .filter(|_| has_odd_one)
            .map_or(2, |&size| size.into());
        afford(2 * reach as u128, budget)?;
        let payoffs = (-reach - 1..=reach + 1).flat_map(|bonus| formula(heaps, whole(bonus)));
        return Ok(PayoffFunction::through(
            -reach - 1,
            &Vec::from_iter(payoffs),
        ));
    }
    Ok(tabulated_functions(heaps, &[heaps.to_vec()], budget)?.remove(0))
}

/// The position after each move, with its [`payoff_function`].
///
/// Where that takes a table, all the positions share the one of `heaps`. Elsewhere each gets an
/// equal part of the budget.
pub fn payoff_functions_after_moves(
    heaps: &[u64],
    budget: u64,
) -> Result<Vec<(Vec<u64>, PayoffFunction)>, SolveError> {
    afford(stones(heaps) as u128 * heaps.len() as u128, budget)?;
    let lowered = |heap: usize| (0..heaps[heap]).map(move |to| replaced(heaps, heap, &[to]));
    let after = Vec::from_iter((0..heaps.len()).flat_map(lowered));
    let functions = if formula(heaps, Bonus { scaled: 1, unit: 1 }).is_some() {
        let share = budget / after.len().max(1) as u64;
        let functions = after.iter().map(|next| payoff_function(next, share));
        functions.collect::<Result<_, _>>()?
    } else {
        tabulated_functions(heaps, &after, budget)?
    };
    Ok(after.into_iter().zip(functions).collect())
}

/// The functions of some positions that `heaps` can reach, from its tables at each whole bonus.
fn tabulated_functions(
    heaps: &[u64],
    wanted: &[Vec<u64>],
    budget: u64,
) -> Result<Vec<PayoffFunction>, SolveError> {
    /// The bonuses that share one pass over the table, and so its cost.
    const AT_ONCE: usize = 16;
    let (positions, reach) = (Positions::new(heaps, budget)?, stones(heaps) + 1);
    let bonuses = 2 * reach as u128 + 1;
    afford(positions.entries() as u128 * bonuses, budget)?;
    let mut payoffs = vec![Vec::new(); wanted.len()];
    for first in (-reach as i32..=reach as i32).step_by(AT_ONCE) {
        let leads = positions.leads::<AT_ONCE>(std::array::from_fn(|at| first + at as i32));
        for (position, payoffs) in wanted.iter().zip(&mut payoffs) {
            let rank = positions.rank(&descending(position.clone()));
            payoffs.extend(leads[rank].map(i128::from));
        }
    }
    let function = |payoffs: &Vec<_>| PayoffFunction::through(-reach, payoffs);
    Ok(payoffs.iter().map(function).collect())
}

/// A payoff as a function of the bonus: continuous, and with a slope of 1 or -1 that flips at each
/// breakpoint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PayoffFunction {
    breakpoints: Vec<Point>,
    /// A point before all breakpoints, and the slope there.
    start: Point,
    first_slope: i128,
}

/// A whole bonus and the payoff there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// What the last stone scores besides.
    pub bonus: i128,
    /// The mover's final lead.
    pub payoff: i128,
}

impl PayoffFunction {
    /// The corners, by increasing bonus. They lie at whole bonuses within the number of stones.
    pub fn breakpoints(&self) -> &[Point] {
        &self.breakpoints
    }

    /// The payoff at `bonus`. O(log breakpoints).
    pub fn at(&self, bonus: impl Into<Fraction>) -> Fraction {
        let Bonus { scaled, unit } = scaled(bonus.into());
        let passed = self
            .breakpoints
            .partition_point(|point| point.bonus * unit <= scaled);
        let from = self.breakpoints[..passed].last().unwrap_or(&self.start);
        let slope = self.first_slope * if passed % 2 == 0 { 1 } else { -1 };
        Fraction::reduced(
            from.payoff * unit + slope * (scaled - from.bonus * unit),
            unit,
        )
    }

    /// The function through `payoffs` at the whole bonuses from `first` on.
    fn through(first: i128, payoffs: &[i128]) -> Self {
        let corners = (first + 1..)
            .zip(payoffs.windows(3))
            .filter(|(_, three)| three[0] == three[2]);
        Self {
            breakpoints: corners
                .map(|(bonus, three)| Point {
                    bonus,
                    payoff: three[1],
                })
                .collect(),
            start: Point {
                bonus: first,
                payoff: payoffs[0],
            },
            first_slope: payoffs[1] - payoffs[0],
        }
    }
}

fn scaled(bonus: Fraction) -> Bonus {
    Bonus {
        scaled: bonus.numerator(),
        unit: bonus.denominator(),
    }
}
