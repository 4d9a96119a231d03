//! What can go wrong.

use std::path::PathBuf;
use std::{fmt, io};

/// Why there is no build to trust.
#[derive(Debug)]
pub enum Error {
    /// Cargo is not there.
    Start {
        /// The program.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// Cargo cannot be made to see that a source has changed.
    Undatable {
        /// The source.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// A source changed during every attempt.
    Restless(PathBuf),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Start { path, .. } => write!(f, "cannot start {}", path.display()),
            Self::Undatable { path, .. } => write!(
                f,
                "{} has changed, but cargo goes by its date, which cannot be set: save it again",
                path.display()
            ),
            Self::Restless(path) => write!(
                f,
                "{} keeps changing during the build: stop what writes to it, and try again",
                path.display()
            ),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Start { source, .. } | Self::Undatable { source, .. } => Some(source),
            Self::Restless(_) => None,
        }
    }
}
