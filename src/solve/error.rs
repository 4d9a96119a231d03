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
    /// Retrograde analysis reached so many positions that the game seems to have no end.
    TooManyPositions {
        /// The most positions that it stores.
        limit: usize,
    },
    /// In a partisan game, a move of Left's leaves a value as high as one of Right's does.
    NotANumber {
        /// The position with those moves.
        position: String,
    },
    /// In a partisan game, a value does not fit a [`Dyadic`](crate::math::Dyadic).
    InexactNumber {
        /// The position with that value.
        position: String,
    },
    /// The braces of a partisan [`Value`](crate::partisan::Value) nest too deeply.
    DeepValue {
        /// The most levels.
        limit: usize,
    },
    /// A number or a nimber within a partisan value is past its [limit](crate::partisan#limits).
    LargeValue,
    /// The graph of a [`MatchingGame`](super::MatchingGame) is not bipartite.
    OddCycle {
        /// An edge on a cycle of odd length.
        edge: (usize, usize),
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
            Self::TooManyPositions { limit } => {
                write!(formatter, "the game has more than {limit} positions")
            }
            Self::NotANumber { position } => {
                write!(formatter, "the value of {position} is not a number")
            }
            Self::InexactNumber { position } => {
                write!(
                    formatter,
                    "the value of {position} needs over 64 bits before or after the point"
                )
            }
            Self::DeepValue { limit } => write!(formatter, "a value nests over {limit} deep"),
            Self::LargeValue => formatter.write_str("a value has too large a term"),
            Self::OddCycle { edge } => {
                write!(
                    formatter,
                    "the edge {edge:?} is on an odd cycle: the graph is not bipartite"
                )
            }
        }
    }
}

impl Error for SolveError {}

/// The answer, or a panic that gives the error's message and the caller's line.
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, SolveError>) -> T {
    match result {
        Ok(answer) => answer,
        Err(error) => panic!("{error}"),
    }
}

/// Refuses work of `steps` if that is past the budget.
pub(crate) fn afford(steps: u128, budget: u64) -> Result<(), SolveError> {
    if steps > u128::from(budget) {
        return Err(SolveError::BudgetExhausted { budget });
    }
    Ok(())
}
