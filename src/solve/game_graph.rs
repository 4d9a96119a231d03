//! Games with cycles on positions of any type.

use std::borrow::Borrow;
use std::fmt::Debug;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::error::or_panic;
use super::moves::within_budget;
use super::{Moves, OutcomeMove, OutcomeMoves, Retrograde, SolveError, Verdict};
use crate::Play;

/// Endless rules meet this limit before they use up the memory.
const MAX_POSITIONS: usize = 20_000_000;

/// Retrograde analysis of rules that may have cycles. An endless game is a draw.
///
/// It stores every position and move that the starts reach; [`Retrograde`] needs neither. If the
/// players' moves differ, put whose turn it is in the position.
///
/// ```
/// use snippets::{solve::{RetrogradeSolver, Verdict}, Play};
/// // Step 2 or 3 round a circle of 7 cells. Landing on 0 wins.
/// let game = RetrogradeSolver::new(Play::Normal, |&cell: &u32, moves| {
///     if cell != 0 {
///         [2, 3].into_iter().for_each(|step| moves.label(step).to((cell + step) % 7));
///     }
/// })
/// .solve(0..7);
/// assert_eq!((game.verdict(6), game.distance(6)), (Verdict::Win, Some(3)));
/// assert_eq!(game.best_move(6).unwrap().label, 3);
/// ```
pub struct RetrogradeSolver<P, F, L = ()> {
    play: Play,
    rules: F,
    moves: OutcomeMoves<P, L>,
}

/// What a [`RetrogradeSolver`] found. A query panics on a position that no start reaches.
pub struct GameGraph<P, L = ()> {
    positions: Vec<P>,
    numbers: FxHashMap<P, usize>,
    /// Each move as `(from, to, label)`, sorted by `from`.
    moves: Vec<(usize, usize, L)>,
    results: Retrograde,
}

impl<P, F, L> RetrogradeSolver<P, F, L>
where
    P: Clone + Eq + Hash,
    F: FnMut(&P, &mut OutcomeMoves<P, L>),
{
    /// A solver for `rules`, which list a position's moves with `to`.
    pub fn new(play: Play, rules: F) -> Self {
        Self {
            play,
            rules,
            moves: Moves::new(u64::MAX),
        }
    }

    /// Lets the rules list at most `moves` moves. The default is no limit.
    #[must_use]
    pub fn budget(mut self, moves: u64) -> Self {
        self.moves = Moves::new(moves);
        self
    }

    /// Solves every position that `starts` reach. O(positions + moves).
    #[track_caller]
    pub fn solve(self, starts: impl IntoIterator<Item = P>) -> GameGraph<P, L> {
        or_panic(self.try_solve(starts))
    }

    /// [`solve`](Self::solve), with an error in place of a panic.
    pub fn try_solve(
        mut self,
        starts: impl IntoIterator<Item = P>,
    ) -> Result<GameGraph<P, L>, SolveError> {
        let (mut positions, mut numbers, mut moves) =
            (Vec::new(), FxHashMap::default(), Vec::new());
        let mut number = |position: P, positions: &mut Vec<P>| {
            *numbers.entry(position).or_insert_with_key(|position| {
                positions.push(position.clone());
                positions.len() - 1
            })
        };
        for start in starts {
            number(start, &mut positions);
        }
        within_budget(|| {
            let mut from = 0;
            while let Some(position) = positions.get(from) {
                (self.rules)(position, &mut self.moves);
                for ((label, _), next) in
                    self.moves.listed.drain(..).zip(self.moves.parts.drain(..))
                {
                    moves.push((from, number(next, &mut positions), label));
                }
                if positions.len() > MAX_POSITIONS {
                    return Err(SolveError::TooManyPositions {
                        limit: MAX_POSITIONS,
                    });
                }
                from += 1;
            }
            Ok(())
        })?;
        let edges = moves.iter().map(|&(from, to, _)| (from, to));
        let results = Retrograde::from_edges(self.play, positions.len(), edges);
        Ok(GameGraph {
            positions,
            numbers,
            moves,
            results,
        })
    }
}

impl<P: Clone + Debug + Eq + Hash, L: Clone> GameGraph<P, L> {
    /// Every position that the starts reach, the starts first.
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// The result for the player to move at `position`.
    #[track_caller]
    pub fn verdict(&self, position: impl Borrow<P>) -> Verdict {
        self.results.verdict(self.number(position.borrow()))
    }

    /// The moves left when the winner hurries and the loser delays, or `None` for a draw.
    #[track_caller]
    pub fn distance(&self, position: impl Borrow<P>) -> Option<usize> {
        self.results.distance(self.number(position.borrow()))
    }

    /// The fastest win, the slowest loss or a move that keeps the draw. `None` if there is no move.
    #[track_caller]
    pub fn best_move(&self, position: impl Borrow<P>) -> Option<OutcomeMove<P, L>> {
        let from = self.number(position.borrow());
        let best = self.results.best_move(from)?;
        self.moves_where(from, |to| to == best).into_iter().next()
    }

    /// Every move that leaves the opponent lost, in the order of the rules.
    ///
    /// To play any of them each time can go round in circles; [`best_move`](Self::best_move) cannot.
    #[track_caller]
    pub fn winning_moves(&self, position: impl Borrow<P>) -> Vec<OutcomeMove<P, L>> {
        let is_lost = |to| self.results.verdict(to) == Verdict::Loss;
        self.moves_where(self.number(position.borrow()), is_lost)
    }

    fn moves_where(&self, from: usize, keep: impl Fn(usize) -> bool) -> Vec<OutcomeMove<P, L>> {
        let [first, end] =
            [from, from + 1].map(|from| self.moves.partition_point(|edge| edge.0 < from));
        let kept = self.moves[first..end].iter().filter(|edge| keep(edge.1));
        kept.map(|(_, to, label)| OutcomeMove {
            label: label.clone(),
            to: self.positions[*to].clone(),
        })
        .collect()
    }

    #[track_caller]
    fn number(&self, position: &P) -> usize {
        match self.numbers.get(position) {
            Some(&number) => number,
            None => panic!("no start reaches the position {position:?}"),
        }
    }
}
