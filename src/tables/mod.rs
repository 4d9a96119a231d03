//! Fast tables of Grundy values for games whose moves touch one heap.
//!
//! [Subtraction games](crate::games::subtraction), [octal games](crate::games::octal) and
//! [Grundy's game](crate::games::grundy) are each a [`HeapGame`], which has their methods.

pub(crate) mod rules;
pub(crate) mod splitting;
pub(crate) mod subtracting;

mod error;
mod game;
mod misere;
mod strategy;
mod vector;

pub use error::TableError;
pub use game::{HeapGame, DEFAULT_BUDGET, LARGEST_TABLE};
pub use rules::{Blocks, Rules, Shortcuts};
pub use strategy::Move;
