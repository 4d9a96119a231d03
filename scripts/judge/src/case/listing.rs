//! What is in one folder, and which of it a problem package means as tests.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Error;

/// Paths by their last part.
pub(super) type Entries = BTreeMap<String, PathBuf>;

#[derive(Default)]
pub(super) struct Listing {
    pub(super) files: Entries,
    pub(super) folders: Entries,
}

impl Listing {
    /// Leaves out what is hidden, and what editors, cargo and macOS put there.
    pub(super) fn of(dir: &Path) -> Result<Self, Error> {
        let mut listing = Self::default();
        for entry in fs::read_dir(dir).map_err(Error::reading(dir))? {
            let entry = entry.map_err(Error::reading(dir))?;
            let (name, path) = (readable(&entry.file_name()), entry.path());
            if name.starts_with('.') || name.ends_with('~') {
                continue;
            }
            if !path.is_dir() {
                listing.files.insert(name, path);
            } else if name != "target" && name != "__MACOSX" {
                listing.folders.insert(name, path);
            }
        }
        Ok(listing)
    }

    /// Why the cases in `folder` are not the solution's, if they are not.
    ///
    /// A package also tests its own validator and checker, and repeats tests in its statement.
    pub(super) fn objection_to(&self, folder: &str) -> Option<&'static str> {
        let has_groups = |dir: &PathBuf| dir.join("sample").is_dir() || dir.join("secret").is_dir();
        let has_folder = |name| self.folders.contains_key(name);
        if self.files.contains_key("problem.xml") && has_folder("tests") {
            (folder != "tests").then_some("the tests of a Polygon package are in tests/")
        } else if self.folders.get("data").is_some_and(has_groups) {
            // Code Jam keeps its sample beside its statement.
            let is_wanted = folder == "data" || folder == "problem_statement";
            (!is_wanted).then_some("the tests of a Kattis package are in data/")
        } else if has_folder("sample") || has_folder("secret") {
            let tests_validator = folder.trim_start_matches("in").starts_with("valid_");
            (tests_validator || folder == "bad").then_some("it tests the package's validators")
        } else {
            (folder == "gen" && has_folder("in")).then_some("the tests made from it are in in/")
        }
    }
}

/// Bytes that are not UTF-8 are spelt out, so that two names never become one.
fn readable(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()))
        .collect()
}
