//! Finding cases in a folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::{Error, names};

/// How far below a folder its cases may lie: `data/secret/group/1.in` is three folders down.
const DEPTH: usize = 4;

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
    /// The cases in and below `dir`, in natural order.
    ///
    /// A case is `NAME.in` with `NAME.out` or `NAME.ans`, `in/NAME` with `out/NAME`, or `NAME`
    /// with `NAME.a`.
    pub fn find_all(dir: &Path) -> Result<Vec<Self>, Error> {
        let mut cases = Vec::new();
        collect(dir, "", DEPTH, &mut cases)?;
        cases.sort_by_cached_key(|case| names::natural_key(&case.name));
        Ok(cases)
    }
}

fn collect(dir: &Path, prefix: &str, depth: usize, cases: &mut Vec<Case>) -> Result<(), Error> {
    let (files, mut folders) = list(dir)?;
    let mut add = |name: &str, input, answer| {
        cases.push(Case {
            name: format!("{prefix}{name}"),
            input,
            answer,
        });
    };

    let mut pairs = BTreeMap::<&str, (Option<&PathBuf>, Option<&PathBuf>)>::new();
    for (name, path) in &files {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        match extension.to_ascii_lowercase().as_str() {
            "in" => pairs.entry(stem).or_default().0 = Some(path),
            "out" | "ans" => _ = pairs.entry(stem).or_default().1.get_or_insert(path),
            "a" if files.contains_key(stem) => {
                pairs.insert(stem, (files.get(stem), Some(path)));
            }
            _ => {}
        }
    }
    for (name, (input, answer)) in pairs {
        // A lone `a.out` is a C compiler's, not half of a case.
        if input.is_some() || name != "a" {
            let input = input
                .cloned()
                .unwrap_or_else(|| dir.join(format!("{name}.in")));
            add(name, input, answer.cloned());
        }
    }

    if let Some(inputs) = folders.remove("in") {
        let answers = folders.remove("out").unwrap_or_else(|| dir.join("out"));
        for (name, input) in list(&inputs)?.0 {
            let stem = name.strip_suffix(".in").unwrap_or(&name);
            let spellings = [answers.join(&name), answers.join(format!("{stem}.out"))];
            add(
                stem,
                input,
                spellings.into_iter().find(|path| path.is_file()),
            );
        }
    }
    folders.remove("target");
    for (name, folder) in folders.iter().filter(|_| depth > 0) {
        collect(folder, &format!("{prefix}{name}/"), depth - 1, cases)?;
    }
    Ok(())
}

type Listing = BTreeMap<String, PathBuf>;

/// The files and the folders in `dir` by name, without hidden ones.
fn list(dir: &Path) -> Result<(Listing, Listing), Error> {
    let (mut files, mut folders) = (Listing::new(), Listing::new());
    for entry in fs::read_dir(dir).map_err(Error::reading(dir))? {
        let entry = entry.map_err(Error::reading(dir))?;
        let (name, path) = (
            entry.file_name().to_string_lossy().into_owned(),
            entry.path(),
        );
        if !name.starts_with('.') {
            if path.is_dir() {
                &mut folders
            } else {
                &mut files
            }
            .insert(name, path);
        }
    }
    Ok((files, folders))
}
