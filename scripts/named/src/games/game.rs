//! A game with its name.

use std::fmt;
use std::rc::Rc;

use snippets::Play;

use super::entry::Entry;
use super::erased::AnyGame;
use super::error::GameError;
use super::interface::{Ending, Notation, TableRules};
use super::notation::text::MOST_WORDS;
use super::position::Position;

/// A game with its parameters. It parses from a name such as `octal:0.77`, and prints as that.
#[derive(Clone)]
pub struct Game {
    pub(super) name: Rc<str>,
    pub(super) entry: &'static Entry,
    pub(super) rule: String,
    pub(super) rules: AnyGame,
}

impl Game {
    /// A game that is not in the catalogue. Games of one `name` must have the same rules.
    pub fn new(name: &str, entry: &'static Entry, rules: impl Notation) -> Self {
        Self {
            name: name.into(),
            entry,
            rule: entry.rule.to_owned(),
            rules: AnyGame::new(rules, Ok),
        }
    }

    /// Its line of the [`catalogue`](super::catalogue()).
    pub fn entry(&self) -> &'static Entry {
        self.entry
    }

    /// What a move does: the entry's rule, with the parameters filled in.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// The game with an empty table, if it is a subtraction game, an octal game or Grundy's.
    ///
    /// Any other game gives its values one at a time, by [`Position::grundy`].
    pub fn table_rules(&self) -> Option<TableRules> {
        self.rules.table_rules.as_deref().cloned()
    }

    /// Reads a position. One of `words` may hold several, with spaces between them.
    pub fn position(&self, words: &[impl AsRef<str>], play: Play) -> Result<Position, GameError> {
        let words = words.iter().flat_map(|all| all.as_ref().split_whitespace());
        let words = Vec::from_iter(words.map(|word| word.strip_suffix(',').unwrap_or(word)));
        let state = match words.len() {
            ..=MOST_WORDS => (self.rules.read)(&words),
            _ => Err(format!("the limit is {MOST_WORDS} words in a position")),
        };
        let state = state.map_err(|problem| GameError::BadPosition {
            problem,
            form: self.entry.position,
            example: self.entry.example,
        })??;
        let ending = state.ending().unwrap_or(self.entry.abilities.ending);
        let play = match (ending, play) {
            (ending, _) if ending.is_always_misere() => Play::Misere,
            (Ending::Score { for_misere }, Play::Misere) => {
                let problem = format!("the lead decides, so there is no misere play: {for_misere}");
                return Err(bad_game(&self.name, problem));
            }
            _ => play,
        };
        let name = Rc::clone(&self.name);
        Ok(Position {
            name,
            ending,
            play,
            state,
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(formatter)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Game({self})")
    }
}

pub(super) fn bad_game(name: &str, problem: String) -> GameError {
    let name = name.to_owned();
    GameError::BadGame { name, problem }
}
