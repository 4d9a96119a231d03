//! Hides the type of a game and of its positions, so that a name can choose them at run time.

use std::any::Any;
use std::cell::Cell;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use snippets::game::{self, Flow};
use snippets::partisan::{Budget, Value};
use snippets::{Grundy, Outcome, Play, Side};

use super::answer::Solution;
use super::error::{Read, Solved};
use super::interface::{Ending, MoveInSum, Notation, Sides, TableRules};
use super::notation::text::Word;
use super::scene::Scene;

/// A game with its parameters, of any type.
#[derive(Clone)]
pub(super) struct AnyGame {
    /// The game with an empty table, if it has one.
    pub(super) table_rules: Option<Rc<TableRules>>,
    pub(super) read: Rc<Reader>,
}

/// Reads a position, and then prepares it.
type Reader = dyn Fn(&[&str]) -> Read<Solved<State>>;

/// What an entry builds from `game`.
pub(super) fn built(game: impl Notation) -> Read<AnyGame> {
    Ok(AnyGame::new(game, Ok))
}

impl AnyGame {
    /// `complete` adds to a position that was read what the game's name says of it.
    pub(super) fn new<G: Notation>(
        game: G,
        complete: impl Fn(G::Position) -> Read<G::Position> + 'static,
    ) -> Self {
        let (table_rules, game) = (None, Rc::new(game));
        let read = Rc::new(move |words: &[&str]| {
            let position = game.prepare(complete(game.read(words)?)?);
            Ok(position.map(|position| state(&game, position)))
        });
        Self { table_rules, read }
    }
}

pub(super) type State = Rc<dyn AnyState>;

/// A game at one position. The methods are those of its `Game`, `Answers` and `Notation`.
///
/// Those that take a second state panic if it is of another type, except `is_move`.
pub(super) trait AnyState: Any {
    fn moves(&self, visit: &mut dyn FnMut(State) -> Flow) -> Flow;
    fn parts(&self) -> Vec<State>;
    fn is_move(&self, next: &dyn AnyState) -> bool;
    fn known_grundy(&self) -> Option<Grundy>;
    fn known_outcome(&self, play: Play) -> Option<Outcome>;
    fn lower_to(&self, value: Grundy, budget: u64) -> game::Solved<Option<State>>;
    fn position(&self) -> &dyn Any;
    fn compare(&self, other: &dyn AnyState) -> Ordering;
    fn hash(&self, hasher: &mut dyn Hasher);

    fn reason(&self, play: Play, budget: u64) -> Option<String>;
    fn working(&self) -> Vec<String>;
    fn best(&self, play: Play, budget: u64) -> Solved<Solution<State>>;
    fn best_moves(&self, play: Play, budget: u64) -> Solved<Vec<State>>;
    fn misere_sum(&self, terms: &[&dyn AnyState]) -> Option<Solved<MoveInSum<State>>>;
    fn value(&self, budget: u64) -> Solved<Grundy>;
    fn points(&self, next: &dyn AnyState) -> i128;
    fn ending(&self) -> Option<Ending>;
    fn renamed(&self) -> Option<String>;
    fn sides(&self) -> Option<&dyn AnySides>;

    fn write(&self) -> Vec<Word>;
    fn draw(&self) -> Vec<String>;
    fn scene(&self) -> Option<Scene>;
    fn read_move(&self, text: &str) -> Read<State>;
    fn write_move(&self, next: &dyn AnyState) -> String;
    fn move_help(&self) -> &'static str;
    fn size(&self) -> u128;
    fn move_cost(&self) -> u64;
}

/// A partisan game at one position. The methods are those of its [`Sides`].
pub(super) trait AnySides {
    fn mover(&self) -> Side;
    fn with_mover(&self, mover: Side) -> State;
    fn canonical(&self, budget: &mut Budget) -> Solved<Value>;
    fn move_worth(&self, target: Value, budget: &mut Budget) -> Solved<Option<State>>;
}

struct At<G: Notation> {
    game: Rc<G>,
    position: G::Position,
    /// Once found: a sum asks each of its parts again and again.
    value: Cell<Option<Grundy>>,
}

pub(super) fn state<G: Notation>(game: &Rc<G>, position: G::Position) -> State {
    let (game, value) = (Rc::clone(game), Cell::new(None));
    Rc::new(At {
        game,
        position,
        value,
    })
}

/// The position within `state`, if it is one of a `G`.
fn position_of<G: Notation>(state: &dyn AnyState) -> Option<&G::Position> {
    Some(&(state as &dyn Any).downcast_ref::<At<G>>()?.position)
}

impl<G: Notation> At<G> {
    fn at(&self, position: G::Position) -> State {
        state(&self.game, position)
    }

