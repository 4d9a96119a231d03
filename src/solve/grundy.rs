//! Grundy values of any impartial game in normal play.

use std::borrow::Borrow;
use std::fmt::Debug;

use super::error::or_panic;
use super::hash_memo::HashMemo;
use super::memo::Memo;
use super::search::{take_front, Solver, Theory};
use super::{Labelled, Moves, SolveError, Summands};
use crate::math::mex;
use crate::{Grundy, Outcome};

/// Grundy values in normal play, where a move may split a position into independent parts.
///
/// The time is linear in the moves of all positions reached.
///
/// ```
/// use snippets::{solve::GrundySolver, Grundy};
/// // Kayles: knock down one pin of a row, or two neighbours.
/// let mut kayles = GrundySolver::new(|&pins: &u64, moves| {
///     for hit in 1..=pins.min(2) {
///         (0..=pins - hit).for_each(|at| moves.label((at, hit)).split([at, pins - hit - at]));
///     }
/// });
/// assert_eq!(kayles.grundy(27), Grundy(8));
/// assert!(kayles.sum([5, 5]).outcome().is_loss());
/// assert_eq!(kayles.winning_moves(5)[0].label, (2, 1));
/// ```
pub type GrundySolver<P, F, L = (), M = HashMemo<P, u32>> = Solver<SpragueGrundy, P, F, L, M>;

/// What the rules of a [`GrundySolver`] write into.
pub type GrundyMoves<P, L = ()> = Moves<P, L, Split>;

/// A move that a [`GrundySolver`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GrundyMove<P, L = ()> {
    /// The index of the position moved in, within a sum; otherwise 0.
    pub component: usize,
    /// The label that the rules gave it.
    pub label: L,
    /// What it leaves of that position: one part after `to`, any number after `split`.
    pub parts: Vec<P>,
}

pub struct SpragueGrundy;

pub struct Split {
    parts: usize,
}

impl Theory for SpragueGrundy {
    type Move = Split;
    // A value of 2^32 takes a position with as many moves.
    type Value = u32;

    #[inline]
    fn combine<L>(
        &self,
        _: &dyn Debug,
        moves: &[(L, Split)],
        mut values: &[u32],
    ) -> Result<u32, SolveError> {
        let after = |(_, split): &(L, Split)| nim_sum(take_front(&mut values, split.parts));
        Ok(mex(moves.iter().map(after)))
    }
}

#[inline]
fn nim_sum(values: &[u32]) -> u32 {
    match *values {
        [only] => only,
        [left, right] => left ^ right,
        _ => values.iter().fold(0, |sum, value| sum ^ value),
    }
}

impl<P> Moves<P, (), Split> {
    /// A move to `next`.
    pub fn to(&mut self, next: P) {
        self.label(()).to(next);
    }

    /// A move that leaves independent `parts`, played side by side. With none, it ends the game.
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>) {
        self.label(()).split(parts);
    }
}

impl<P, L> Labelled<'_, P, L, Split> {
    /// The move leads to `next`.
    pub fn to(self, next: P) {
        self.split([next]);
    }

    /// The move leaves independent `parts`, played side by side. With none, it ends the game.
    pub fn split(self, parts: impl IntoIterator<Item = P>) {
        self.push(parts, |parts| Split { parts });
    }
}

impl<P, F, L> Solver<SpragueGrundy, P, F, L, HashMemo<P, u32>>
where
    F: FnMut(&P, &mut GrundyMoves<P, L>),
{
    /// A solver for `rules`, which list a position's moves with `to` and `split`.
    pub fn new(rules: F) -> Self {
        Self::with_theory(SpragueGrundy, rules)
    }
}

