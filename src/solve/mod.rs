//! Solvers for rules of your own.

pub mod period;
