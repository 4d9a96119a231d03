//! From a name to its game.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use snippets::Play;

use super::erased::AnyGame;
use super::rules::{Notation, Read};
use super::{GameError, Position, TableRules, kinds};

/// The most words in a position.
pub(super) const MOST_WORDS: usize = 100_000;

/// A name in the [`catalogue`].
#[derive(Debug)]
pub struct Entry {
    /// The name, with each parameter in capitals: `moore:K`.
    pub pattern: &'static str,
    /// What a position is made of.
    pub position: &'static str,
    /// What a move does, as an order to the player.
    pub rule: &'static str,
    /// A name and a position, as on the command line.
    pub example: &'static str,
    /// Makes the game from the text of its parameters.
    pub(super) build: fn(&[&str]) -> Read<Rc<dyn AnyGame>>,
}

/// Every name that [`Game`] parses.
pub fn catalogue() -> impl Iterator<Item = &'static Entry> {
    kinds::ENTRIES.iter().copied().flatten()
}

/// What an [`Entry`] builds from `game`.
pub(super) fn built(game: impl Notation) -> Read<Rc<dyn AnyGame>> {
    Ok(Rc::new(game))
}

/// A game with its parameters. It parses from a name such as `octal:0.77`, and prints as that.
#[derive(Clone)]
pub struct Game {
    name: Rc<str>,
    entry: &'static Entry,
    rule: String,
    rules: Rc<dyn AnyGame>,
}

impl Game {
    /// Its line of the [`catalogue`].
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
        self.rules.table_rules()
    }

    /// Reads a position. One of `words` may hold several, with spaces between them.
    pub fn position(&self, words: &[impl AsRef<str>], play: Play) -> Result<Position, GameError> {
        let play = self.rules.convention(play);
        let play = play.map_err(|problem| bad_game(&self.name, problem))?;
        let words = words.iter().flat_map(|all| all.as_ref().split_whitespace());
        let words = Vec::from_iter(words.map(|word| word.strip_suffix(',').unwrap_or(word)));
        let state = match words.len() {
            ..=MOST_WORDS => Rc::clone(&self.rules).start(&words),
            _ => Err(format!("the limit is {MOST_WORDS} words in a position")),
        };
        let state = state.map_err(|problem| GameError::BadPosition {
            problem,
            form: self.entry.position,
            example: self.entry.example,
        })?;
        Ok(Position::new(Rc::clone(&self.name), play, state))
    }
}

impl FromStr for Game {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, GameError> {
        let name = text.trim().to_lowercase();
        let matches = catalogue().filter_map(|entry| Some((entry, parameters(entry, &name)?)));
        // `sub:squares` also fits `sub:AMOUNTS`.
        let Some((entry, parameters)) = matches.min_by_key(|(_, found)| found.len()) else {
            let (name, advice) = (text.to_owned(), advice(&name));
            return Err(GameError::UnknownGame { name, advice });
        };
        let rules = (entry.build)(&parameters).map_err(|problem| bad_game(text, problem))?;
        let holes = entry.pattern.split(':').filter(|part| is_parameter(part));
        let fill = |rule: String, (hole, value)| rule.replace(hole, value);
        let rule = holes.zip(parameters).fold(entry.rule.to_owned(), fill);
        Ok(Self {
            name: name.into(),
            entry,
            rule,
            rules,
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

fn bad_game(name: &str, problem: String) -> GameError {
    let name = name.to_owned();
    GameError::BadGame { name, problem }
}

fn is_parameter(part: &str) -> bool {
    part.starts_with(char::is_uppercase)
}

/// The parts of `name` that stand for the parameters of `entry`, if the others are the same.
fn parameters<'a>(entry: &Entry, name: &'a str) -> Option<Vec<&'a str>> {
    let (mut parts, mut found) = (name.split(':'), Vec::new());
    for expected in entry.pattern.split(':') {
        match parts.next()? {
            part if is_parameter(expected) => found.push(part),
            part if part == expected => {}
            _ => return None,
        }
    }
    parts.next().is_none().then_some(found)
}

fn advice(name: &str) -> String {
    // An octal code or a list of amounts, typed without its family.
    for (family, mark) in [("octal", '.'), ("sub", ',')] {
        let full = format!("{family}:{name}");
        if name.contains(mark) && !name.contains(':') && full.parse::<Game>().is_ok() {
            return format!("did you mean {full}?");
        }
    }
    let family = name.split(':').next().unwrap_or(name);
    let patterns = || catalogue().map(|entry| entry.pattern);
    match typed::nearest(family, patterns()) {
        near if near.is_empty() => format!("try {}", Vec::from_iter(patterns()).join(", ")),
        near => format!("did you mean {}?", near.join(" or ")),
    }
}
