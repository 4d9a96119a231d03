//! Why a game gave no table.

use snippets::tables::TableError;

use crate::games::GameError;

/// Why a game gave no table.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ValuesError {
    /// One number does not say enough of a position.
    #[error(
        "{name} is no game of one heap: try sub:, octal:, kayles, dawson, grundy, nim, lasker, \
         fibonacci, 100, count:, ring: or coins:"
    )]
    NotOneHeap {
        /// The game's name.
        name: String,
    },
    /// The game has no normal play.
    #[error(
        "{name} is always misere, so it has no Grundy values: count:TARGET:STEP has them, and --misere gives outcomes"
    )]
    AlwaysMisere {
        /// The game's name.
        name: String,
    },
    /// Only the games that have a table have a misere quotient.
    #[error(
        "a misere period is that of a quotient, which only sub:, octal:, kayles, dawson and grundy \
         have: for {name}, try `nimkit table --misere`"
    )]
    NoQuotient {
        /// The game's name.
        name: String,
    },
    /// The heap is past the stated limit.
    #[error("a table to heap {last} is too long: the limit for this game is heap {limit}")]
    TooLong {
        /// The heap that was asked for.
        last: u64,
        /// The largest heap allowed.
        limit: u64,
    },
    /// The budget has run out, or at this pace it will.
    #[error(
        "a table to heap {last} needs more than the budget of {budget} steps: \
         it took {steps} to reach heap {reached}"
    )]
    OverBudget {
        /// The heap that was asked for.
        last: u64,
        /// The steps allowed.
        budget: u64,
        /// The largest heap that was settled.
        reached: u64,
        /// The steps that this took.
        steps: u64,
    },
    /// The number is no position of the game.
    #[error(transparent)]
    Game(#[from] GameError),
    /// A value does not fit the table.
    #[error(transparent)]
    Table(#[from] TableError),
}

impl ValuesError {
    pub(super) fn check_limit(last: u64, limit: u64) -> Result<(), Self> {
        if last > limit {
            return Err(Self::TooLong { last, limit });
        }
        Ok(())
    }
}
