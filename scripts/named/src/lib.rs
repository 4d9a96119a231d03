//! Games by name: their positions, their tables and an opponent.

pub mod appraisal;
pub mod games;
pub mod number;
pub mod play;
pub mod values;
