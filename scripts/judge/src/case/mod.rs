//! Finding cases in a folder. A file that looks like a case is either used or named.

mod listing;
mod search;
mod spelling;

use std::fmt;
use std::path::{Path, PathBuf};

use crate::{Error, names};

/// The file that is always empty.
const NULL_DEVICE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

/// An input file, and the output that is expected for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The input's path within the folder, without `.in`.
    pub name: String,
    /// The input. If only the answer exists, this is where the input belongs, and the case fails.
    pub input: PathBuf,
    /// The expected output, if there is one.
    pub answer: Option<PathBuf>,
}

impl Case {
    /// The cases of [`CaseSet::find`].
    pub fn find_all(dir: &Path) -> Result<Vec<Self>, Error> {
        Ok(CaseSet::find(dir)?.cases)
    }

    /// A case for an interactor that brings its own tests.
    pub fn without_files(name: String) -> Self {
        Self {
            name,
            input: NULL_DEVICE.into(),
            answer: None,
        }
    }

    /// Where to point a person: its input file, or its name if it has no files.
    pub fn place(&self) -> &Path {
        if self.input == Path::new(NULL_DEVICE) {
            self.name.as_ref()
        } else {
            &self.input
        }
    }
}

/// What a folder holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CaseSet {
    /// The cases, in natural order.
    pub cases: Vec<Case>,
    /// What looks like a case, and is not among them.
    pub unused: Vec<Unused>,
}

impl CaseSet {
    /// Searches `dir` and four levels below it.
    ///
    /// | Input | Answer |
    /// |---|---|
    /// | `NAME.in` | `NAME.out` or `NAME.ans`. Either name may end in `.txt` or a number |
    /// | `NAME` | `NAME.a` |
    /// | `input1.txt`, `a_in.txt` | `output1.txt`, `a_out.txt` |
    /// | `in/NAME`, `input/NAME`, `test_in/NAME` | `out/NAME`, `output/NAME`, `test_out/NAME` |
    ///
    /// Of a Polygon, Kattis or Library Checker package, only the solution's tests are cases.
    pub fn find(dir: &Path) -> Result<Self, Error> {
        let mut found = search::below(dir)?;
        (found.cases).sort_by_cached_key(|case| names::natural_key(&case.name));
        (found.unused).sort_by_cached_key(|file| names::natural_key(&file.path.to_string_lossy()));
        Ok(found)
    }
}

/// A file or folder that is left out. It displays as a sentence that says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unused {
    /// The file or folder.
    pub path: PathBuf,
    /// Why it is left out.
    pub reason: String,
}

impl fmt::Display for Unused {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is not used: {}", self.path.display(), self.reason)
    }
}
