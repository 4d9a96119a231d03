//! A table of values by arguments, as a user's program prints it.

mod collections;
mod read;
mod table;
mod tokens;

pub use read::{Layout, ReadError, Reading};
pub use table::{DRAW, MAX_ARGUMENTS, Meaning, Row, Table, tuple};
