//! Why a `rules.rs` gave no answer.

use std::io;

/// Why a `rules.rs` gave no answer. A `place` is its path, with a line where one is known.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The messages say it all.
pub enum RulesError {
    #[error("{place} does not compile:\n{errors}")]
    Compile { place: String, errors: String },
    #[error("{place}: {what}")]
    Fault { place: String, what: String },
    #[error("{place} makes no table: end `main` with `print!(\"{{}}\", survey.table(...))`")]
    NoSurvey { place: String },
    #[error("{place} has a game for each of {}: name one, as in {name}:{}", choices.join(" "), choices[0])]
    WhichSurvey {
        place: String,
        name: String,
        choices: Vec<String>,
    },
    #[error("{place}: {reason}")]
    Refused { place: String, reason: String },
    #[error("cannot ask the rules")]
    Io(#[from] io::Error),
    #[error(transparent)]
    Judge(#[from] judge::Error),
    #[error(transparent)]
    Problem(#[from] problem::Error),
}

impl RulesError {
    /// Whether the user's code is to blame, and not the question or the machine.
    pub fn is_in_the_rules(&self) -> bool {
        matches!(self, Self::Compile { .. } | Self::Fault { .. })
    }
}
