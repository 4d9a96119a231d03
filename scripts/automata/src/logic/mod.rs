//! Terms and formulas. Equal ones are stored once, so they are cheap to copy and to compare.
//!
//! Each constructor simplifies what it can, and means the same for all natural values of the variables.

mod formula;
mod function;
mod shared;
mod substitute;
mod term;

pub use formula::Formula;
pub(crate) use formula::{Shape, Test};
pub(crate) use function::Operation;
pub use function::{Function, Recursion};
pub(crate) use term::Kind;
pub use term::Term;
