//! What a partisan game gives in order to have a name.

use std::cell::RefCell;
use std::fmt::Debug;
use std::hash::Hash;

use snippets::Side;
use snippets::game::{Flow, stop_if};
use snippets::partisan::{Budget, PartisanGame, Value, ValueTable};
use snippets::solve::SolveError;

use crate::games::error::{GameError, Read, Solved};
use crate::games::notation::text::Word;
use crate::games::scene::Scene;

/// A partisan game with its values and its notation. [`InTurns`](super::InTurns) makes it a game.
///
/// The methods with no docs here are those of [`Notation`](crate::games::Notation).
#[allow(missing_docs)]
pub trait Partisan: 'static {
    /// A position, without whose turn it is.
    type Position: Clone + Debug + Ord + Hash;

    /// Calls `visit` with each position that `mover` can reach, until it says to stop.
    fn moves(
        &self,
        mover: Side,
        from: &Self::Position,
        visit: impl FnMut(Self::Position) -> Flow,
    ) -> Flow;

    /// The canonical form.
    fn value(&self, position: &Self::Position, budget: &mut Budget) -> Solved<Value>;

    /// A move that `mover` likes at least as much as one to `target`.
    ///
    /// It may give `None` where the canonical form has no such move.
    fn move_worth(
        &self,
        mover: Side,
        from: &Self::Position,
        target: Value,
        budget: &mut Budget,
    ) -> Solved<Option<Self::Position>> {
        // A number may have 10^18 moves, none of which will do.
        let value = self.value(from, budget)?;
        if value.as_number().is_some() {
            let is_enough = |&best: &Value| mover.pick(best >= target, best <= target);
            if !value.options(mover).iter().any(is_enough) {
                return Ok(None);
            }
        }
        Ok(moves_worth(self, mover, from, target, 1, budget)?.pop())
    }

    fn read(&self, words: &[&str]) -> Read<Self::Position>;

    fn prepare(&self, position: Self::Position) -> Solved<Self::Position> {
        Ok(position)
    }

    fn renamed(&self, _: &Self::Position) -> Option<String> {
        None
    }

    fn write(&self, position: &Self::Position) -> Vec<Word>;

    fn draw(&self, position: &Self::Position) -> Vec<String>;

    fn scene(&self, _: &Self::Position) -> Option<Scene> {
        None
    }

    fn read_move(&self, mover: Side, from: &Self::Position, text: &str) -> Read<Self::Position>;

    fn write_move(&self, mover: Side, from: &Self::Position, to: &Self::Position) -> String;

    fn move_help(&self, position: &Self::Position) -> &'static str;

    fn size(&self, position: &Self::Position) -> u128;

    fn move_cost(&self, position: &Self::Position) -> u64;
}

/// The first `most` moves that `mover` likes at least as much as one to `target`.
pub(super) fn moves_worth<G: Partisan + ?Sized>(
    game: &G,
    mover: Side,
    from: &G::Position,
    target: Value,
    most: usize,
    budget: &mut Budget,
) -> Solved<Vec<G::Position>> {
    // A step of a budget stands for 4 bytes.
    let (steps, mut found, mut failure) = (game.move_cost(from) / 4, Vec::new(), None);
    let mut is_enough = |next: &G::Position| {
        budget.spend(steps).map_err(limit_met)?;
        let value = game.value(next, budget)?;
        budget.is_as_good(mover, value, target).map_err(limit_met)
    };
    _ = game.moves(mover, from, |next| {
        match is_enough(&next) {
            Ok(true) => found.push(next),
            Ok(false) => {}
            Err(error) => failure = Some(error),
        }
        stop_if(failure.is_some() || found.len() == most)
    });
    failure.map_or(Ok(found), Err)
}

/// The values that a game of `snippets` has found so far.
pub(in crate::games) struct Table<G: PartisanGame>(RefCell<ValueTable<G>>);

impl<G: PartisanGame> Table<G> {
    pub(in crate::games) fn new(game: G) -> Self {
        Self(RefCell::new(ValueTable::new(game)))
    }

    pub(in crate::games) fn value(
        &self,
        position: &G::Position,
        budget: &mut Budget,
    ) -> Solved<Value> {
        self.0
            .borrow_mut()
            .value(position, budget)
            .map_err(limit_met)
    }
}

/// An error of a [`Budget`], in the words for values.
pub(super) fn limit_met(error: SolveError) -> GameError {
    GameError::Value(error.into())
}
