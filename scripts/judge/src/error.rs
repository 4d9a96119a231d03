//! What can go wrong.

use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Why no verdict could be given.
#[derive(Debug)]
pub enum Error {
    /// A file or folder of cases could not be read.
    Read {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// A program could not be started.
    Start {
        /// The program.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// A temporary file or a pipe failed.
    Io(io::Error),
    /// Ctrl-C was pressed. The process ends as soon as all runs are cleaned up.
    Interrupted,
}

impl Error {
    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Read {
            path: path.to_owned(),
            source,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Read { path, .. } => write!(f, "cannot read {}", path.display()),
            Self::Start { path, .. } => write!(f, "cannot start {}", path.display()),
            Self::Io(_) => f.write_str(
                "cannot pass data to and from the program (is the temporary folder full?)",
            ),
            Self::Interrupted => f.write_str("interrupted"),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Read { source, .. } | Self::Start { source, .. } | Self::Io(source) => {
                Some(source)
            }
            Self::Interrupted => None,
        }
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

/// A setting that does not parse. It says what was wanted instead.
#[derive(Debug, PartialEq, Eq)]
pub struct Expected(pub(crate) String);

impl From<&str> for Expected {
    fn from(wanted: &str) -> Self {
        Self(wanted.to_owned())
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "expected {}", self.0)
    }
}

impl std::error::Error for Expected {}
