//! Why a problem could not be taken in.

use std::io;
use std::path::{Path, PathBuf};

/// Why a problem could not be taken in.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The URL is not that of one problem.
    #[error(
        "{0} is not the page of one problem. For a contest, add its letters, as in `nimkit new URL a-g`, or use `nimkit listen`"
    )]
    NotAProblem(String),
    /// Letters came with what names no contest.
    #[error(
        "{0} is one problem, not a contest: leave out the letters, or give the contest's name or page"
    )]
    NotAContest(String),
    /// The letters of a contest cannot be read.
    #[error("`{0}` is not a contest letter or a range of them: write `a-g`, or `a b c1 c2`")]
    Letters(String),
    /// A package that problems depend on has this name.
    #[error("`{0}` cannot be a problem's id: the workspace uses a crate of that name")]
    CrateName(String),
    /// A file of the user's template is wrong.
    #[error("{}: {reason}", path.display())]
    Template {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// A folder or zip gives no cases.
    #[error("cannot import {}: {reason}", path.display())]
    Import {
        /// The folder or zip.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// A folder is where a problem would be moved to.
    #[error("{} exists already, so nothing was moved: rename or delete one of the two", .0.display())]
    InTheWay(PathBuf),
    /// Archiving would leave `problems/` with no problem.
    #[error(
        "cargo cannot load a workspace with no problem, so nothing was moved: keep one, or make one with `nimkit new`"
    )]
    LastProblem,
    /// The workspace or the problem is wrong, or a file could not be used.
    #[error(transparent)]
    Problem(#[from] problem::Error),
}

impl Error {
    pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| problem::Error::at(path)(source).into()
    }
}
