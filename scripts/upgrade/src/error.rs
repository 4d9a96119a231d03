//! Why a workspace could not be upgraded.

use std::path::PathBuf;

/// Why a workspace could not be upgraded. It is as it was.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The workspace holds nimkit's own sources.
    #[error("{} is a clone of nimkit, not a workspace from `nimkit init`: upgrade it with `git pull`", .0.display())]
    Clone(PathBuf),
    /// The workspace has no record, and is not like one from the first release.
    #[error("{} was not made by `nimkit init`: make a workspace with that, and move your problems in", .0.display())]
    Foreign(PathBuf),
    /// A line of the record cannot be read.
    #[error("{}, line {line}, is damaged. Restore the file, or delete it: an upgrade then takes more files for yours", path.display())]
    Damaged {
        /// The record.
        path: PathBuf,
        /// From 1.
        line: usize,
    },
    /// The record is from a later release.
    #[error("{} is from nimkit {version}, which is newer than this one: install that", path.display())]
    TooNew {
        /// The record.
        path: PathBuf,
        /// That release.
        version: String,
    },
    /// The user's changes and this release do not compile together.
    #[error("{errors}\nThis release does not build with your changes to {}, so nothing was changed. \
             To upgrade anyway and mend it by hand, add --no-check", files.join(", "))]
    DoesNotBuild {
        /// The files that the user has changed.
        files: Vec<String>,
        /// What cargo said.
        errors: String,
    },
    /// A file was saved between the plan and its use.
    #[error("{0} has changed just now, so nothing was upgraded: try again")]
    Changed(String),
    /// Cargo could not be started.
    #[error(transparent)]
    Cargo(#[from] cargo_build::Error),
    /// A file could not be read or written.
    #[error(transparent)]
    Problem(#[from] problem::Error),
}
