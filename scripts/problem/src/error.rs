//! What can be wrong.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::names::{self, Unknown};
use crate::role::Role;

/// What is wrong with a workspace or a problem, and what to do about it.
#[derive(Debug)]
pub enum Error {
    /// No folder on the way up is a workspace.
    NoWorkspace(PathBuf),
    /// No problem or judge has this name.
    Unknown(Unknown),
    /// Several ids contain this part.
    Ambiguous {
        /// What was asked for.
        part: String,
        /// The ids that contain it.
        ids: Vec<String>,
    },
    /// Cargo would not take this as the name of a package and its binary.
    BadId {
        /// The name.
        id: String,
        /// The rule that it breaks.
        reason: &'static str,
    },
    /// A folder under `problems/` has no manifest.
    Stray(PathBuf),
    /// A problem's manifest is wrong.
    Manifest {
        /// The problem's folder.
        dir: PathBuf,
        /// What is wrong, and on which line.
        reason: String,
    },
    /// The workspace's `judges.toml` or `nimkit.toml` is wrong.
    WorkspaceFile {
        /// The file.
        path: PathBuf,
        /// What is wrong, and on which line.
        reason: String,
    },
    /// A file or folder could not be read or written.
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// Cargo failed before it came to the compiler.
    Cargo(String),
    /// Cargo could not be started, or made to build the present text.
    Build(cargo_build::Error),
    /// A program beside the solution does not compile.
    Helper {
        /// Which one.
        role: Role,
        /// What the compiler said, in colour.
        errors: String,
    },
    /// The cases could not be listed, or a program could not be started.
    Judge(judge::Error),
}

impl Error {
    /// For `map_err`: makes an [`Error::Io`] about `path`.
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io {
            path: path.to_owned(),
            source,
        }
    }
}

fn set_aside(dir: &Path) -> String {
    let name = dir.file_name().unwrap_or_default().display();
    format!("Mend it, or set the folder aside by renaming it to _{name}")
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoWorkspace(dir) => write!(
                f,
                "{} is not in a workspace: go into one, or make one with `nimkit init DIR`",
                dir.display()
            ),
            Self::Unknown(cause) => cause.fmt(f),
            Self::Ambiguous { part, ids } => {
                write!(f, "`{part}` is part of several ids: {}", names::list(ids))
            }
            Self::BadId { id, reason } => write!(f, "`{id}` cannot be a problem's id: {reason}"),
            Self::Stray(dir) => write!(
                f,
                "{} has no Cargo.toml, which stops cargo in the whole workspace\n{}",
                dir.display(),
                set_aside(dir)
            ),
            Self::Manifest { dir, reason } => write!(
                f,
                "{}: {reason}\n{}",
                dir.join("Cargo.toml").display(),
                set_aside(dir)
            ),
            Self::WorkspaceFile { path, reason } => write!(f, "{}: {reason}", path.display()),
            Self::Io { path, .. } => write!(f, "cannot use {}", path.display()),
            Self::Cargo(said) => write!(f, "cargo failed:\n{said}"),
            Self::Build(cause) => cause.fmt(f),
            Self::Helper { role, errors } => write!(f, "the {role} does not compile:\n{errors}"),
            Self::Judge(cause) => cause.fmt(f),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Io { source, .. } => Some(source),
            Self::Build(cause) => cause.source(),
            Self::Judge(cause) => cause.source(),
            _ => None,
        }
    }
}

impl From<Unknown> for Error {
    fn from(cause: Unknown) -> Self {
        Self::Unknown(cause)
    }
}

impl From<cargo_build::Error> for Error {
    fn from(cause: cargo_build::Error) -> Self {
        Self::Build(cause)
    }
}

impl From<judge::Error> for Error {
    fn from(cause: judge::Error) -> Self {
        Self::Judge(cause)
    }
}
