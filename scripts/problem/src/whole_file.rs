//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::Error;

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: &[u8]) -> Result<(), Error> {
    let name = |file: NamedTempFile| Ok(file.persist_noclobber(path).map(drop)?);
    draft(path, contents)
        .and_then(name)
        .map_err(Error::at(path))
}

/// Writes a file that may exist. A link is followed, and a device such as `/dev/stdout` stays one.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Error> {
    let write = || {
        if path.exists() && !path.is_file() {
            return fs::write(path, contents);
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        Ok(draft(&path, contents)?.persist(path).map(drop)?)
    };
    write().map_err(Error::at(path))
}

/// A hidden file beside `path`, with the permissions that any new file gets.
fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let dir = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().make_in(dir, |path| File::create_new(path))?;
    file.write_all(contents)?;
    Ok(file)
}
