//! The values of games in which the players' moves differ, in normal play.
//!
//! A [`Value`] is a game in canonical form. Values add, subtract and compare, and are read and
//! printed in the usual notation. Positive values favour Left.
//!
//! ```
//! use snippets::partisan::{OutcomeClass, Value};
//!
//! let switch = Value::new([Value::from(2)], [Value::from_notation("-1/2")?]);
//! assert_eq!((switch + Value::up(1)).to_string(), "{2^|-1/2^}");
//! assert_eq!(switch.outcome_class(), OutcomeClass::First);
//! assert_eq!(switch.temperature().to_string(), "5/4");
//! assert!(Value::up(2) > Value::star(1));
//! # Ok::<(), snippets::partisan::ReadError>(())
//! ```
//!
//! | To get the values of | Use |
//! |---|---|
//! | rules written as a closure | [`CanonicalSolver`](crate::solve::CanonicalSolver) |
//! | a type with rules, such as those of [`games`](crate::games) | [`PartisanGame`], [`ValueTable`] |
//! | sums of numbers, ups and nimbers alone | [`NumberUpStar`], which stores nothing |
//!
//! # Limits
//!
//! A number within a value is less than 2^62 in size, with a denominator of at most 2^62. Braces
//! nest at most [`MOST_NESTED`] deep. A nimber has any size, but past `*1048576` it adds to and
//! compares with only a [`NumberUpStar`]. Past a limit the operators panic, and the methods of a
//! [`Budget`] return an error.

mod budget;
mod canonical;
mod comparison;
mod game;
mod number_up_star;
mod print;
mod read;
mod store;
mod sum;
mod table;
mod thermograph;
mod value;

pub use budget::Budget;
pub use game::PartisanGame;
pub use number_up_star::NumberUpStar;
pub use read::ReadError;
pub use store::MOST_NESTED;
pub use table::ValueTable;
pub use thermograph::{Corner, Thermograph};
pub use value::{OutcomeClass, Value};
