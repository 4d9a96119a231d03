//! Why a game gave no answer.

use snippets::solve::SolveError;
use snippets::tables::TableError;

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
}

impl From<SolveError> for GameError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::BudgetExhausted { budget } => Self::TooLarge { limit: budget },
            other => Self::Search(other),
        }
    }
}
