//! From a name to its game.

use std::str::FromStr;

use super::entry::Entry;
use super::error::GameError;
use super::game::{Game, bad_game};
use super::kinds;

/// Every name that [`Game`] parses.
pub fn catalogue() -> impl Iterator<Item = &'static Entry> {
    kinds::ENTRIES.iter().copied().flatten()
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
