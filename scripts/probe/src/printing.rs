//! The surveys that print tables. An older workspace has only the plain one, so the others come
//! along with this crate.

#![allow(unreachable_pub, dead_code)] // These files are written for `snippets`.

pub use snippets::solve::{survey, MinimaxSolver, RetrogradeSolver, SolveError};

#[path = "../../../src/solve/cyclic_survey.rs"]
pub mod cyclic_survey;
#[path = "../../../src/solve/scored_survey.rs"]
pub mod scored_survey;
#[path = "../../../src/solve/survey_text.rs"]
mod survey_text;
