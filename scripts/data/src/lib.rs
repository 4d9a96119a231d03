//! A table of values by arguments, as a user's program prints it.

mod read;
mod table;
mod tokens;

pub use read::{Layout, ReadError, Reading};
pub use table::{MAX_ARGUMENTS, Meaning, Row, Table, tuple};
