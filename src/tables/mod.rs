//! Fast tables of Grundy values for games whose moves touch one heap.
//!
//! [Subtraction games](crate::games::subtraction), [octal games](crate::games::octal) and
//! [Grundy's game](crate::games::grundy) are each a [`HeapGame`], which has their methods. For
//! misere play of many or large heaps, make a [`MisereQuotient`] of it.
//!
//! Each of the three modules also has a function `small`. Its game gives the same answers, but fills
//! its table one heap at a time, and so leaves the vector code out of a bundle.

pub(crate) mod rules;
pub(crate) mod splitting;
pub(crate) mod subtracting;

mod error;
mod game;
mod jobs;
mod misere;
mod quotient;
mod strategy;
mod tabled;
mod vector;

pub use error::TableError;
pub use game::{HeapGame, DEFAULT_BUDGET, LARGEST_TABLE};
pub use quotient::{MisereQuotient, QuotientError, QuotientLimit};
pub(crate) use rules::Means;
pub use rules::{Blocks, Crew, Job, Rules, Shortcuts};
pub use splitting::SmallSplits;
pub use strategy::Move;
pub use tabled::{Legality, Tabled};
