//! Games in which the players' moves differ, and every position is worth a number.

use std::borrow::Borrow;
use std::fmt::Debug;

use super::error::or_panic;
use super::hash_memo::HashMemo;
use super::memo::Memo;
use super::search::{take_front, Solver, Theory};
use super::{GrundyMove, Labelled, Moves, SolveError, Summands};
use crate::math::Dyadic;
use crate::{Outcome, Side};

/// The values of partisan games that are numbers, in normal play. Values add up in a sum of games.
///
/// A position that is not a number is an error. For such games, give the same rules to a
/// [`CanonicalSolver`](super::CanonicalSolver).
///
/// ```
/// use snippets::{solve::PartisanSolver, Side};
/// // Hackenbush on a stalk: cut an edge of your colour, and all above it falls.
/// let mut solver = PartisanSolver::new(|&stalk: &&str, moves| {
///     for (height, colour) in stalk.char_indices() {
///         moves.to(if colour == 'L' { Side::Left } else { Side::Right }, &stalk[..height]);
///     }
/// });
/// assert_eq!(solver.value("LRL").to_string(), "3/4");
/// assert!(solver.sum(["LR", "LR", "R"]).outcome(Side::Left).is_loss());
/// ```
pub type PartisanSolver<P, F, L = (), M = HashMemo<P, Dyadic>> = Solver<Numbers, P, F, L, M>;

/// What the rules of a [`PartisanSolver`] or a [`CanonicalSolver`](super::CanonicalSolver) write into.
pub type PartisanMoves<P, L = ()> = Moves<P, L, Sided>;

/// A move that a [`PartisanSolver`] or a [`CanonicalSolver`](super::CanonicalSolver) found.
pub type PartisanMove<P, L = ()> = GrundyMove<P, L>;

pub struct Numbers;

pub struct Sided {
    pub(super) side: Side,
    pub(super) parts: usize,
}

/// A theory whose values add, and say who wins.
pub trait Additive: Theory<Move = Sided> {
    fn add_up(values: &[Self::Value]) -> Result<Self::Value, SolveError>;
    fn negated(value: Self::Value) -> Self::Value;
    fn result_for(mover: Side, value: Self::Value) -> Outcome;
}

impl Additive for Numbers {
    fn add_up(values: &[Dyadic]) -> Result<Dyadic, SolveError> {
        Ok(total(values))
    }

    fn negated(value: Dyadic) -> Dyadic {
        -value
    }

    fn result_for(mover: Side, value: Dyadic) -> Outcome {
        value.outcome(mover)
    }
}

impl Theory for Numbers {
    type Move = Sided;
    type Value = Dyadic;

    #[inline]
    fn combine<L>(
        &self,
        position: &dyn Debug,
        moves: &[(L, Sided)],
        mut values: &[Dyadic],
    ) -> Result<Dyadic, SolveError> {
        let (mut low, mut high) = (None, None);
        for (_, Sided { side, parts }) in moves {
            let value = total(take_front(&mut values, *parts));
            match side {
                Side::Left if low.is_some_and(|low| low >= value) => {}
                Side::Left => low = Some(value),
                Side::Right if high.is_some_and(|high| high <= value) => {}
                Side::Right => high = Some(value),
            }
        }
        Dyadic::simplest_between(low, high).ok_or_else(|| {
            let position = format!("{position:?}");
            match (low, high) {
                (Some(low), Some(high)) if low >= high => SolveError::NotANumber { position },
                _ => SolveError::InexactNumber { position },
            }
        })
    }
}

#[inline]
fn total(values: &[Dyadic]) -> Dyadic {
    match *values {
        [only] => only,
        [left, right] => left + right,
        _ => values.iter().copied().sum(),
    }
}

impl<P> Moves<P, (), Sided> {
    /// A move of `side` to `next`.
    pub fn to(&mut self, side: Side, next: P) {
        self.label(()).to(side, next);
    }

    /// A move of `side` that leaves independent `parts`, played side by side.
    pub fn split(&mut self, side: Side, parts: impl IntoIterator<Item = P>) {
        self.label(()).split(side, parts);
    }
}

impl<P, L> Labelled<'_, P, L, Sided> {
    /// The move belongs to `side` and leads to `next`.
    pub fn to(self, side: Side, next: P) {
        self.split(side, [next]);
    }

    /// The move belongs to `side` and leaves independent `parts`, played side by side.
    pub fn split(self, side: Side, parts: impl IntoIterator<Item = P>) {
        self.push(parts, |parts| Sided { side, parts });
    }
}

