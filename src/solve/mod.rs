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
//! | The game has | Solver |
//! |---|---|
//! | the same moves for both, and the last move wins | [`GrundySolver`] |
//! | misere play, or any other way to win or lose | [`OutcomeSolver`] |
//! | cycles, and so draws | [`RetrogradeSolver`], [`Retrograde`] |
//! | cycles, and several tokens side by side | [`SmithTable`] |
//! | a target to reach once, or again and again | [`Arena`] |
//! | points | [`MinimaxSolver`], [`LeadTable`], [`AlphaBetaSolver`] |
//! | different moves for each player, and values that are numbers | [`PartisanSolver`] |
//! | different moves for each player, and any values | [`CanonicalSolver`] |
//! | a token that never revisits a vertex of a graph | [`MatchingGame`] if it is bipartite, else [`GeneralMatching`] |
//! | choices made at once | [`mixed_value`] for two each, else [`MatrixGame`] |
//! | a tree, and an answer for every root | [`reroot()`] |
//!
//! A position is any `Clone + Debug + Eq + Hash` value. No solver recurses, so a long game cannot
//! overflow the stack. A query panics on a [`SolveError`], and its `try_` twin returns it.

pub mod cyclic_survey;
pub mod partisan_survey;
pub mod period;
pub mod scored_survey;
pub mod survey;

pub(crate) mod sums;

mod adjacency;
mod alpha_beta;
mod arena;
mod blossom;
mod canonical;
mod error;
mod game_graph;
mod grundy;
mod hash_memo;
mod lead_table;
mod matching;
mod matrix_game;
mod memo;
mod minimax;
mod mixed;
mod moves;
mod outcome;
mod partisan;
mod rectangle;
mod reroot;
mod retrograde;
mod score;
mod search;
mod smith;
mod summands;
mod survey_text;

pub(crate) use error::{afford, or_panic};

pub use alpha_beta::AlphaBetaSolver;
pub use arena::{Arena, Region};
pub use blossom::GeneralMatching;
pub use canonical::CanonicalSolver;
pub use error::SolveError;
pub use game_graph::{GameGraph, RetrogradeSolver};
pub use grundy::{GrundyMove, GrundyMoves, GrundySolver};
pub use lead_table::{LeadMoves, LeadTable};
pub use matching::MatchingGame;
pub use matrix_game::MatrixGame;
pub use minimax::MinimaxSolver;
pub use mixed::mixed_value;
pub use moves::{Labelled, Moves};
pub use outcome::{OutcomeMove, OutcomeMoves, OutcomeSolver};
pub use partisan::{PartisanMove, PartisanMoves, PartisanSolver};
pub use rectangle::Rectangle;
pub use reroot::{reroot, Branch};
pub use retrograde::{Predecessors, Retrograde, Verdict};
pub use score::{ScoreMove, ScoreMoves};
pub use search::Solver;
pub use smith::{Smith, SmithTable};
pub use summands::Summands;
