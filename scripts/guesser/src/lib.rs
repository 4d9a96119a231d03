//! Guesses the formula behind a table.
//!
//! Each family in `families/` proposes formulas for the first part of the table. The cheapest one
//! to state wins, if it also gives every other row and is much shorter than the table itself.
//!
//! ```
//! use {data::Table, guesser::guess};
//! let table = Table::from_sequence((0..60).map(|n| n % 5 / 2)).unwrap();
//! let conjecture = guess(&table).unwrap();
//! assert_eq!(conjecture.formula(), ["g(n) = (n mod 5) / 2"]);
//! assert_eq!(conjecture.at(&[1_000_000_000_004]), Ok(2));
//! ```

pub mod explore;

mod conjecture;
mod expr;
mod families;
mod fit;
mod pasted;
mod print;
mod search;
mod shape;

pub use conjecture::{AtError, Conjecture};
pub use search::guess;
