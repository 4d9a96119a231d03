//! A position of any game, and what can be asked of it.

use std::collections::HashSet;
use std::fmt;
use std::rc::Rc;

use snippets::game::{Flow, stop_if};
use snippets::{Grundy, Outcome, Play};

use super::answer::{Reason, Solution, Verdict};
use super::erased::State;
use super::error::GameError;
use super::interface::Ending;
use super::notation::text::{Word, joined};

/// What one search may spend, in the units of a game's `move_cost`: a second or two.
const EFFORT: u64 = 2_000_000_000;

/// The effort is divided by this for what an answer can do without: the Grundy value, the reason.
const SHARE_OF_EXTRAS: u64 = 2;

/// How a [`Position`] ends under perfect play, and a move that gets there.
pub type Best = Solution<Position>;

/// A position of a [`Game`](super::Game) under one convention. It prints as its words.
#[derive(Clone)]
pub struct Position {
    pub(super) name: Rc<str>,
    pub(super) ending: Ending,
    pub(super) play: Play,
    pub(super) state: State,
}

impl Position {
    /// The name under which [`words`](Self::words) is this position. It changes only where a token
    /// moves or building ends.
    pub fn game(&self) -> String {
        let renamed = self.state.renamed();
        renamed.unwrap_or_else(|| self.name.to_string())
    }

    /// The position as it is typed.
    pub fn words(&self) -> Vec<Word> {
        self.state.write()
    }

    /// The convention, which a game such as `21` fixes whatever was asked for.
    pub fn play(&self) -> Play {
        self.play
    }

    /// How the game is decided.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.state.moves(&mut |_| Flow::Break(())).is_continue()
    }

    /// The positions after the first moves that the rules list, up to `most`. Some may be equal.
    pub fn moves(&self, most: u64) -> Vec<Self> {
        let mut listed = Vec::new();
        _ = self.state.moves(&mut |next| {
            stop_if(listed.len() as u64 == most)?;
            listed.push(self.at(next));
            Flow::Continue(())
        });
        listed
    }

    /// Who wins, and by which move.
    pub fn best(&self) -> Result<Best, GameError> {
        let best = self.state.best(self.play, self.budget())?;
        Ok(best.map(|next| self.at(next)))
    }

    /// Who wins, if the position is one part and a formula says.
    pub(crate) fn known_outcome(&self) -> Option<Outcome> {
        match &self.state.parts()[..] {
            [] => Some(self.play.terminal_outcome()),
            [only] => only.known_outcome(self.play),
            _ => None,
        }
    }

    /// The position after each best move, once each.
    pub fn best_moves(&self) -> Result<Vec<Self>, GameError> {
        let best = self.state.best_moves(self.play, self.budget())?.into_iter();
        let mut seen = HashSet::new();
        Ok(best
            .map(|next| self.at(next))
            .filter(|next| seen.insert((next.game(), next.to_string())))
            .collect())
    }

    /// The Grundy value. `None` in misere play, with scores or cycles, and past a short search.
    pub fn grundy(&self) -> Option<Grundy> {
        let budget = self.budget() / SHARE_OF_EXTRAS;
        self.has_value().then(|| self.state.value(budget).ok())?
    }

    /// [`grundy`](Self::grundy), which needs no search where `best` shows the position lost.
    pub fn grundy_given(&self, best: &Best) -> Option<Grundy> {
        match best.verdict {
            Verdict::Loss if self.has_value() => Some(Grundy::ZERO),
            _ => self.grundy(),
        }
    }

    /// Why the position has the `verdict` that [`best`](Self::best) gave.
    pub fn reason(&self, verdict: Verdict) -> Reason {
        if self.is_over() {
            let (line, working) = ("no move is left".to_owned(), Vec::new());
            return Reason { line, working };
        }
        let by_definition = || match verdict {
            Verdict::Win => "after that move, whatever the opponent does has a winning reply",
            Verdict::Draw => "neither player can force a win, so play goes on for ever",
            Verdict::Loss => "every move leaves the opponent a winning reply",
        };
        let theorem = self
            .state
            .reason(self.play, self.budget() / SHARE_OF_EXTRAS);
        match theorem {
            Some(line) => Reason {
                line,
                working: self.state.working(),
            },
            None => Reason {
                line: by_definition().to_owned(),
                working: Vec::new(),
            },
        }
    }

    /// The lines of a picture, with the numbers that a move refers to.
    pub fn picture(&self) -> Vec<String> {
        self.state.draw()
    }

    /// The position after the move in `text`, such as `take 2 from heap 1`.
    pub fn after(&self, text: &str) -> Result<Self, GameError> {
        let next = self.state.read_move(&text.to_lowercase());
        Ok(self.at(next.map_err(GameError::BadMove)?))
    }

    /// The move that leads to `next`, in words that [`after`](Self::after) accepts.
    ///
    /// # Panics
    ///
    /// It may, unless one move leads there.
    pub fn move_to(&self, next: &Self) -> String {
        self.state.write_move(&*next.state)
    }

    /// What the move to `next` scores, in a game with scores. It panics as `move_to` does.
    pub fn points_to(&self, next: &Self) -> i128 {
        self.state.points(&*next.state)
    }

    /// How to type a move, by example.
    pub fn move_help(&self) -> &'static str {
        self.state.move_help()
    }

    /// How much is left to play with.
    pub fn size(&self) -> u128 {
        self.state.size()
    }

    pub(super) fn at(&self, state: State) -> Self {
        Self {
            state,
            ..self.clone()
        }
    }

    fn has_value(&self) -> bool {
        (self.ending, self.play) == (Ending::LastMove, Play::Normal)
    }

    pub(super) fn budget(&self) -> u64 {
        EFFORT / self.state.move_cost()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        joined(self.words(), " ").fmt(formatter)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {self} ({:?})", self.game(), self.play)
    }
}
