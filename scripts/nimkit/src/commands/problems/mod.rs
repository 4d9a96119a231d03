//! Getting and practising problems.

pub(super) mod archive;
mod arrival;
mod editor;
pub(super) mod hint;
pub(super) mod import;
pub(super) mod list;
pub(super) mod listen;
pub(super) mod new;
pub(super) mod practice;

use anyhow::{Context, Result};
use problem::{Problem, Workspace};

/// The model answer that `problem` is, or is an attempt at.
fn model(workspace: &Workspace, problem: Problem) -> Result<Problem> {
    if problem.is_model() {
        return Ok(problem);
    }
    let complaint = || {
        format!(
            "{} is not in the course, which `nimkit list` shows",
            problem.id
        )
    };
    workspace.model_of(&problem.id)?.with_context(complaint)
}
