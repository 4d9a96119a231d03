//! Hides the type of a game and of its states, so that a name can choose them at run time.

use std::any::Any;
use std::rc::Rc;

use snippets::solve::OutcomeSolver;
use snippets::{Grundy, Play};

use super::rules::{Notation, Read, Solved};
use super::{Score, TableRules, Word};

/// What one search may spend, in the units of [`Notation::move_cost`]: a second or two.
const EFFORT: u64 = 2_000_000_000;

/// The effort is divided by this for what an answer can do without: the Grundy value, the reason.
const SHARE_OF_EXTRAS: u64 = 2;

pub(super) trait AnyGame {
    fn start(self: Rc<Self>, words: &[&str]) -> Read<State>;
    fn convention(&self, play: Play) -> Read<Play>;
    fn table_rules(&self) -> Option<TableRules>;
}

impl<G: Notation> AnyGame for G {
    fn start(self: Rc<Self>, words: &[&str]) -> Read<State> {
        let state = self.read(words)?;
        Ok(Rc::new(At { game: self, state }))
    }

    fn convention(&self, play: Play) -> Read<Play> {
        super::rules::Rules::convention(self, play)
    }

    fn table_rules(&self) -> Option<TableRules> {
        super::rules::Rules::table_rules(self)
    }
}

pub(super) type State = Rc<dyn AnyState>;

/// A game at one state. The methods are those of its rules and its notation.
pub(super) trait AnyState: Any {
    fn first_moves(&self, most: u64) -> Vec<State>;
    fn best_move(&self, play: Play) -> Solved<Option<State>>;
    fn best_moves(&self, play: Play) -> Solved<Vec<State>>;
    fn grundy(&self) -> Option<Grundy>;
    fn score(&self, play: Play) -> Solved<Option<Score>>;
    fn reason(&self, play: Play) -> Option<String>;
    fn working(&self) -> Vec<String>;
    fn renamed(&self) -> Option<String>;
    fn write(&self) -> Vec<Word>;
    fn draw(&self) -> Vec<String>;
    fn read_move(&self, text: &str) -> Read<State>;
    /// `None` if `next` is of another game.
    fn write_move(&self, next: &dyn AnyState) -> Option<String>;
    fn move_help(&self) -> &'static str;
    fn size(&self) -> u128;
}

struct At<G: Notation> {
    game: Rc<G>,
    state: G::State,
}

impl<G: Notation> At<G> {
    fn at(&self, state: G::State) -> State {
        let game = Rc::clone(&self.game);
        Rc::new(Self { game, state })
    }

    fn budget(&self) -> u64 {
        EFFORT / self.game.move_cost(&self.state)
    }
}

impl<G: Notation> AnyState for At<G> {
    fn first_moves(&self, most: u64) -> Vec<State> {
        let mut listed = Vec::new();
        // Only a solver's budget can stop rules that go on for 10^18 moves.
        let solver = OutcomeSolver::new(Play::Normal, |&has_moved: &bool, moves| {
            if !has_moved {
                self.game.moves(&self.state, &mut |next| {
                    moves.to(true);
                    listed.push(self.at(next));
                });
            }
        });
        _ = solver.budget(most).try_outcome(false);
        listed
    }

    fn best_move(&self, play: Play) -> Solved<Option<State>> {
        let best = self.game.best_move(&self.state, play, self.budget())?;
        Ok(best.map(|next| self.at(next)))
    }

    fn best_moves(&self, play: Play) -> Solved<Vec<State>> {
        let best = self.game.best_moves(&self.state, play, self.budget())?;
        Ok(best.into_iter().map(|next| self.at(next)).collect())
    }

    fn grundy(&self) -> Option<Grundy> {
        let budget = self.budget() / SHARE_OF_EXTRAS;
        self.game.grundy(&self.state, budget)
    }

    fn score(&self, play: Play) -> Solved<Option<Score>> {
        self.game.score(&self.state, play, self.budget())
    }

    fn reason(&self, play: Play) -> Option<String> {
        let budget = self.budget() / SHARE_OF_EXTRAS;
        self.game.reason(&self.state, play, budget)
    }

    fn working(&self) -> Vec<String> {
        self.game.working(&self.state)
    }

    fn renamed(&self) -> Option<String> {
        self.game.renamed(&self.state)
    }

    fn write(&self) -> Vec<Word> {
        self.game.write(&self.state)
    }

    fn draw(&self) -> Vec<String> {
        self.game.draw(&self.state)
    }

    fn read_move(&self, text: &str) -> Read<State> {
        Ok(self.at(self.game.read_move(&self.state, text)?))
    }

    fn write_move(&self, next: &dyn AnyState) -> Option<String> {
        let next: &Self = (next as &dyn Any).downcast_ref()?;
        Some(self.game.write_move(&self.state, &next.state))
    }

    fn move_help(&self) -> &'static str {
        self.game.move_help(&self.state)
    }

    fn size(&self) -> u128 {
        self.game.size(&self.state)
    }
}
