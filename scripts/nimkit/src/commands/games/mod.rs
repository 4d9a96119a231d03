//! Studying games.

mod advice;
pub(super) mod explore;
mod explore_own;
mod explore_proof;
mod explore_report;
pub(super) mod guess;
mod own_game;
mod own_values;
pub(super) mod period;
pub(super) mod play;
pub(super) mod plot;
mod position_input;
pub(super) mod serve;
pub(super) mod solve;
pub(super) mod table;
mod table_corner;
mod table_input;
mod table_progress;
pub(super) mod value;
