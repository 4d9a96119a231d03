//! Combinatorial game theory for programming contests.
//!
//! Every game speaks one vocabulary: an [`Outcome`] for the player to move, normal or misere
//! [`Play`], and a [`Grundy`] value. `nimkit bundle` copies into a submission only what it uses.
//!
//! ```
//! use snippets::games::nim;
//! assert_eq!(nim::outcome([3, 4, 5]).pick("first", "second"), "first");
//! ```

pub mod games;
pub mod generate;
pub mod io;
pub mod math;
pub mod solve;
pub mod tables;

mod grundy;
mod outcome;
mod side;

pub use grundy::Grundy;
pub use outcome::{Outcome, Play};
pub use side::Side;
