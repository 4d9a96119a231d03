//! Solvers for rules of your own.
//!
//! The rules are a closure that is given a position and lists its moves:
//!
//! ```
//! use snippets::{solve::GrundySolver, Grundy};
//! let mut solver = GrundySolver::new(|&n: &u64, moves| {
//!     for take in [1, 3, 4].into_iter().filter(|&take| take <= n) {
//!         moves.to(n - take);
//!     }
//! });
//! assert_eq!(solver.grundy(1000), Grundy(2));
//! ```
//!
//! A position is any `Clone + Debug + Eq + Hash` value. No solver recurses, so a long game cannot
//! overflow the stack. A query panics on a [`SolveError`], and its `try_` twin returns it.

pub mod period;

mod error;
mod grundy;
mod memo;
mod moves;
mod outcome;
mod search;

pub use error::SolveError;
pub use grundy::{GrundyMove, GrundyMoves, GrundySolver};
pub use moves::{Labelled, Moves};
pub use outcome::{OutcomeMove, OutcomeMoves, OutcomeSolver};
pub use search::Solver;
