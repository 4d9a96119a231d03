//! Finding the workspace and the problem that the user means.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use intake::Archive;
use problem::{Judges, Problem, Workspace};

use crate::terminal;

/// The `[ID]` argument, to be flattened into a subcommand's `Args`.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct ProblemArg {
    /// The problem: its id or a part of it [default: the one whose folder you are in]
    pub(crate) id: Option<String>,
}

impl ProblemArg {
    pub(crate) fn locate(&self) -> Result<(Workspace, Problem)> {
        let workspace = workspace()?;
        let problem = self.given(&workspace)?;
        let problem = problem.context("which problem? Give its id, or go into its folder")?;
        Ok((workspace, problem))
    }

    /// The problem that is named, or else the one whose folder the user is in, if any.
    pub(crate) fn given(&self, workspace: &Workspace) -> Result<Option<Problem>> {
        Ok(match self.id.as_deref() {
            None | Some("." | "./") => workspace.problem_around(&current_dir()?)?,
            Some(id) => Some(find(workspace, id)?),
        })
    }
}

fn find(workspace: &Workspace, name: &str) -> Result<Problem> {
    let found = workspace.find(name);
    let is_missing = match &found {
        Err(error) => matches!(error, problem::Error::Unknown(_)),
        // A letter comes to a model answer only while the user has no contest in the workspace.
        Ok(problem) => problem.is_model() && problem::is_letter(name),
    };
    if is_missing && let Ok([id]) = Archive::of(workspace).find(name).as_deref() {
        bail!("{id} is archived: bring it back with `nimkit archive --restore {id}`");
    }
    Ok(found?)
}

/// Names each broken folder, for commands that work in spite of one: the next `cargo test` will not.
pub(crate) fn warn_of_faults(workspace: &Workspace) {
    workspace.faults().iter().for_each(terminal::warn);
}

/// The workspace that the user is in.
pub(crate) fn workspace() -> Result<Workspace> {
    Ok(Workspace::around(&current_dir()?)?)
}

/// The workspace's judges, or outside a workspace the built-in ones.
pub(crate) fn judges() -> Result<Judges> {
    workspace().map_or_else(
        |_| Ok(Judges::built_in()),
        |workspace| Ok(workspace.judges()?),
    )
}

/// `path` for showing: relative to the current folder, if it is below it.
pub(crate) fn relative(path: &Path) -> std::path::Display<'_> {
    current_dir()
        .ok()
        .and_then(|dir| path.strip_prefix(dir).ok())
        .unwrap_or(path)
        .display()
}

fn current_dir() -> Result<PathBuf> {
    env::current_dir().context("cannot find the current folder")
}
