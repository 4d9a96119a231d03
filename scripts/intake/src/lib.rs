//! Gets a problem in: from an id or a URL, from Competitive Companion, or from a folder or zip.
//!
//! Every way in ends in [`Draft::add_to`], which overwrites nothing, writes only under
//! `problems/`, and makes a folder appear whole or not at all.
//!
//! ```no_run
//! let workspace = problem::Workspace::around(&std::env::current_dir()?)?;
//! let draft = intake::Draft::named("https://cses.fi/problemset/task/1094")?;
//! assert_eq!(draft.add_to(&workspace, [])?.problem.id, "cses-1094");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
pub mod companion;
mod draft;
mod folder;
mod import;
mod manifest;
mod samples;
mod sites;
mod template;

use std::io;
use std::path::{Path, PathBuf};

pub use draft::{Arrival, Draft};
pub use import::Package;
pub use samples::{Added, Sample};
pub use template::write_template;

/// Why a problem could not be taken in.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The URL is not that of one problem.
    #[error(
        "{0} is not the page of one problem: give that page or an id, or take in a whole contest with `nimkit listen`"
    )]
    NotAProblem(String),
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
    /// The workspace or the problem is wrong, or a file could not be used.
    #[error(transparent)]
    Problem(#[from] problem::Error),
}

impl Error {
    fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| problem::Error::at(path)(source).into()
    }
}
