//! Games in which the players' moves differ, whatever their values.

use std::fmt::Debug;

use super::hash_memo::HashMemo;
use super::partisan::{Additive, Sided};
use super::search::{take_front, Solver, Theory};
use super::{PartisanMoves, SolveError};
use crate::partisan::{Budget, Value};
use crate::{Outcome, Side};

/// The [`Value`]s of any partisan game in normal play. Values add up in a sum of games.
///
/// It has the rules and the methods of a [`PartisanSolver`](super::PartisanSolver), which is faster
/// and smaller where every position is a number.
///
/// ```
/// use snippets::{solve::CanonicalSolver, Side};
/// // Left takes 1 or 3 from a heap, and Right takes 2 or 3.
/// let mut solver = CanonicalSolver::new(|&heap: &u64, moves| {
///     for (side, take) in [(Side::Left, 1), (Side::Left, 3), (Side::Right, 2), (Side::Right, 3)] {
///         if take <= heap {
///             moves.label(take).to(side, heap - take);
///         }
///     }
/// });
/// assert_eq!(solver.value(2).to_string(), "{1|0}");
/// let first = &solver.winning_moves_in_sum(Side::Left, &[1, 2])[0];
/// assert_eq!((first.component, first.label), (1, 1));
/// ```
pub type CanonicalSolver<P, F, L = (), M = HashMemo<P, Value>> = Solver<Canonical, P, F, L, M>;

pub struct Canonical;

impl Theory for Canonical {
    type Move = Sided;
    type Value = Value;

    fn combine<L>(
        &self,
        _: &dyn Debug,
        moves: &[(L, Sided)],
        mut values: &[Value],
    ) -> Result<Value, SolveError> {
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for (_, Sided { side, parts }) in moves {
            let option = Self::add_up(take_front(&mut values, *parts))?;
            side.pick(&mut left, &mut right).push(option);
        }
        Budget::unlimited().value_of(left, right)
    }
}

impl Additive for Canonical {
    fn add_up(values: &[Value]) -> Result<Value, SolveError> {
        Budget::unlimited().total_of(values)
    }

    fn negated(value: Value) -> Value {
        -value
    }

    fn result_for(mover: Side, value: Value) -> Outcome {
        value.outcome(mover)
    }
}

impl<P, F, L> Solver<Canonical, P, F, L, HashMemo<P, Value>>
where
    F: FnMut(&P, &mut PartisanMoves<P, L>),
{
    /// A solver for `rules`, which list both players' moves with `to` and `split`.
    pub fn new(rules: F) -> Self {
        Self::with_theory(Canonical, rules)
    }
}