    fn beside(other: &dyn AnyState) -> &G::Position {
        position_of::<G>(other).expect("both positions are of one game")
    }

    fn partisan(&self) -> &dyn Sides<G::Position> {
        self.game.sides().expect("no other game is given out so")
    }
}

impl<G: Notation> AnySides for At<G> {
    fn mover(&self) -> Side {
        self.partisan().mover(&self.position)
    }

    fn with_mover(&self, mover: Side) -> State {
        self.at(self.partisan().with_mover(&self.position, mover))
    }

    fn canonical(&self, budget: &mut Budget) -> Solved<Value> {
        self.partisan().canonical(&self.position, budget)
    }

    fn move_worth(&self, target: Value, budget: &mut Budget) -> Solved<Option<State>> {
        let next = self.partisan().move_worth(&self.position, target, budget)?;
        Ok(next.map(|next| self.at(next)))
    }
}

impl<G: Notation> AnyState for At<G> {
    fn moves(&self, visit: &mut dyn FnMut(State) -> Flow) -> Flow {
        self.game.moves(&self.position, |next| visit(self.at(next)))
    }

    fn parts(&self) -> Vec<State> {
        let parts = self.game.parts(self.position.clone());
        parts.into_iter().map(|part| self.at(part)).collect()
    }

    fn is_move(&self, next: &dyn AnyState) -> bool {
        position_of::<G>(next).is_some_and(|next| self.game.is_move(&self.position, next))
    }

    fn known_grundy(&self) -> Option<Grundy> {
        self.game.known_grundy(&self.position)
    }

    fn known_outcome(&self, play: Play) -> Option<Outcome> {
        self.game.known_outcome(&self.position, play)
    }

    fn lower_to(&self, value: Grundy, budget: u64) -> game::Solved<Option<State>> {
        let next = self.game.lower_to(&self.position, value, budget)?;
        Ok(next.map(|next| self.at(next)))
    }

    fn position(&self) -> &dyn Any {
        &self.position
    }

    fn compare(&self, other: &dyn AnyState) -> Ordering {
        self.position.cmp(Self::beside(other))
    }

    fn hash(&self, mut hasher: &mut dyn Hasher) {
        self.position.hash(&mut hasher);
    }

    fn reason(&self, play: Play, budget: u64) -> Option<String> {
        self.game.reason(&self.position, play, budget)
    }

    fn working(&self) -> Vec<String> {
        self.game.working(&self.position)
    }

    fn best(&self, play: Play, budget: u64) -> Solved<Solution<State>> {
        let best = self.game.best(&self.position, play, budget)?;
        Ok(best.map(|next| self.at(next)))
    }

    fn best_moves(&self, play: Play, budget: u64) -> Solved<Vec<State>> {
        let best = self.game.best_moves(&self.position, play, budget)?;
        Ok(best.into_iter().map(|next| self.at(next)).collect())
    }

    fn misere_sum(&self, terms: &[&dyn AnyState]) -> Option<Solved<MoveInSum<State>>> {
        let terms = Vec::from_iter(terms.iter().map(|&term| Self::beside(term)));
        let found = self.game.misere_sum(&terms)?;
        Some(found.map(|found| found.map(|(index, next)| (index, self.at(next)))))
    }

    fn value(&self, budget: u64) -> Solved<Grundy> {
        let search = || self.game.value(&self.position, budget);
        let value = self.value.get().map_or_else(search, Ok)?;
        self.value.set(Some(value));
        Ok(value)
    }

    fn points(&self, next: &dyn AnyState) -> i128 {
        self.game.points(&self.position, Self::beside(next))
    }

    fn ending(&self) -> Option<Ending> {
        self.game.ending(&self.position)
    }

    fn renamed(&self) -> Option<String> {
        self.game.renamed(&self.position)
    }

    fn sides(&self) -> Option<&dyn AnySides> {
        self.game.sides().and(Some(self))
    }

    fn write(&self) -> Vec<Word> {
        self.game.write(&self.position)
    }

    fn draw(&self) -> Vec<String> {
        self.game.draw(&self.position)
    }

    fn scene(&self) -> Option<Scene> {
        self.game.scene(&self.position)
    }

    fn read_move(&self, text: &str) -> Read<State> {
        Ok(self.at(self.game.read_move(&self.position, text)?))
    }

    fn write_move(&self, next: &dyn AnyState) -> String {
        self.game.write_move(&self.position, Self::beside(next))
    }

    fn move_help(&self) -> &'static str {
        self.game.move_help(&self.position)
    }

    fn size(&self) -> u128 {
        self.game.size(&self.position)
    }

    fn move_cost(&self) -> u64 {
        self.game.move_cost(&self.position)
    }
}
