//! A problem's `mutants.toml`: plausible solutions that must not pass.

use std::collections::BTreeMap;
use std::fs;

use problem::Problem;
use serde::Deserialize;

/// Why a mutant must fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// It gives a wrong answer, or crashes.
    Wrong,
    /// It runs out of time or memory.
    Slow,
}

#[derive(Debug)]
pub(crate) struct Mutant {
    pub(crate) name: String,
    pub(crate) flaw: Flaw,
    pub(crate) source: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    wrong: BTreeMap<String, Change>,
    slow: BTreeMap<String, Change>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Change {
    Program(String),
    /// A text of the model answer and what replaces it, then the next such pair.
    Edits(Vec<String>),
}

pub(crate) fn of(model: &Problem) -> Result<Vec<Mutant>, String> {
    let read = |name| {
        let text = fs::read_to_string(model.dir.join(name));
        text.map_err(|error| format!("cannot read {name}: {error}"))
    };
    parse(&read("mutants.toml")?, &read("main.rs")?)
}

pub(crate) fn parse(file: &str, model: &str) -> Result<Vec<Mutant>, String> {
    let File { wrong, slow } = toml::from_str(file).map_err(|error| error.to_string())?;
    let mut mutants = Vec::new();
    for (flaw, changes) in [(Flaw::Wrong, wrong), (Flaw::Slow, slow)] {
        for (name, change) in changes {
            let source = (change.apply(model)).map_err(|reason| format!("{name}: {reason}"))?;
            mutants.push(Mutant { name, flaw, source });
        }
    }
    Ok(mutants)
}

impl Change {
    fn apply(self, model: &str) -> Result<String, String> {
        let texts = match self {
            Self::Program(source) => return Ok(source),
            Self::Edits(texts) => texts,
        };
        let (edits @ [_, ..], []) = texts.as_chunks() else {
            return Err("give pairs of an old text and a new one".into());
        };
        edits
            .iter()
            .try_fold(model.to_owned(), |source, [old, new]| {
                let edited = source.contains(old).then(|| source.replace(old, new));
                edited.ok_or_else(|| format!("main.rs has no `{old}`"))
            })
    }
}
