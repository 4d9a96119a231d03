//! Studying games.

pub(super) mod explore;
pub(super) mod guess;
mod table_corner;
mod table_input;
