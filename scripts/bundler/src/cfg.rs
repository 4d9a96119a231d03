//! Settling `cfg` conditions as far as they are known before the judge compiles.
//!
//! Features, `test` and what a build script sets are known. Anything about the target or the
//! profile is left for the judge.

use std::collections::BTreeSet;
use std::fmt;

use proc_macro2::TokenTree;

use crate::tokens::{Token, arguments_of, comma_separated, inside};

/// Conditions that only development tools set.
const NEVER_SET: &[&str] = &[
    "clippy", "doc", "docsrs", "doctest", "miri", "rustfmt", "test",
];

/// The condition that holds in every bundle, and in no build of cargo's.
const IN_A_BUNDLE: &str = "nimkit_bundle";

/// Conditions that the compiler sets, beside those that start with `target_`.
const SET_BY_COMPILER: &[&str] = &[
    "debug_assertions",
    "overflow_checks",
    "panic",
    "unix",
    "windows",
];

/// The `cfg` options that cargo gives to one crate.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// Each name, with its value if it has one.
    set: BTreeSet<(String, Option<String>)>,
    /// Once a build script has spoken, all else is unset but for these names, which a judge sets.
    left_open: Option<BTreeSet<String>>,
}

impl Options {
    pub(crate) fn of_features(features: &BTreeSet<String>) -> Self {
        let option = |feature: &String| ("feature".to_owned(), Some(feature.clone()));
        Self {
            set: features.iter().map(option).collect(),
            left_open: None,
        }
    }

    /// Adds what a build script printed. Both lists hold `name` or `name="value"`.
    pub(crate) fn add_scripted(&mut self, printed: &[String], set_by_judge: &[&str]) {
        let parse = |option: &str| {
            let stream = option.parse::<proc_macro2::TokenStream>().ok()?;
            option_of(&Vec::from_iter(stream))
        };
        self.set
            .extend(printed.iter().filter_map(|option| parse(option)));
        let names = set_by_judge.iter().filter_map(|option| parse(option));
        self.left_open = Some(names.map(|(name, _)| name).collect());
    }

    /// Whether `atom` holds, if that is known here.
    fn value_of(&self, atom: &[TokenTree]) -> Option<bool> {
        let option = option_of(atom)?;
        let name = option.0.as_str();
        if matches!(name, "true" | IN_A_BUNDLE) || self.set.contains(&option) {
            return Some(true);
        }
        let is_compilers = name.starts_with("target_") || SET_BY_COMPILER.contains(&name);
        let is_scripts = |open: &BTreeSet<String>| !is_compilers && !open.contains(name);
        let is_unset = matches!(name, "false" | "feature")
            || NEVER_SET.contains(&name)
            || self.left_open.as_ref().is_some_and(is_scripts);
        is_unset.then_some(false)
    }
}

fn option_of(atom: &[TokenTree]) -> Option<(String, Option<String>)> {
    match atom {
        [name] => Some((name.name()?, None)),
        [name, equals, value] if equals.is_punct('=') => {
            Some((name.name()?, Some(value.string()?)))
        }
        _ => None,
    }
}

/// A condition, with what is known of it taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Known(bool),
    /// The part that is left for the judge's compiler.
    Open(String),
}

impl Condition {
    pub(crate) fn settle(predicate: &[TokenTree], options: &Options) -> Self {
        let predicate = comma_separated(predicate).next().unwrap_or_default();
        let operands = |operator| {
            let list = arguments_of(predicate, operator)?;
            Some(
                comma_separated(&list)
                    .map(|part| Self::settle(part, options))
                    .collect(),
            )
        };
        if let Some(value) = options.value_of(predicate) {
            Self::Known(value)
        } else if let Some(operands) = operands("all") {
            Self::all(operands)
        } else if let Some(operands) = operands("any") {
            Self::any(operands)
        } else if let Some(operand) = arguments_of(predicate, "not") {
            Self::settle(&operand, options).negated()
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
    options: &Options,
) -> Vec<(Vec<TokenTree>, bool)> {
    let mut atoms = Vec::new();
    for part in comma_separated(predicate) {
        match options.value_of(part) {
            Some(value) => atoms.push((part.to_vec(), value)),
            None => {
                let groups = part.iter().filter_map(Token::group);
                atoms.extend(groups.flat_map(|group| known_atoms(&inside(group), options)));
            }
        }
    }
    atoms
}
