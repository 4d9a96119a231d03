//! What can be drawn.

mod game;
mod map;
mod nim_tree;
mod payoff;
mod sequence;

use data::{Meaning, Table};
use named::games::GameError;
use named::values::ValuesError;
use snippets::solve::SolveError;

use super::Picture;
pub use game::Scope;

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)] // The messages say it all.
pub enum PlotError {
    #[error("a picture has room for up to 3 arguments, and the table has {0}")]
    Arity(usize),
    #[error("a position of {0} is no list of heaps: print a table of your own, and pipe that in")]
    NotNumbers(String),
    #[error("the tree is drawn for heaps up to {most}", most = nim_tree::LARGEST_HEAP)]
    TreeTooLarge,
    #[error("the payoff is drawn for 1 to {most} stones in all", most = payoff::MOST_STONES)]
    Stones,
    #[error("the position is too large to solve for every bonus: {0}")]
    Unsolved(#[from] SolveError),
    #[error("a picture holds up to {most} positions: lower --to", most = game::MOST_POSITIONS)]
    TooManyPositions,
    #[error("after {time:?} the search had come only to {0}: lower --to", time = game::PATIENCE)]
    TooSlow(String),
    #[error("lower --to, as there is no answer at {position}")]
    Position { position: String, source: GameError },
    #[error(transparent)]
    Game(#[from] GameError),
    #[error(transparent)]
    Values(#[from] ValuesError),
}

impl Picture {
    /// Values against one argument, with their period if they seem to have one; a map for two
    /// arguments; and for three, a map for each of the first values of the last.
    pub fn of_table(table: &Table) -> Result<Self, PlotError> {
        match table.arity() {
            1 => Ok(Self::of_sequence(table, None)),
            2 | 3 => Ok(map::picture(table)),
            arity => Err(PlotError::Arity(arity)),
        }
    }
}

fn title(table: &Table) -> String {
    match table.meaning() {
        Meaning::Numbers => "Values",
        Meaning::Grundy => "Grundy values",
        Meaning::Outcomes => "Losing positions",
    }
    .to_owned()
}
