//! Tidying up before Ctrl-C ends the process.
//!
//! While a [`Guard`] exists, Ctrl-C and its kin are held back. Long work calls [`check`] and
//! returns its error, which drops what must go. When the last guard is dropped, the process dies
//! of the signal. On Windows nothing is held back.

use std::io;
use std::path::Path;

use tempfile::TempDir;

use crate::os;
pub use crate::os::Guard;

/// An error if a signal is being held back.
pub fn check() -> io::Result<()> {
    if os::interrupted() {
        // Not `ErrorKind::Interrupted`, which tells a reader to try again.
        Err(io::Error::other("interrupted"))
    } else {
        Ok(())
    }
}

/// A folder that is removed when it is dropped, even after Ctrl-C.
#[derive(Debug)]
pub struct TempFolder {
    // The fields are dropped in this order.
    dir: TempDir,
    _guard: Guard,
}

impl TempFolder {
    /// Makes one in the system's folder for temporary files.
    pub fn new() -> io::Result<Self> {
        Self::new_in(os::own_prefix(), std::env::temp_dir())
    }

    /// Makes one in `parent`, with a name that starts with `prefix`.
    pub fn new_in(prefix: &str, parent: impl AsRef<Path>) -> io::Result<Self> {
        let _guard = Guard::begin();
        let dir = TempDir::with_prefix_in(prefix, parent)?;
        Ok(Self { dir, _guard })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.dir.path()
    }
}
