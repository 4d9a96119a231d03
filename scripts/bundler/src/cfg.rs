//! Settling `cfg` conditions as far as they are known before the judge compiles.
//!
//! Features and `test` are known. Anything about the target or the profile is left for the judge.

use std::collections::BTreeSet;
use std::fmt;

use proc_macro2::TokenTree;

use crate::tokens::{Token, arguments_of, comma_separated, inside};

/// Conditions that only development tools set.
const NEVER_SET: &[&str] = &[
    "clippy", "doc", "docsrs", "doctest", "miri", "rustfmt", "test",
];

/// A condition, with what is known of it taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Known(bool),
    /// The part that is left for the judge's compiler.
    Open(String),
}

impl Condition {
    pub(crate) fn settle(predicate: &[TokenTree], features: &BTreeSet<String>) -> Self {
        let predicate = comma_separated(predicate).next().unwrap_or_default();
        let operands = |operator| {
            let list = arguments_of(predicate, operator)?;
            Some(
                comma_separated(&list)
                    .map(|part| Self::settle(part, features))
                    .collect(),
            )
        };
        if let Some(value) = known_atom(predicate, features) {
            Self::Known(value)
        } else if let Some(operands) = operands("all") {
            Self::all(operands)
        } else if let Some(operands) = operands("any") {
            Self::any(operands)
        } else if let Some(operand) = arguments_of(predicate, "not") {
            Self::settle(&operand, features).negated()
        } else {
            Self::Open(
                predicate
                    .iter()
                    .map(ToString::to_string)
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        }
    }

    pub(crate) fn all(operands: Vec<Self>) -> Self {
        Self::combine("all", true, operands)
    }

    pub(crate) fn any(operands: Vec<Self>) -> Self {
        Self::combine("any", false, operands)
    }

    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Known(value) => Self::Known(!value),
            Self::Open(predicate) => Self::Open(format!("not({predicate})")),
        }
    }

    /// The attribute that puts an item under this condition; nothing if it always holds.
    pub(crate) fn attribute(&self) -> String {
        match self {
            Self::Known(true) => String::new(),
            _ => format!("#[cfg({self})] "),
        }
    }

    fn combine(operator: &str, neutral: bool, mut operands: Vec<Self>) -> Self {
        if operands.contains(&Self::Known(!neutral)) {
            return Self::Known(!neutral);
        }
        operands.retain(|operand| *operand != Self::Known(neutral));
        match operands.as_slice() {
            [] => Self::Known(neutral),
            [only] => only.clone(),
            several => {
                let list: Vec<_> = several.iter().map(Self::to_string).collect();
                Self::Open(format!("{operator}({})", list.join(", ")))
            }
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Known(true) => "all()",
            Self::Known(false) => "any()",
            Self::Open(predicate) => predicate,
        })
    }
}

/// The known atoms of `predicate`, each with its value.
///
/// This is for predicates inside macros, whose shape must stay and may hold `$variables`.
pub(crate) fn known_atoms(
    predicate: &[TokenTree],
    features: &BTreeSet<String>,
) -> Vec<(Vec<TokenTree>, bool)> {
    let mut atoms = Vec::new();
    for part in comma_separated(predicate) {
        match known_atom(part, features) {
            Some(value) => atoms.push((part.to_vec(), value)),
            None => {
                let groups = part.iter().filter_map(Token::group);
                atoms.extend(groups.flat_map(|group| known_atoms(&inside(group), features)));
            }
        }
    }
    atoms
}

fn known_atom(atom: &[TokenTree], features: &BTreeSet<String>) -> Option<bool> {
    match atom {
        [word] if word.is_word("true") => Some(true),
        [word] if word.is_word("false") || word.is_any_word(NEVER_SET) => Some(false),
        [key, equals, value] if key.is_word("feature") && equals.is_punct('=') => {
            Some(features.contains(&value.string()?))
        }
        _ => None,
    }
}
