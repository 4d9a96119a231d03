//! Tidying up before Ctrl-C ends the process.
//!
//! While a [`Guard`] exists, Ctrl-C and its kin are held back. Long work calls [`check`] and
//! returns its error, which drops what must go. When the last guard is dropped, the process dies
//! of the signal.

use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{self, Path, PathBuf};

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
// The crate tempfile would add a tenth to the wait for the first `cargo test`.
#[derive(Debug)]
pub struct TempFolder {
    path: PathBuf,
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
        let name = format!("{prefix}{:016x}", RandomState::new().hash_one(()));
        let path = path::absolute(parent.as_ref().join(name))?;
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&path)?;
        Ok(Self { path, _guard })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.path);
    }
}
