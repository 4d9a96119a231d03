//! Why there is no picture.

use named::games::GameError;
use named::values::ValuesError;
use snippets::solve::SolveError;

use super::limits::{LARGEST_TREE_HEAP, MOST_POSITIONS, MOST_STONES, PATIENCE};

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)] // The messages say it all.
pub enum PlotError {
    #[error("a picture has room for up to 3 arguments, and the table has {0}")]
    Arity(usize),
    #[error("a position of {0} is no list of heaps: print a table of your own, and pipe that in")]
    NotNumbers(String),
    #[error("the tree is drawn for heaps up to {LARGEST_TREE_HEAP}")]
    TreeTooLarge,
    #[error("the payoff is drawn for 1 to {MOST_STONES} stones in all")]
    Stones,
    #[error("the position is too large to solve for every bonus: {0}")]
    Unsolved(#[from] SolveError),
    #[error("a picture holds up to {MOST_POSITIONS} positions: lower --to")]
    TooManyPositions,
    #[error("after {PATIENCE:?} the search had come only to {0}: lower --to")]
    TooSlow(String),
    #[error("lower --to, as there is no answer at {position}")]
    Position { position: String, source: GameError },
    #[error(transparent)]
    Game(#[from] GameError),
    #[error(transparent)]
    Values(#[from] ValuesError),
}
