//! The laboratory behind `nimkit`'s game commands.
//!
//! Everything here returns values and knows no terminal: `nimkit` prints them.

pub mod data;
pub mod explore;
pub mod games;
pub mod guess;
pub mod number;
pub mod play;
pub mod plot;
pub mod values;
