//! Opening what the user gives, and finding out what kind of thing it is.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use judge::{Case, CaseSet, TempFolder, Unused};
use problem::Workspace;

use super::files::{entries_of, files_below};
use super::terms::{Reader, Terms};
use super::{compete, cph, kattis, leftovers, library_checker, polygon, unzip};
use crate::draft::Draft;
use crate::error::Error;
use crate::samples::Sample;
use crate::staging;

/// The files that describe a package, by their names at its top. A later one has the last word.
const DESCRIPTIONS: [(&str, Reader); 6] = [
    ("domjudge-problem.ini", kattis::read_domjudge),
    (".timelimit", kattis::read_time_limit),
    ("problem.yaml", kattis::read),
    ("problem.yml", kattis::read),
    ("problem.xml", polygon::read),
    ("info.toml", library_checker::read),
];

/// The cases and the terms of one problem, from a folder, a zip or another tool's file.
#[derive(Debug)]
pub struct Package {
    cases: Vec<Case>,
    terms: Terms,
    /// The names of answers that have no input. They are left out.
    pub orphans: Vec<String>,
    /// What else looks like a case, a limit or a validator, and is left out in whole or in part.
    /// The paths are within the package.
    pub left_out: Vec<Unused>,
    _unpacked: Option<TempFolder>,
}

impl Package {
    /// Reads what is at `path`. It is an error if that has no cases, unless it is interactive.
    ///
    /// A zip is unpacked into a hidden folder under `problems/`, which goes when this is dropped.
    pub fn open(path: &Path, workspace: &Workspace) -> Result<Self, Error> {
        let refuse = |reason| Error::Import {
            path: path.to_owned(),
            reason,
        };
        let kind = fs::metadata(path).map_err(|error| refuse(error.to_string()))?;
        let (mut terms, mut unpacked) = (Terms::default(), None);
        let (base, mut found) = if let Some(reader) = suite_reader(path) {
            reader(path, &mut terms).map_err(refuse)?;
            (path.parent().unwrap_or(path), CaseSet::default())
        } else if kind.is_file() && compete::is_yaml(path) {
            return Err(refuse(
                "it has no line `type: Batch`, as a suite of cargo-compete has. \
                 To import a package, give its folder"
                    .to_owned(),
            ));
        } else {
            if kind.is_file() {
                let dir = unpacked.insert(staging::scratch(workspace)?);
                unzip::unpack(path, dir.path()).map_err(refuse)?;
            }
            let base = unpacked.as_ref().map_or(path, TempFolder::path);
            (base, search(base, &mut terms).map_err(refuse)?)
        };
        for folder in &terms.folders {
            let more = CaseSet::find(folder).map_err(problem::Error::from)?;
            found.cases.extend(more.cases);
            found.unused.extend(more.unused);
        }

        let mut left_out = [found.unused, std::mem::take(&mut terms.left_out)].concat();
        for Unused { path, .. } in &mut left_out {
            *path = path.strip_prefix(base).unwrap_or(path).to_owned();
        }
        let (mut cases, orphans): (Vec<_>, Vec<_>) =
            (found.cases.into_iter()).partition(|case| case.input.is_file());
        if cases.is_empty() && terms.samples.is_empty() && !terms.draft.interactive {
            return Err(refuse(no_cases(&left_out)));
        }
        shorten_names(&mut cases);
        // Of two copies of an input, the one with the answer gives the name.
        cases.sort_by_key(|case| case.answer.is_none());
        Ok(Self {
            cases,
            terms,
            orphans: orphans.into_iter().map(|case| case.name).collect(),
            left_out,
            _unpacked: unpacked,
        })
    }

    /// Reads the cases one at a time.
    pub fn samples(&self) -> impl Iterator<Item = Result<Sample, Error>> {
        let written = self.terms.samples.iter().cloned().map(Ok);
        written.chain(self.cases.iter().map(Sample::read))
    }

    /// `draft` with the package's title, limits, comparison and validator.
    pub fn describe(&self, draft: Draft) -> Draft {
        let mut ours = self.terms.draft.clone();
        if draft.url.is_some() {
            ours.assumed.retain(|&key| key != "url");
            ours.assumed.extend(&draft.assumed);
        }
        Draft {
            id: draft.id,
            naming: draft.naming,
            url: draft.url.or(ours.url),
            ..ours
        }
    }
}