impl<P, F, L, M> Solver<SpragueGrundy, P, F, L, M>
where
    P: Clone + Debug,
    F: FnMut(&P, &mut GrundyMoves<P, L>),
    M: Memo<P, u32>,
{
    /// The Grundy value of `position`.
    #[track_caller]
    pub fn grundy(&mut self, position: impl Borrow<P>) -> Grundy {
        or_panic(self.try_grundy(position))
    }

    /// Who wins `position`.
    #[track_caller]
    pub fn outcome(&mut self, position: impl Borrow<P>) -> Outcome {
        self.grundy(position).outcome()
    }

    /// The Grundy value of `positions` played side by side.
    #[track_caller]
    pub fn sum(&mut self, positions: impl IntoIterator<Item = impl Borrow<P>>) -> Grundy {
        or_panic(self.try_sum(positions))
    }

    /// Every move that leaves the opponent lost, in the order of the rules.
    #[track_caller]
    pub fn winning_moves(&mut self, position: impl Borrow<P>) -> Vec<GrundyMove<P, L>> {
        or_panic(self.try_winning_moves(position))
    }

    /// Every winning move of `positions` played side by side, in their order and then the rules'.
    #[track_caller]
    pub fn winning_moves_in_sum<Kind>(
        &mut self,
        positions: impl Summands<P, Kind>,
    ) -> Vec<GrundyMove<P, L>> {
        or_panic(self.try_winning_moves_in_sum(positions))
    }

    /// Every move that leaves the value `target`: the winning moves beside a game of that value.
    #[track_caller]
    pub fn moves_to(&mut self, position: impl Borrow<P>, target: Grundy) -> Vec<GrundyMove<P, L>> {
        or_panic(self.try_moves_to(position, target))
    }

    /// [`grundy`](Self::grundy), with an error in place of a panic.
    pub fn try_grundy(&mut self, position: impl Borrow<P>) -> Result<Grundy, SolveError> {
        Ok(Grundy(self.value_of(position.borrow())?.into()))
    }

    /// [`outcome`](Self::outcome), with an error in place of a panic.
    pub fn try_outcome(&mut self, position: impl Borrow<P>) -> Result<Outcome, SolveError> {
        self.try_grundy(position).map(Grundy::outcome)
    }

    /// [`sum`](Self::sum), with an error in place of a panic.
    pub fn try_sum(
        &mut self,
        positions: impl IntoIterator<Item = impl Borrow<P>>,
    ) -> Result<Grundy, SolveError> {
        let positions = positions.into_iter();
        positions.map(|position| self.try_grundy(position)).sum()
    }

    /// [`winning_moves`](Self::winning_moves), with an error in place of a panic.
    pub fn try_winning_moves(
        &mut self,
        position: impl Borrow<P>,
    ) -> Result<Vec<GrundyMove<P, L>>, SolveError> {
        self.try_moves_to(position, Grundy::ZERO)
    }

    /// [`winning_moves_in_sum`](Self::winning_moves_in_sum), with an error in place of a panic.
    pub fn try_winning_moves_in_sum<Kind>(
        &mut self,
        positions: impl Summands<P, Kind>,
    ) -> Result<Vec<GrundyMove<P, L>>, SolveError> {
        let positions = positions.listed();
        let total = self.try_sum(&positions)?;
        let mut winning = Vec::new();
        for (component, position) in positions.iter().enumerate() {
            let others = total ^ self.try_grundy(position)?;
            let found = self.try_moves_to(position, others)?.into_iter();
            winning.extend(found.map(|found| GrundyMove { component, ..found }));
        }
        Ok(winning)
    }

    /// [`moves_to`](Self::moves_to), with an error in place of a panic.
    pub fn try_moves_to(
        &mut self,
        position: impl Borrow<P>,
        target: Grundy,
    ) -> Result<Vec<GrundyMove<P, L>>, SolveError> {
        let options = self.valued_options(position.borrow())?;
        let (mut parts, mut values) = (&options.parts[..], &options.values[..]);
        let found = options.moves.into_iter().filter_map(|(label, split)| {
            let parts = take_front(&mut parts, split.parts);
            let value = nim_sum(take_front(&mut values, split.parts));
            (Grundy(value.into()) == target).then(|| GrundyMove {
                component: 0,
                label,
                parts: parts.to_vec(),
            })
        });
        Ok(found.collect())
    }
}
