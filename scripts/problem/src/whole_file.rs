//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use judge::TempFolder;

use crate::Error;

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: &[u8]) -> Result<(), Error> {
    let name = |draft: &Path| {
        // This claims the name, as renaming would take it from another file.
        File::create_new(path)?;
        fs::rename(draft, path).inspect_err(|_| _ = fs::remove_file(path))
    };
    with_draft(path, contents, name).map_err(Error::at(path))
}

/// Writes a file that may exist. A link is followed, and a device such as `/dev/stdout` stays one.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Error> {
    let write = || {
        if path.exists() && !path.is_file() {
            return fs::write(path, contents);
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        with_draft(&path, contents, |draft| {
            if path.exists() {
                fs::set_permissions(draft, path.metadata()?.permissions())?;
            }
            fs::rename(draft, &path)
        })
    };
    write().map_err(Error::at(path))
}

/// `text`, with CRLF line ends if the file that it is for was `saved` with them.
pub fn with_line_ends_of(saved: impl AsRef<[u8]>, text: String) -> String {
    if saved.as_ref().windows(2).any(|pair| pair == b"\r\n") {
        text.replace("\r\n", "\n").replace('\n', "\r\n")
    } else {
        text
    }
}

/// Writes `contents` into a hidden folder beside `path`, and lets `name` move the file out of it.
fn with_draft(
    path: &Path,
    contents: &[u8],
    name: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let folder = TempFolder::new_in(".draft-", path.parent().unwrap_or(path))?;
    let draft = folder.path().join("draft");
    fs::write(&draft, contents)?;
    name(&draft)
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    #[test]
    fn a_replaced_file_keeps_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("private");
        super::create(&path, b"old").unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
        super::replace(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}
