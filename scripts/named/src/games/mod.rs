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
mod catalogue;
mod cycles;
mod entry;
mod erased;
mod error;
mod game;
mod interface;
mod kinds;
mod notation;
mod partisan;
mod position;
mod reading;
mod reasons;
pub mod scene;
mod sum;

pub use answer::{Reason, Score, Solution, Verdict};
pub use catalogue::catalogue;
pub use entry::{Abilities, Entry, Figure, OneHeap};
pub use error::{GameError, Read, Solved};
pub use game::Game;
pub use interface::{Answers, Ending, MoveInSum, Notation, Sides, TableRules, by_last_move};
pub use notation::heap_moves;
pub use notation::text::Word;
pub use partisan::{InTurns, Partisan};
pub use position::{Best, Position};
pub use reading::read_game;
pub use reasons::values_reason;
