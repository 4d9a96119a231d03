//! Guesses the formula behind a table.
//!
//! `fitters` read periods and other constants off the first part of the table, and `compose` builds
//! formulas from `parts`. The cheapest one to state wins, if the `judge` finds that it also gives
//! every other row and is much shorter than the table itself.
//!
//! ```
//! use {data::Table, guesser::guess};
//! let table = Table::from_sequence((0..60).map(|n| n % 5 / 2)).unwrap();
//! let conjecture = guess(&table).unwrap();
//! assert_eq!(conjecture.formula(), ["g(n) = (n mod 5) / 2"]);
//! assert_eq!(conjecture.at(&[1_000_000_000_004]), Ok(2));
//! ```

pub mod explore;

mod compose;
mod conjecture;
mod evidence;
mod expr;
mod extent;
mod fit;
mod fitters;
mod judge;
mod parts;
mod pasted;
mod print;
mod random;
mod reduce;
mod search;
mod shape;

pub use conjecture::{AtError, Conjecture};
pub use search::{Effort, Search, guess};
