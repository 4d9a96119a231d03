//! Why a game gave no answer.

use snippets::solve::SolveError;
use snippets::tables::{QuotientError, TableError};

use crate::appraisal::ValueError;

/// The result of solving, which fails only past a limit.
pub type Solved<T> = Result<T, GameError>;

/// The result of reading what the user typed, or what is wrong with it.
pub type Read<T> = Result<T, String>;

/// Why a game gave no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// No game has this name.
    #[error("no game is named {name:?}: {advice}")]
    UnknownGame {
        /// The name as it was given.
        name: String,
        /// The nearest names, or all of them.
        advice: String,
    },
    /// The game is known, but not with these parameters or under this convention.
    #[error("{name}: {problem}")]
    BadGame {
        /// The name as it was given.
        name: String,
        /// What is wrong.
        problem: String,
    },
    /// The words are no position of the game.
    #[error("{problem}\nA position of this game is {form}, as in: {example}")]
    BadPosition {
        /// What is wrong, and with which word.
        problem: String,
        /// What a position is made of.
        form: &'static str,
        /// A name and a position.
        example: &'static str,
    },
    /// The text is no move, or none that the rules allow here.
    #[error("{0}")]
    BadMove(String),
    /// No formula answers, and a search would be slow.
    #[error("the position is too large to search: the limit is {limit} moves at this size")]
    TooLarge {
        /// The number of moves allowed, which is lower for a longer position.
        limit: u64,
    },
    /// A search failed short of its budget.
    #[error("the position is too large to search: {0}")]
    Search(SolveError),
    /// The position is beyond the game's table.
    #[error(transparent)]
    Table(#[from] TableError),
    /// A partisan value is past a limit.
    #[error(transparent)]
    Value(#[from] ValueError),
    /// The position is beyond the game's misere quotient, and too large to search.
    #[error(transparent)]
    Quotient(#[from] QuotientError),
    /// The fault is in one part of a sum.
    #[error("part {number} of the sum: {error}")]
    InPart {
        /// Which part, from 1.
        number: usize,
        /// What is wrong with it.
        error: Box<GameError>,
    },
    /// The words between the `+` signs are no sum.
    #[error("{0}. A sum is games with + between them, as in: nim 6 + kayles 11")]
    BadSum(String),
    /// A game from outside the catalogue has failed in its own way.
    #[error(transparent)]
    Other(Box<dyn std::error::Error + Send + Sync>),
}

impl GameError {
    /// `error`, as the fault of the part at `index` of a sum.
    pub(super) fn in_part(index: usize, error: Self) -> Self {
        match error {
            Self::Other(_) => error,
            _ => Self::InPart {
                number: index + 1,
                error: Box::new(error),
            },
        }
    }
}

impl From<SolveError> for GameError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::BudgetExhausted { budget } => Self::TooLarge { limit: budget },
            other => Self::Search(other),
        }
    }
}
