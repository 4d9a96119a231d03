//! A problem's folder: its settings, its cases and its judge.
//!
//! Manifests are read without cargo, so one that is broken stops only its own problem.
//!
//! ```no_run
//! let workspace = problem::Workspace::around(&std::env::current_dir()?)?;
//! let problem = workspace.find("4342")?;
//! let judges = workspace.judges()?;
//! println!("{} is compiled by Rust {}", problem.id, judges.of(&problem)?.rustc);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod additions;
mod attempt;
mod catalog;
mod command_line;
mod compile;
mod contest;
mod judges;
mod names;
mod preferences;
mod problem;
mod profile;
mod role;
mod rules_template;
mod settings;
mod toml_file;
pub mod whole_file;
mod workspace;

use std::io;
use std::path::{Path, PathBuf};

pub use additions::Kept;
pub use catalog::Catalog;
pub use command_line::CommandLine;
pub use compile::{Build, CompileError};
pub use contest::{is_letter, letter_in_title};
pub use judges::Judges;
pub use names::{Unknown, check_id};
pub use preferences::Preferences;
pub use problem::Problem;
pub use profile::{Crate, Profile, RustVersion, SourceLimit};
pub use role::Role;
pub use rules_template::{PositionKind, RulesForm, RulesTemplate};
pub use settings::Settings;
pub use workspace::Workspace;

/// What is wrong with a workspace or a problem, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No folder on the way up is a workspace.
    #[error("{} is not in a workspace: go into one, or make one with `nimkit init DIR`", .0.display())]
    NoWorkspace(PathBuf),
    /// No problem or judge has this name.
    #[error(transparent)]
    Unknown(#[from] Unknown),
    /// Several ids contain this part.
    #[error("`{part}` is part of several ids: {}", names::list(ids))]
    Ambiguous {
        /// What was asked for.
        part: String,
        /// The ids that contain it.
        ids: Vec<String>,
    },
    /// Cargo would not take this as the name of a package and its binary.
    #[error("`{id}` cannot be a problem's id: {reason}")]
    BadId {
        /// The name.
        id: String,
        /// The rule that it breaks.
        reason: &'static str,
    },
    /// A folder under `problems/` has no manifest.
    #[error("{} has no Cargo.toml, which stops cargo in the whole workspace\n{}", .0.display(), set_aside(.0))]
    Stray(PathBuf),
    /// A problem's manifest is wrong.
    #[error("{}: {reason}\n{}", dir.join("Cargo.toml").display(), set_aside(dir))]
    Manifest {
        /// The problem's folder.
        dir: PathBuf,
        /// What is wrong, and on which line.
        reason: String,
    },
    /// The workspace's `judges.toml` is wrong.
    #[error("{}: {reason}", path.display())]
    Judges {
        /// The file.
        path: PathBuf,
        /// What is wrong, and on which line.
        reason: String,
    },
    /// The workspace's `nimkit.toml` is wrong.
    #[error("{}: {reason}", path.display())]
    Preferences {
        /// The file.
        path: PathBuf,
        /// What is wrong, and on which line.
        reason: String,
    },
    /// A file or folder could not be read or written.
    #[error("cannot use {}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// Cargo failed before it came to the compiler.
    #[error("cargo failed:\n{0}")]
    Cargo(String),
    /// Cargo could not be started, or made to build the present text.
    #[error(transparent)]
    Build(#[from] cargo_build::Error),
    /// A program beside the solution does not compile.
    #[error("the {role} does not compile:\n{errors}")]
    Helper {
        /// Which one.
        role: Role,
        /// What the compiler said, in colour.
        errors: String,
    },
    /// The cases could not be listed, or a program could not be started.
    #[error(transparent)]
    Judge(#[from] judge::Error),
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
