//! Who wins any game without cycles, in normal or misere play.

use std::borrow::Borrow;
use std::fmt::Debug;

use super::error::or_panic;
use super::hash_memo::HashMemo;
use super::memo::Memo;
use super::search::{Solver, Theory};
use super::{Labelled, Moves, SolveError};
use crate::{Outcome, Play};

/// Who wins, in normal or misere play.
///
/// Misere play has no sum rule, so there is no `split`: a position is the whole game. If the
/// players' moves differ, put whose turn it is in the position. The search of a position stops at
/// its first winning move, so it reports only the cycles that it meets before.
///
/// ```
/// use snippets::{games::nim, solve::OutcomeSolver, Outcome, Play};
/// let mut solver = OutcomeSolver::new(Play::Misere, |heaps: &Vec<u64>, moves| {
///     nim::moves(heaps, |next| moves.to(next.to_vec()));
/// });
/// assert_eq!(solver.outcome(vec![1, 1, 1]), Outcome::Loss);
/// assert_eq!(solver.winning_moves(vec![5, 1])[0].to, [0, 1]);
/// ```
pub type OutcomeSolver<P, F, L = (), M = HashMemo<P, bool>> = Solver<WinOrLoss, P, F, L, M>;

/// What the rules of an [`OutcomeSolver`] write into.
pub type OutcomeMoves<P, L = ()> = Moves<P, L, Step>;

/// A move that an [`OutcomeSolver`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutcomeMove<P, L = ()> {
    /// The label that the rules gave it.
    pub label: L,
    /// The position after it.
    pub to: P,
}

pub struct WinOrLoss(Play);

pub struct Step;

impl Theory for WinOrLoss {
    type Move = Step;
    /// Whether the mover wins.
    type Value = bool;

    #[inline]
    fn is_decisive(opponent_wins: bool) -> bool {
        !opponent_wins
    }

    #[inline]
    fn combine<L>(
        &self,
        _: &dyn Debug,
        _: &[(L, Step)],
        wins: &[bool],
    ) -> Result<bool, SolveError> {
        Ok(match wins.last() {
            Some(opponent_wins) => !opponent_wins,
            None => self.0.terminal_outcome().is_win(),
        })
    }
}

impl<P> Moves<P, (), Step> {
    /// A move to `next`.
    pub fn to(&mut self, next: P) {
        self.label(()).to(next);
    }
}

impl<P, L> Labelled<'_, P, L, Step> {
    /// The move leads to `next`.
    pub fn to(self, next: P) {
        self.push([next], |_| Step);
    }
}

impl<P, F, L> Solver<WinOrLoss, P, F, L, HashMemo<P, bool>>
where
    F: FnMut(&P, &mut OutcomeMoves<P, L>),
{
    /// A solver for `rules`, which list a position's moves with `to`.
    pub fn new(play: Play, rules: F) -> Self {
        Self::with_theory(WinOrLoss(play), rules)
    }
}

impl<P, F, L, M> Solver<WinOrLoss, P, F, L, M>
where
    P: Clone + Debug,
    F: FnMut(&P, &mut OutcomeMoves<P, L>),
    M: Memo<P, bool>,
{
    /// Who wins `position`.
    #[track_caller]
    pub fn outcome(&mut self, position: impl Borrow<P>) -> Outcome {
        or_panic(self.try_outcome(position))
    }

    /// Every move that leaves the opponent lost, in the order of the rules.
    #[track_caller]
    pub fn winning_moves(&mut self, position: impl Borrow<P>) -> Vec<OutcomeMove<P, L>> {
        or_panic(self.try_winning_moves(position))
    }

    /// [`outcome`](Self::outcome), with an error in place of a panic.
    pub fn try_outcome(&mut self, position: impl Borrow<P>) -> Result<Outcome, SolveError> {
        self.value_of(position.borrow()).map(Outcome::win_if)
    }

    /// [`winning_moves`](Self::winning_moves), with an error in place of a panic.
    pub fn try_winning_moves(
        &mut self,
        position: impl Borrow<P>,
    ) -> Result<Vec<OutcomeMove<P, L>>, SolveError> {
        let options = self.valued_options(position.borrow())?;
        let moves = options.moves.into_iter().zip(options.parts);
        Ok(moves
            .zip(options.values)
            .filter(|(_, opponent_wins)| !opponent_wins)
            .map(|(((label, _), to), _)| OutcomeMove { label, to })
            .collect())
    }
}
