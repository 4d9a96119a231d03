//! From the tables that a `rules.rs` prints to conjectures that have stood up to its rules.
//!
//! A conjecture is held against a larger table, and then against the moves of far positions. A
//! counterexample starts the search again. How far these tests go depends on the clock, since the
//! rules may take any time to list their moves.

mod domain;
mod far;
mod study;
mod trial;

pub use study::{ExploreError, Study, joint_table};
pub use trial::{Activity, FarTest, Finding, Refutation, Rules, investigate};