impl<P, F, L> Solver<Numbers, P, F, L, HashMemo<P, Dyadic>>
where
    F: FnMut(&P, &mut PartisanMoves<P, L>),
{
    /// A solver for `rules`, which list both players' moves with `to` and `split`.
    pub fn new(rules: F) -> Self {
        Self::with_theory(Numbers, rules)
    }
}

impl<T, P, F, L, M> Solver<T, P, F, L, M>
where
    T: Additive,
    P: Clone + Debug,
    F: FnMut(&P, &mut PartisanMoves<P, L>),
    M: Memo<P, T::Value>,
{
    /// The value of `position`: positive if Left wins, negative if Right does, 0 if the mover loses.
    #[track_caller]
    pub fn value(&mut self, position: impl Borrow<P>) -> T::Value {
        or_panic(self.try_value(position))
    }

    /// Who wins `position` when `mover` starts.
    #[track_caller]
    pub fn outcome(&mut self, mover: Side, position: impl Borrow<P>) -> Outcome {
        or_panic(self.try_outcome(mover, position))
    }

    /// The value of `positions` played side by side.
    #[track_caller]
    pub fn sum(&mut self, positions: impl IntoIterator<Item = impl Borrow<P>>) -> T::Value {
        or_panic(self.try_sum(positions))
    }

    /// Every move of `mover` that leaves the opponent lost, in the order of the rules.
    #[track_caller]
    pub fn winning_moves(
        &mut self,
        mover: Side,
        position: impl Borrow<P>,
    ) -> Vec<PartisanMove<P, L>> {
        or_panic(self.try_winning_moves(mover, position))
    }

    /// Every winning move of `mover` in `positions` played side by side.
    #[track_caller]
    pub fn winning_moves_in_sum<Kind>(
        &mut self,
        mover: Side,
        positions: impl Summands<P, Kind>,
    ) -> Vec<PartisanMove<P, L>> {
        or_panic(self.try_winning_moves_in_sum(mover, positions))
    }

    /// [`value`](Self::value), with an error in place of a panic.
    pub fn try_value(&mut self, position: impl Borrow<P>) -> Result<T::Value, SolveError> {
        self.value_of(position.borrow())
    }

    /// [`outcome`](Self::outcome), with an error in place of a panic.
    pub fn try_outcome(
        &mut self,
        mover: Side,
        position: impl Borrow<P>,
    ) -> Result<Outcome, SolveError> {
        Ok(T::result_for(mover, self.try_value(position)?))
    }

    /// [`sum`](Self::sum), with an error in place of a panic.
    pub fn try_sum(
        &mut self,
        positions: impl IntoIterator<Item = impl Borrow<P>>,
    ) -> Result<T::Value, SolveError> {
        let add = |sum, position| T::add_up(&[sum, self.try_value(position)?]);
        positions.into_iter().try_fold(T::Value::default(), add)
    }

    /// [`winning_moves`](Self::winning_moves), with an error in place of a panic.
    pub fn try_winning_moves(
        &mut self,
        mover: Side,
        position: impl Borrow<P>,
    ) -> Result<Vec<PartisanMove<P, L>>, SolveError> {
        self.try_winning_moves_in_sum(mover, std::slice::from_ref(position.borrow()))
    }

    /// [`winning_moves_in_sum`](Self::winning_moves_in_sum), with an error in place of a panic.
    pub fn try_winning_moves_in_sum<Kind>(
        &mut self,
        mover: Side,
        positions: impl Summands<P, Kind>,
    ) -> Result<Vec<PartisanMove<P, L>>, SolveError> {
        let positions = positions.listed();
        let whole = self.try_sum(&positions)?;
        let mut winning = Vec::new();
        for (component, position) in positions.iter().enumerate() {
            let others = T::add_up(&[whole, T::negated(self.try_value(position)?)])?;
            let options = self.valued_options(position)?;
            let (mut parts, mut values) = (&options.parts[..], &options.values[..]);
            for (label, Sided { side, parts: count }) in options.moves {
                let parts = take_front(&mut parts, count);
                let after = T::add_up(take_front(&mut values, count))?;
                if side == mover && T::result_for(!mover, T::add_up(&[others, after])?).is_loss() {
                    winning.push(PartisanMove {
                        component,
                        label,
                        parts: parts.to_vec(),
                    });
                }
            }
        }
        Ok(winning)
    }
}
