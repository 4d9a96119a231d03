//! A problem's `rules.rs` as a game.
//!
//! The file is compiled against [`probe`], and run once for each question, under the judge's limits.
//! For a position, the answer is every position and move that it can reach. So whatever is wrong with
//! the rules shows at once, and nothing can fail in the middle of a match.

mod analysis;
mod answers;
mod error;
mod further;
mod graph;
mod notation;
mod partisan;
mod position;
mod program;
mod source;
mod survey;

pub use error::RulesError;
pub use notation::ENTRY;
pub use partisan::ValueRows;
pub use position::Position;
pub use probe::wire::{Form, PARTISAN_TABLE};
pub use program::{RulesProgram, StrayOutput};
pub use survey::{Rows, Survey};
