//! Games by name: reads a name and a position, and says who wins and how.
//!
//! ```
//! use named::games::{Game, Verdict};
//! use snippets::Play;
//!
//! let game: Game = "sub:1,3,4".parse()?;
//! let best = game.position(&["6", "1e18"], Play::Normal)?.best()?;
//! assert_eq!(best.verdict, Verdict::Win);
//! assert!(game.table_rules().is_some());
//! # Ok::<(), named::games::GameError>(())
//! ```
//!
//! To add a game, write a file in `kinds` with its `ENTRIES`, and list it in `kinds/mod.rs`.

mod answer;
mod erased;
mod error;
mod kinds;
mod name;
mod notation;
mod position;
mod rules;

pub use answer::{Best, Reason, Score, Verdict};
pub use error::GameError;
pub use kinds::TableRules;
pub use name::{Entry, Game, catalogue};
pub use notation::Word;
pub use position::Position;
