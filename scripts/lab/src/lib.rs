//! The laboratory behind `nimkit`'s game commands: five crates under one name.
//!
//! Everything here returns values and knows no terminal: `nimkit` prints them.

pub use data;
pub use guesser::{self as guess, explore};
pub use named::{appraisal, games, number, play, values};
pub use pictures as plot;
pub use prover;
