//! Minimax with alpha-beta pruning.

use std::borrow::Borrow;
use std::fmt::Debug;
use std::hash::Hash;
use std::mem;

use rustc_hash::FxHashSet;

use super::error::or_panic;
use super::moves::within_budget;
use super::score::{best_of, Turn};
use super::search::{cycle_through, MAX_DEPTH};
use super::{Moves, ScoreMove, ScoreMoves, SolveError};

/// Beyond any sum of gains along a line of play.
const INFINITY: i128 = 1 << 100;

/// The answers of a [`MinimaxSolver`](super::MinimaxSolver), for games too large to remember.
///
/// It keeps only the current line of play, and skips moves that cannot change the answer. With
/// the best moves listed first, it visits about the square root of the game's lines. It reports
/// only the cycles that it meets. To stop at a depth, count moves in the position and `end` there.
///
/// [`lead`](Self::lead) panics if its answer does not fit `i64`. Sums on the way may be larger.
///
/// ```
/// use snippets::solve::AlphaBetaSolver;
/// // Take 1 to 3 stones, for a point each.
/// let mut solver = AlphaBetaSolver::new(|&n: &i64, moves| {
///     (1..=n.min(3)).rev().for_each(|take| moves.label(take).to(n - take, take));
/// });
/// assert_eq!(solver.lead(14), 2);
/// assert_eq!(solver.best_moves(14)[0].label, 3);
/// ```
pub struct AlphaBetaSolver<P, F, L = ()> {
    rules: F,
    moves: ScoreMoves<P, L>,
    line: Vec<Frame<P>>,
    on_line: FxHashSet<(P, bool)>,
}

/// A position on the line of play. Only a lead strictly between `alpha` and `beta` must be exact.
struct Frame<P> {
    /// The position, and whether a pass led to it.
    state: (P, bool),
    after_pass: Option<P>,
    first_move: usize,
    first_part: usize,
    next_move: usize,
    next_part: usize,
    best: Option<i128>,
    alpha: i128,
    beta: i128,
}

impl<P, F, L> AlphaBetaSolver<P, F, L>
where
    P: Clone + Debug + Eq + Hash,
    F: FnMut(&P, &mut ScoreMoves<P, L>),
{
    /// A solver for `rules`, which list a position's moves with `to`, `again`, `end` and `pass`.
    pub fn new(rules: F) -> Self {
        Self {
            rules,
            moves: Moves::new(u64::MAX),
            line: Vec::new(),
            on_line: FxHashSet::default(),
        }
    }

    /// Lets the rules list at most `moves` more moves, over all queries. The default is no limit.
    #[must_use]
    pub fn budget(mut self, moves: u64) -> Self {
        self.moves = Moves::new(moves);
        self
    }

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
        let leads = within_budget(|| self.search(position.borrow(), false))?;
        let lead = leads.into_iter().max().unwrap_or(0);
        Ok(lead.try_into().expect("a lead must fit i64"))
    }

    /// [`best_moves`](Self::best_moves), with an error in place of a panic.
    pub fn try_best_moves(
        &mut self,
        position: impl Borrow<P>,
    ) -> Result<Vec<ScoreMove<P, L>>, SolveError> {
        let leads = within_budget(|| self.search(position.borrow(), true))?;
        let (moves, parts) = (&mut self.moves.listed, &mut self.moves.parts);
        Ok(best_of(mem::take(moves), mem::take(parts), &leads))
    }

    /// The lead after each move of `start`, whose moves stay listed. The highest is exact and the
    /// others are upper bounds, which with `tell_ties` equal it only if the moves are as good.
    fn search(&mut self, start: &P, tell_ties: bool) -> Result<Vec<i128>, SolveError> {
        self.moves.truncate(0, 0);
        self.line.clear();
        self.on_line.clear();
        self.open((start.clone(), false), -INFINITY, INFINITY)?;
        let mut leads = Vec::new();
        loop {
            let frame = self.line.last().expect("a position is open");
            let is_done = frame.next_move == self.moves.listed.len() || frame.alpha >= frame.beta;
            let rest = match is_done {
                true if self.line.len() == 1 => return Ok(leads),
                true => self.close(),
                false if self.follow_next_move()? => continue,
                false => 0,
            };
            let is_start = self.line.len() == 1;
            let frame = self.line.last_mut().expect("a position is open");
            let score = self.moves.listed[frame.next_move - 1].1;
            let lead = i128::from(score.gain)
                + if score.turn == Turn::Again {
                    rest
                } else {
                    -rest
                };
            frame.best = frame.best.max(Some(lead));
            frame.alpha = frame.alpha.max(lead - i128::from(is_start && tell_ties));
            leads.extend(is_start.then_some(lead));
        }
    }

    /// Opens the position after the next move. Returns `false` if that move ends the game.
    fn follow_next_move(&mut self) -> Result<bool, SolveError> {
        let frame = self.line.last_mut().expect("a position is open");
        let score = self.moves.listed[frame.next_move].1;
        frame.next_move += 1;
        let next = match score.turn {
            Turn::Opponent | Turn::Again => {
                frame.next_part += 1;
                Some(self.moves.parts[frame.next_part - 1].clone())
            }
            Turn::Pass if !frame.state.1 => frame.after_pass.take(),
            Turn::Pass | Turn::End => None,
        };
        let Some(next) = next else { return Ok(false) };
        let gain = i128::from(score.gain);
        let (alpha, beta) = match score.turn {
            Turn::Again => (frame.alpha - gain, frame.beta - gain),
            _ => (gain - frame.beta, gain - frame.alpha),
        };
        self.open((next, score.turn == Turn::Pass), alpha, beta)?;
        Ok(true)
    }

    fn open(&mut self, state: (P, bool), alpha: i128, beta: i128) -> Result<(), SolveError> {
        if self.line.len() > MAX_DEPTH {
            return Err(SolveError::TooDeep { limit: MAX_DEPTH });
        }
        if !self.on_line.insert(state.clone()) {
            return Err(cycle_through(&state.0));
        }
        let (first_move, first_part) = (self.moves.listed.len(), self.moves.parts.len());
        self.line.push(Frame {
            after_pass: self.moves.list(&mut self.rules, &state.0),
            state,
            first_move,
            first_part,
            next_move: first_move,
            next_part: first_part,
            best: None,
            alpha,
            beta,
        });
        Ok(())
    }

    /// Leaves the last position, and returns its lead.
    fn close(&mut self) -> i128 {
        let frame = self.line.pop().expect("a position is open");
        self.on_line.remove(&frame.state);
        self.moves.truncate(frame.first_move, frame.first_part);
        frame.best.unwrap_or(0)
    }
}
