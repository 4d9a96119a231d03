//! Valid ids, and help with names that are not known.

use std::fmt;

use crate::Error;

/// Whether `id` can name a problem's folder, package and binary.
pub fn check_id(id: &str) -> Result<(), Error> {
    const TAKEN: [&str; 12] = [
        "build",
        "deps",
        "examples",
        "incremental",
        "harness",
        "nimkit",
        "nimkit-games",
        "snippets",
        "aux",
        "con",
        "nul",
        "prn",
    ];
    let reason = if !id.starts_with(|c: char| c.is_ascii_alphabetic()) {
        "it must start with a letter, as boj-4342 does"
    } else if !id
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
    {
        "it may hold only English letters, digits, - and _"
    } else if id.len() > 100 {
        "it is longer than 100 characters"
    } else if TAKEN.iter().any(|taken| taken.eq_ignore_ascii_case(id))
        // Elsewhere `com1` and its like are allowed, since a workspace may hold one already.
        || cfg!(windows) && judge::names::is_windows_device(id)
    {
        "that name is reserved"
    } else {
        return Ok(());
    };
    Err(Error::BadId {
        id: id.to_owned(),
        reason,
    })
}

/// A name that nothing has. It displays with the nearest matches.
#[derive(Debug)]
pub struct Unknown {
    kind: &'static str,
    name: String,
    nearest: Vec<String>,
    /// What is shown when nothing is near.
    choices: Vec<String>,
}

impl Unknown {
    /// `name` is none of the `known` names of a `kind` of thing, such as "problem".
    pub fn new<'a>(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let nearest = Vec::from_iter(typed::nearest(name, known).into_iter().map(str::to_owned));
        Self {
            kind,
            name: name.to_owned(),
            nearest,
            choices: Vec::new(),
        }
    }

    /// Like [`new`](Self::new), for `known` names so few that all are listed when none is near.
    pub fn among_few<'a>(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let choices = Vec::from_iter(known.into_iter().map(str::to_owned));
        let unknown = Self::new(kind, name, choices.iter().map(String::as_str));
        Self { choices, ..unknown }
    }
}

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "no {} is named `{}`", self.kind, self.name)?;
        if !self.nearest.is_empty() {
            write!(f, "; the nearest: {}", list(&self.nearest))?;
        } else if !self.choices.is_empty() {
            write!(f, "; try {}", self.choices.join(", "))?;
        }
        Ok(())
    }
}

impl std::error::Error for Unknown {}

/// The first few of `names`.
pub(crate) fn list(names: &[String]) -> String {
    match names.split_at(names.len().min(8)) {
        (shown, []) => shown.join(", "),
        (shown, rest) => format!("{} and {} more", shown.join(", "), rest.len()),
    }
}
