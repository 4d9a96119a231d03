//! What can be drawn.

mod error;
mod game;
mod limits;
mod map;
mod nim_tree;
mod payoff;
mod sequence;
mod table;
mod thermograph;
mod title;

pub use error::PlotError;
pub use game::Scope;
