//! Combinatorial game theory for programming contests.
//!
//! Every game speaks one vocabulary: an [`Outcome`] for the player to move, normal or misere
//! [`Play`], and a [`Grundy`] value. `nimkit bundle` copies into a submission only what it uses.
//! To define a game of your own, see [`game`].
//!
//! ```
//! use snippets::games::nim;
//! assert_eq!(nim::outcome([3, 4, 5]).pick("first", "second"), "first");
//! ```

pub mod game;
pub mod games;
pub mod generate;
pub mod io;
pub mod math;
pub mod partisan;
pub mod solve;
pub mod tables;

mod debug;
mod flow;
mod grundy;
mod lists;
mod outcome;
mod side;

pub use grundy::Grundy;
pub use outcome::{Outcome, Play};
pub use side::Side;
