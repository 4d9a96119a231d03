//! Unpacking a zip that a stranger made.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use judge::{Bytes, interrupt, names};
use zip::ZipArchive;
use zip::result::ZipError;

const MOST_FILES: usize = 100_000;
const MOST_BYTES: Bytes = Bytes::mb(4096);

/// Writes the plain files of the zip at `path` into `dir`, or says what is wrong with it.
pub(super) fn unpack(path: &Path, dir: &Path) -> Result<(), String> {
    let file = File::open(path).map_err(|error| error.to_string())?;
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|error| {
        format!("it is neither a folder, a .prob, a cargo-compete suite nor a whole zip ({error})")
    })?;
    if zip.len() > MOST_FILES {
        return Err(format!("it holds more than {MOST_FILES} files"));
    }
    let mut total = 0u64;
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|error| error.to_string())?;
        total = total.saturating_add(entry.size());
    }
    if total > MOST_BYTES.0 {
        return Err(format!("it unpacks to more than {MOST_BYTES}"));
    }

    for index in 0..zip.len() {
        interrupt::check().map_err(|error| error.to_string())?;
        let name = zip.name_for_index(index).unwrap_or_default().to_owned();
        let blame = |reason: &dyn std::fmt::Display| format!("{name:?}: {reason}");
        let relative = inside(&name).ok_or_else(|| blame(&"the path leads out of the zip"))?;
        if cfg!(windows) && name.split(['/', '\\']).any(names::is_windows_device) {
            return Err(blame(&"Windows keeps that name for a device"));
        }
        let mut entry = zip.by_index(index).map_err(|error| match error {
            ZipError::Io(_) | ZipError::InvalidArchive(_) => blame(&error),
            _ => blame(&format!("{error}. Unpack the zip, and import the folder")),
        })?;
        if entry.is_symlink() {
            return Err(blame(
                &"it is a link. Unpack the zip, and import the folder",
            ));
        }
        if entry.is_file() && !name.ends_with('\\') && !relative.starts_with("__MACOSX") {
            let size = entry.size();
            save(&mut entry, size, &dir.join(relative)).map_err(|error| blame(&error))?;
        }
    }
    Ok(())
}

/// `name` as a path that stays within a folder. Some Windows tools write `\` between its parts.
fn inside(name: &str) -> Option<PathBuf> {
    let parts = || name.split(['/', '\\']).filter(|part| *part != ".");
    let escapes = name.starts_with(['/', '\\']) || parts().any(|part| part == "..");
    (!escapes).then(|| parts().map(|part| part.replace(':', "-")).collect())
}

/// Stops at `size`, which the zip states but does not enforce.
fn save(entry: &mut impl Read, size: u64, path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    if io::copy(&mut entry.take(size + 1), &mut File::create_new(path)?)? > size {
        return Err(io::Error::other("it is longer than the zip says"));
    }
    Ok(())
}
