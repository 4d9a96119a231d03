//! The games against their rules and against published figures.

mod euclid;
mod nim;
