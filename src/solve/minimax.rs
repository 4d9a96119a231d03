//! The best lead in a game that is played for points.

use std::borrow::Borrow;
use std::fmt::Debug;

use super::error::or_panic;
use super::hash_memo::HashMemo;
use super::memo::Memo;
use super::score::{best_of, Score, Turn};
use super::search::{take_front, Solver, Theory};
use super::{ScoreMove, ScoreMoves, SolveError};

/// The mover's final lead in points, when both players maximise their own.
///
/// A position with no move is worth 0. If the players' moves differ, put whose turn it is in the
/// position. For tens of millions of positions, see [`LeadTable`](super::LeadTable).
///
/// A query panics unless the lead after each move that it meets fits `i64`.
///
/// ```
/// use snippets::solve::MinimaxSolver;
/// // Take a number from either end of a row.
/// let row = [3, 9, 1, 2];
/// let mut solver = MinimaxSolver::new(|&(start, end): &(usize, usize), moves| {
///     if start < end {
///         moves.label("left").to((start + 1, end), row[start]);
///         moves.label("right").to((start, end - 1), row[end - 1]);
///     }
/// });
/// assert_eq!(solver.lead((0, 4)), 7);
/// assert_eq!(solver.best_moves((0, 4))[0].label, "right");
/// ```
pub type MinimaxSolver<P, F, L = (), M = HashMemo<P, i64>> = Solver<Minimax, P, F, L, M>;

pub struct Minimax;

impl Theory for Minimax {
    type Move = Score;
    type Value = i64;

    /// To search what a pass leaves would meet a cycle, since the opponent may pass back. So the
    /// opponent's replies are listed here, behind the mover's own moves.
    #[inline]
    fn list<P, L>(
        rules: &mut impl FnMut(&P, &mut ScoreMoves<P, L>),
        position: &P,
        moves: &mut ScoreMoves<P, L>,
    ) {
        if let Some(after_pass) = moves.list(rules, position) {
            let first_reply = moves.listed.len();
            moves.list(rules, &after_pass);
            for (_, reply) in &mut moves.listed[first_reply..] {
                reply.is_reply = true;
            }
        }
    }

    #[inline]
    fn combine<L>(
        &self,
        _: &dyn Debug,
        moves: &[(L, Score)],
        values: &[i64],
    ) -> Result<i64, SolveError> {
        Ok(leads(moves, values).max().unwrap_or(0))
    }
}

/// The lead that each of the mover's own moves ends with.
#[inline]
fn leads<'a, L>(moves: &'a [(L, Score)], mut values: &'a [i64]) -> impl Iterator<Item = i64> + 'a {
    let own = moves.iter().take_while(|(_, score)| !score.is_reply);
    let mut replies = values;
    let reply_leads = moves.iter().filter_map(|(_, score)| {
        let lead = lead_after(score, &mut replies, 0);
        score.is_reply.then_some(lead)
    });
    let has_replies = moves.last().is_some_and(|(_, score)| score.is_reply);
    let best_reply = has_replies
        .then(|| reply_leads.max())
        .flatten()
        .unwrap_or(0);
    own.map(move |(_, score)| lead_after(score, &mut values, best_reply))
}

#[inline]
fn lead_after(score: &Score, values: &mut &[i64], best_reply: i64) -> i64 {
    let lead = match score.turn {
        Turn::Opponent => score.gain.checked_sub(take_front(values, 1)[0]),
        Turn::Again => score.gain.checked_add(take_front(values, 1)[0]),
        Turn::End => Some(score.gain),
        Turn::Pass => best_reply.checked_neg(),
    };
    lead.expect("a lead must fit i64")
}

impl<P, F, L> Solver<Minimax, P, F, L, HashMemo<P, i64>>
where
    F: FnMut(&P, &mut ScoreMoves<P, L>),
{
    /// A solver for `rules`, which list a position's moves with `to`, `again`, `end` and `pass`.
    pub fn new(rules: F) -> Self {
        Self::with_theory(Minimax, rules)
    }
}

impl<P, F, L, M> Solver<Minimax, P, F, L, M>
where
    P: Clone + Debug,
    F: FnMut(&P, &mut ScoreMoves<P, L>),
    M: Memo<P, i64>,
{
    /// The mover's points minus the opponent's, from `position` to the end.
    #[track_caller]
    pub fn lead(&mut self, position: impl Borrow<P>) -> i64 {
        or_panic(self.try_lead(position))
    }

    /// Every move that keeps the best lead, in the order of the rules.
    #[track_caller]
    pub fn best_moves(&mut self, position: impl Borrow<P>) -> Vec<ScoreMove<P, L>> {
        or_panic(self.try_best_moves(position))
    }

    /// [`lead`](Self::lead), with an error in place of a panic.
    pub fn try_lead(&mut self, position: impl Borrow<P>) -> Result<i64, SolveError> {
        self.value_of(position.borrow())
    }

    /// [`best_moves`](Self::best_moves), with an error in place of a panic.
    pub fn try_best_moves(
        &mut self,
        position: impl Borrow<P>,
    ) -> Result<Vec<ScoreMove<P, L>>, SolveError> {
        let options = self.valued_options(position.borrow())?;
        let leads: Vec<i64> = leads(&options.moves, &options.values).collect();
        Ok(best_of(options.moves, options.parts, &leads))
    }
}
