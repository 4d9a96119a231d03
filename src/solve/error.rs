//! Why a search gave no answer.

use std::error::Error;
use std::fmt;

/// Why a search gave no answer. Positions are given as `{:?}` prints them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// Play can come back to a position.
    Cycle {
        /// A position on the cycle.
        position: String,
    },
    /// The rules listed more moves than the budget allows.
    BudgetExhausted {
        /// The number of moves allowed.
        budget: u64,
    },
    /// One line of play is so long that the game seems to have no end.
    TooDeep {
        /// The most moves that a line may have.
        limit: usize,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cycle { position } => write!(
                formatter,
                "the rules have a cycle through {position}: use retrograde analysis"
            ),
            Self::BudgetExhausted { budget } => {
                write!(formatter, "the search passed its budget of {budget} moves")
            }
            Self::TooDeep { limit } => {
                write!(formatter, "a line of play passed {limit} moves with no end")
            }
        }
    }
}

impl Error for SolveError {}

/// The answer, or a panic that gives the error's message and the caller's line.
#[track_caller]
pub(super) fn or_panic<T>(result: Result<T, SolveError>) -> T {
    match result {
        Ok(answer) => answer,
        Err(error) => panic!("{error}"),
    }
}
