//! The solved problems as a course: their order, hints and hidden tests, and a user's progress.
//!
//! ```no_run
//! let workspace = problem::Workspace::around(&std::env::current_dir()?)?;
//! let progress = course::Progress::of(&workspace)?;
//! for model in course::in_learning_order(&workspace)? {
//!     println!("{}: {} hints taken", model.id, progress.on(&model).hints);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod hidden;
mod lesson;
mod order;
mod progress;

use std::io;
use std::path::{Path, PathBuf};

pub use lesson::Lesson;
pub use order::{TOPICS, in_learning_order, topic_of};
pub use progress::{FinishedLessons, Progress, Record};

/// Why a lesson or the user's progress could not be read or saved.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file of progress is not in the format.
    #[error("{}: {reason}\nMend it, or delete it to start afresh", path.display())]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong, and on which line.
        reason: String,
    },
    /// The file of progress is in a later format.
    #[error("{} has version {version}, which needs a newer nimkit", path.display())]
    TooNew {
        /// The file.
        path: PathBuf,
        /// The version of its format.
        version: u64,
    },
    /// A file or folder could not be read or written.
    #[error(transparent)]
    Problem(#[from] problem::Error),
}

/// The text of a file however it was saved, and none if it is missing.
fn read(path: &Path) -> Result<Option<String>, Error> {
    match std::fs::read(path) {
        Ok(saved) => Ok(Some(
            String::from_utf8_lossy(&judge::text::clean(&saved)).into(),
        )),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(problem::Error::at(path)(error).into()),
    }
}
