//! The cases in a folder or a zip, as judges and other tools lay them out.

mod unzip;

use std::fs;
use std::path::{Path, PathBuf};

use judge::Case;
use problem::{Problem, Workspace};
use tempfile::TempDir;

use crate::{Added, Error, Sample, folder, samples};

/// The cases of a folder or a zip.
#[derive(Debug)]
pub struct Package {
    cases: Vec<Case>,
    /// The names of answers that have no input. They are left out.
    pub orphans: Vec<String>,
    _unpacked: Option<TempDir>,
}

impl Package {
    /// Finds the cases at `path`. It is an error if there are none.
    ///
    /// A zip is unpacked into a hidden folder under `problems/`, which goes when this is dropped.
    pub fn open(path: &Path, workspace: &Workspace) -> Result<Self, Error> {
        let refuse = |reason| Error::Import {
            path: path.to_owned(),
            reason,
        };
        let kind = fs::metadata(path).map_err(|error| refuse(error.to_string()))?;
        let mut unpacked = None;
        if kind.is_file() {
            let dir = unpacked.insert(folder::scratch(workspace)?);
            unzip::unpack(path, dir.path()).map_err(refuse)?;
        }
        let root = without_wrappers(unpacked.as_ref().map_or(path, TempDir::path));
        let found = Case::find_all(&root).map_err(problem::Error::from)?;
        let (mut cases, orphans): (Vec<_>, Vec<_>) = found
            .into_iter()
            .filter(|case| is_a_test(&root, &case.name))
            .partition(|case| case.input.is_file());
        if cases.is_empty() {
            let layouts =
                "NAME.in with NAME.out or NAME.ans, in/NAME with out/NAME, or NAME with NAME.a";
            return Err(refuse(format!("it holds no cases. A case is {layouts}")));
        }
        shorten_names(&mut cases);
        Ok(Self {
            cases,
            orphans: orphans.into_iter().map(|case| case.name).collect(),
            _unpacked: unpacked,
        })
    }

    /// Reads the cases one at a time.
    pub fn samples(&self) -> impl Iterator<Item = Result<Sample, Error>> {
        self.cases.iter().map(Sample::read)
    }

    /// Saves the cases that `problem` lacks.
    pub fn add_to(&self, problem: &Problem) -> Result<Added, Error> {
        samples::add(problem, self.samples())
    }
}

/// Goes down through folders that hold just one folder, as a zip of a folder does.
fn without_wrappers(dir: &Path) -> PathBuf {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let visible: Vec<_> = entries
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .collect();
    match &visible[..] {
        [only] if only.file_name() != "in" && only.file_type().is_ok_and(|kind| kind.is_dir()) => {
            without_wrappers(&only.path())
        }
        _ => dir.to_owned(),
    }
}

/// A whole problem package also has files that test its validator and checker, in the same forms.
fn is_a_test(root: &Path, name: &str) -> bool {
    let kattis = ["data/sample/", "data/secret/", "sample/", "secret/"];
    if root.join("problem.xml").is_file() {
        name.starts_with("tests/")
    } else if kattis[..2].iter().any(|dir| root.join(dir).is_dir()) || root.join("secret").is_dir()
    {
        kattis.iter().any(|dir| name.starts_with(dir))
    } else {
        !name.starts_with("__MACOSX/")
    }
}

/// Drops the folders that all the names start with.
fn shorten_names(cases: &mut [Case]) {
    while let Some(end) = cases[0].name.find('/') {
        let folder = cases[0].name[..=end].to_owned();
        if !cases.iter().all(|case| case.name.starts_with(&folder)) {
            break;
        }
        for case in &mut *cases {
            case.name.drain(..=end);
        }
    }
}
