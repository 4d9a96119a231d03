//! Studying games.

pub(super) mod guess;
mod table_input;
