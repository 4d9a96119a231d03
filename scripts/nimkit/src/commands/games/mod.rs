//! Studying games.

pub(super) mod explore;
pub(super) mod guess;
pub(super) mod play;
pub(super) mod plot;
mod position_input;
pub(super) mod solve;
mod table_corner;
mod table_input;
