//! Runs a program on cases under limits, and gives verdicts.
//!
//! ```no_run
//! use judge::{Case, Judge, Program};
//!
//! let solution = Program::new("target/release/boj-11868");
//! for case in Case::find_all("problems/boj-11868/samples".as_ref())? {
//!     let report = Judge::default().case(&solution, &case)?;
//!     println!("{} {}\n{}", case.name, report.verdict, report.details());
//! }
//! # Ok::<(), judge::Error>(())
//! ```

mod case;
mod compare;
mod dialogue;
mod excerpt;
mod interaction;
pub mod interrupt;
mod judge;
mod limits;
mod live;
mod named_files;
pub mod names;
mod os;
mod process;
mod program;
mod protocol;
mod referee;
mod report;
mod schedule;
mod spool;
mod stress;
pub mod text;

use std::io;
use std::path::{Path, PathBuf};

pub use case::{Case, CaseSet, Unused};
pub use compare::{Comparison, Mode, Tolerance};
pub use interrupt::TempFolder;
pub use judge::Judge;
pub use limits::{Bytes, Limits, Seconds};
pub use named_files::{FileName, NamedFiles, RunFolder};
pub use os::SHORTCOMINGS;
pub use process::Usage;
pub use program::Program;
pub use protocol::Protocol;
pub use report::{Report, Verdict};
pub use schedule::{Draw, LARGEST_SIZE, Plan, Tally};
pub use stress::{Failure, Round, Stress};

/// Why no verdict could be given.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file or folder of cases could not be read.
    #[error("cannot read {}", path.display())]
    Read {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// A program could not be started.
    #[error("cannot start {}", path.display())]
    Start {
        /// The program.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// A temporary file or a pipe failed.
    #[error("cannot pass data to and from the program (is the temporary folder full?)")]
    Io(#[from] io::Error),
    /// Ctrl-C was pressed. The process ends as soon as all runs are cleaned up.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Read {
            path: path.to_owned(),
            source,
        }
    }
}

/// A setting that does not parse. It says what was wanted instead.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct Expected(String);

impl From<&str> for Expected {
    fn from(wanted: &str) -> Self {
        Self(wanted.to_owned())
    }
}
