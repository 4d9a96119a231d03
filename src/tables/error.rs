//! Why a game on heaps gave no answer.

use std::error::Error;
use std::fmt;

/// Why a [`HeapGame`](super::HeapGame) gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// The heap lies past the end of the table, and no period is proved.
    OutOfReach {
        /// The size that was asked for.
        heap: u64,
        /// The last heap that the budget, or [`LARGEST_TABLE`](super::LARGEST_TABLE), allows.
        limit: u64,
    },
    /// A value is above 65535, the most that a table holds.
    ValueTooLarge {
        /// The first heap with such a value.
        heap: u64,
    },
    /// Listing or searching would have to look at too many moves.
    TooManyMoves {
        /// The number of moves allowed.
        limit: u64,
    },
    /// Misere play needs a search, and the heaps hold too many objects to start one.
    TooManyObjects {
        /// The number of objects allowed.
        limit: u64,
    },
}

impl fmt::Display for TableError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfReach { heap, limit } => write!(
                formatter,
                "a heap of {heap} is out of reach: the table's limit is heap {limit}"
            ),
            Self::ValueTooLarge { heap } => write!(
                formatter,
                "the value of a heap of {heap} is above 65535, the limit of a table"
            ),
            Self::TooManyMoves { limit } => write!(
                formatter,
                "the position is too large to search: the limit is {limit} moves"
            ),
            Self::TooManyObjects { limit } => write!(
                formatter,
                "the position is too large to search in misere play: the limit is {limit} objects"
            ),
        }
    }
}

impl Error for TableError {}

/// The answer, or a panic that gives the error's message and the caller's line.
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, impl fmt::Display>) -> T {
    match result {
        Ok(answer) => answer,
        Err(error) => panic!("{error}"),
    }
}