/// The files at the top of `dir` that look like limits or a validator.
pub fn files_with_rules(dir: &Path) -> Vec<PathBuf> {
    let described = DESCRIPTIONS.iter().map(|(name, _)| dir.join(name));
    let mut files = BTreeSet::from_iter(described.filter(|path| path.is_file()));
    files.extend(entries_of(dir).into_iter().filter(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        path.is_file() && leftovers::resemblance(&name.to_lowercase()).is_some()
    }));
    Vec::from_iter(files)
}

/// The reader of a file that holds one problem's cases, if `path` is one.
fn suite_reader(path: &Path) -> Option<Reader> {
    if path.extension().is_some_and(|end| end == "prob") {
        return Some(cph::read);
    }
    compete::is_suite(path).then_some(compete::read)
}

/// Finds the cases in the folder `base`, and reads the rest into `terms`.
fn search(base: &Path, terms: &mut Terms) -> Result<CaseSet, String> {
    let root = without_wrappers(base);
    let mut files = files_below(&root);
    let is_package =
        |file: &&PathBuf| file.ends_with("problem.yaml") || file.ends_with("problem.xml");
    let packages = Vec::from_iter(files.iter().filter(is_package).filter_map(|it| it.parent()));
    if packages.len() > 1 && !packages.contains(&&*root) {
        return Err(several(packages, base));
    }
    let top = match packages[..] {
        [only] => only.to_owned(),
        _ => root.clone(),
    };

    // cph hides its files.
    let hidden = [&root, &root.join(".cph"), &base.join(".cph")].map(fs::read_dir);
    files.extend(
        hidden
            .into_iter()
            .flatten()
            .flatten()
            .flatten()
            .map(|it| it.path()),
    );
    files.sort();
    files.dedup();
    let suites = Vec::from_iter(files.iter().filter_map(|it| Some((it, suite_reader(it)?))));
    let found = CaseSet::find(&root).map_err(|error| error.to_string())?;
    match suites[..] {
        [(path, reader)] => terms.read(path, reader),
        [_, _, ..] => return Err(several(suites.iter().map(|it| it.0.as_path()), base)),
        [] => {}
    }
    terms.folders.retain(|folder| !is_within(folder, &root));
    for (name, reader) in DESCRIPTIONS {
        terms.read(&top.join(name), reader);
    }
    let in_cases = (found.cases.iter()).flat_map(|case| [Some(&case.input), case.answer.as_ref()]);
    terms.seen.extend(in_cases.flatten().cloned());
    leftovers::name_all(&root, terms);
    Ok(found)
}

fn is_within(folder: &Path, root: &Path) -> bool {
    let both = folder.canonicalize().ok().zip(root.canonicalize().ok());
    both.is_some_and(|(folder, root)| folder.starts_with(root))
}

fn several<'a>(paths: impl IntoIterator<Item = &'a Path>, base: &Path) -> String {
    let within = |path: &Path| {
        path.strip_prefix(base)
            .unwrap_or(path)
            .display()
            .to_string()
    };
    let names = Vec::from_iter(paths.into_iter().map(within));
    let (count, shown) = (names.len(), names[..names.len().min(8)].join(", "));
    format!("it holds {count} problems, so import them one at a time: {shown}")
}

fn no_cases(left_out: &[Unused]) -> String {
    let layouts = "NAME.in with NAME.out or NAME.ans, in/NAME with out/NAME, or NAME with NAME.a";
    let reasons = left_out.iter().take(5);
    let reasons = reasons.map(|it| format!("\n{}: {}", it.path.display(), it.reason));
    format!(
        "it holds no cases. A case is {layouts}{}",
        String::from_iter(reasons)
    )
}

/// Goes down through folders that hold just one folder, as a zip of a folder does.
fn without_wrappers(dir: &Path) -> PathBuf {
    match &entries_of(dir)[..] {
        [only] if only.is_dir() && !only.ends_with("in") && !dir.join(".timelimit").exists() => {
            without_wrappers(only)
        }
        _ => dir.to_owned(),
    }
}

/// Drops the folders that all the names start with.
fn shorten_names(cases: &mut [Case]) {
    while let Some(end) = cases.first().and_then(|case| case.name.find('/')) {
        let folder = cases[0].name[..=end].to_owned();
        if !cases.iter().all(|case| case.name.starts_with(&folder)) {
            break;
        }
        for case in &mut *cases {
            case.name.drain(..=end);
        }
    }
}
