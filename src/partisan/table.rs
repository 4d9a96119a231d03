//! The search of a [`PartisanGame`].

use rustc_hash::FxHashMap;

use super::store::SIDES;
use super::{Budget, PartisanGame, Value};
use crate::flow::{stop_if, Flow};
use crate::solve::SolveError;
use crate::Side;

/// The values of a [`PartisanGame`]. It solves each part once, over all queries, and does not recurse.
///
/// ```
/// use snippets::games::domineering::{self, Domineering};
/// use snippets::{partisan::{Budget, ValueTable}, Side};
///
/// let (mut table, mut budget) = (ValueTable::new(Domineering), Budget::new(1_000_000));
/// let board = domineering::board(&["...", "..."])?;
/// assert_eq!(table.value(&board, &mut budget)?.to_string(), "{2|-1/2}");
/// assert_eq!(table.winning_moves(Side::Right, &board, &mut budget)?.len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Those of a [`Budget`], and [`SolveError::Cycle`] if play comes back to a position, even by
/// several moves of one side. The table stays usable.
pub struct ValueTable<G: PartisanGame> {
    game: G,
    /// `None` for a part on the line of play that is being searched.
    values: FxHashMap<G::Position, Option<Value>>,
}

/// A part on the line of play.
struct Frame<P> {
    position: P,
    /// The parts that its moves leave, end to end.
    parts: Vec<P>,
    /// For each move, its side and where its parts end.
    moves: Vec<(Side, usize)>,
    /// Those of the first parts.
    values: Vec<Value>,
}

impl<G: PartisanGame> ValueTable<G> {
    /// An empty table.
    pub fn new(game: G) -> Self {
        let values = FxHashMap::default();
        Self { game, values }
    }

    /// The value of `position`.
    pub fn value(
        &mut self,
        position: &G::Position,
        budget: &mut Budget,
    ) -> Result<Value, SolveError> {
        let (mut parts, mut values, mut line) = (Vec::new(), Vec::new(), Vec::new());
        self.game.parts(position.clone(), |part| parts.push(part));
        for part in parts {
            let value = self.search(part, &mut line, budget);
            for unfinished in line.drain(..) {
                self.values.remove(&unfinished.position);
            }
            values.push(value?);
        }
        budget.total_of(&values)
    }

    /// The position after each move of `mover` that leaves the opponent lost.
    pub fn winning_moves(
        &mut self,
        mover: Side,
        position: &G::Position,
        budget: &mut Budget,
    ) -> Result<Vec<G::Position>, SolveError>
    where
        G: Clone,
    {
        let mut winning = Vec::new();
        self.moves_worth(mover, position, Value::ZERO, budget, |next| {
            winning.push(next);
            Flow::Continue(())
        })?;
        Ok(winning)
    }

    /// Calls `visit` after each move that `mover` likes at least as much as a move to `target`,
    /// until it says to stop. Those are the winning moves beside a game of the value `-target`.
    pub fn moves_worth(
        &mut self,
        mover: Side,
        position: &G::Position,
        target: Value,
        budget: &mut Budget,
        mut visit: impl FnMut(G::Position) -> Flow,
    ) -> Result<(), SolveError>
    where
        G: Clone,
    {
        let (game, mut result) = (self.game.clone(), Ok(()));
        let mut is_enough = |next: &G::Position| {
            budget.spend(game.steps_per_move(next))?;
            let value = self.value(next, budget)?;
            budget.is_as_good(mover, value, target)
        };
        _ = game.moves(mover, position, |next| match is_enough(&next) {
            Ok(true) => visit(next),
            Ok(false) => Flow::Continue(()),
            Err(error) => {
                result = Err(error);
                Flow::Break(())
            }
        });
        result
    }

    fn search(
        &mut self,
        start: G::Position,
        line: &mut Vec<Frame<G::Position>>,
        budget: &mut Budget,
    ) -> Result<Value, SolveError> {
        let mut found = self.look_up(&start, budget)?;
        if found.is_none() {
            line.push(self.open(start, budget)?);
        }
        while let Some(frame) = line.last_mut() {
            frame.values.extend(found);
            if let Some(part) = frame.parts.get(frame.values.len()) {
                found = self.look_up(part, budget)?;
                if found.is_none() {
                    let unsolved = part.clone();
                    line.push(self.open(unsolved, budget)?);
                }
            } else {
                found = Some(frame.close(budget)?);
                let solved = line.pop().expect("it has just been closed");
                self.values.insert(solved.position, found);
            }
        }
        Ok(found.expect("the start was known, or closed last"))
    }

    /// The value of a part, unless it has to be searched.
    #[inline]
    fn look_up(
        &mut self,
        part: &G::Position,
        budget: &mut Budget,
    ) -> Result<Option<Value>, SolveError> {
        match self.values.get(part) {
            Some(None) => Err(SolveError::Cycle {
                position: format!("{part:?}"),
            }),
            Some(&solved) => Ok(solved),
            None => {
                let known = self.game.known_value(part, budget)?;
                if known.is_some() {
                    self.values.insert(part.clone(), known);
                }
                Ok(known)
            }
        }
    }

    fn open(
        &mut self,
        position: G::Position,
        budget: &mut Budget,
    ) -> Result<Frame<G::Position>, SolveError> {
        let (mut parts, mut moves) = (Vec::with_capacity(16), Vec::with_capacity(16));
        let (steps, mut paid) = (self.game.steps_per_move(&position), Ok(()));
        // These are for the room that the frame starts with.
        budget.spend(4 * steps)?;
        for side in SIDES {
            _ = self.game.moves(side, &position, |next| {
                self.game.parts(next, |part| parts.push(part));
                moves.push((side, parts.len()));
                paid = budget.spend(steps);
                stop_if(paid.is_err())
            });
            paid.clone()?;
        }
        self.values.insert(position.clone(), None);
        let values = Vec::with_capacity(parts.len());
        Ok(Frame {
            position,
            parts,
            moves,
            values,
        })
    }
}

impl<P> Frame<P> {
    fn close(&self, budget: &mut Budget) -> Result<Value, SolveError> {
        let (mut options, mut start) = (SIDES.map(|_| Vec::with_capacity(self.moves.len())), 0);
        for &(side, end) in &self.moves {
            options[side as usize].push(budget.total_of(&self.values[start..end])?);
            start = end;
        }
        let [left, right] = options;
        budget.value_of(left, right)
    }
}
