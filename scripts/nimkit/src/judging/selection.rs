//! Judging only some of the cases: those that are named, or those that failed last time.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, bail};
use judge::{Case, Report, Verdict};
use problem::{Unknown, Workspace, whole_file};

use crate::terminal;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Selection {
    /// Judge only this case, given by its name or its file. May be repeated
    #[arg(long = "case", value_name = "NAME")]
    names: Vec<String>,
    /// Judge only the cases that failed last time, or all if none did
    #[arg(long, conflicts_with = "names")]
    failed: bool,
}

impl Selection {
    /// The chosen ones of `cases`, in their order. `None` if no choice is made.
    pub(crate) fn among(&self, cases: &[Case], failures: &Failures) -> Result<Option<Vec<Case>>> {
        let names = if self.failed {
            failures.read()
        } else {
            let found = (self.names.iter()).map(|name| Ok(named(cases, name)?.name.clone()));
            found.collect::<Result<_>>()?
        };
        let chosen = cases.iter().filter(|case| names.contains(&case.name));
        let chosen = Vec::from_iter(chosen.cloned());
        if self.failed && chosen.is_empty() {
            terminal::note("No case failed last time, so all are judged.");
        }
        Ok((!chosen.is_empty()).then_some(chosen))
    }
}

/// The case with this name, with this file, or with this name in a subfolder.
pub(crate) fn named<'a>(cases: &'a [Case], name: &str) -> Result<&'a Case> {
    let file = fs::canonicalize(name).ok();
    let is_meant = |case: &&Case| {
        let mut own = [Some(&case.input), case.answer.as_ref()]
            .into_iter()
            .flatten();
        Path::new(&case.name).ends_with(name)
            || own
                .any(|own| own.ends_with(name) || file.is_some() && own.canonicalize().ok() == file)
    };
    if let Some(case) = cases.iter().find(|case| case.name == name) {
        return Ok(case);
    }
    match &Vec::from_iter(cases.iter().filter(is_meant))[..] {
        [case] => Ok(case),
        [first, second, ..] => {
            let (first, second) = (&first.name, &second.name);
            bail!("`{name}` fits several cases: give one in full, such as {first} or {second}")
        }
        [] => {
            let names = cases.iter().map(|case| case.name.as_str());
            bail!(match cases.len() {
                ..=10 => Unknown::among_few("case", name, names),
                _ => Unknown::new("case", name, names),
            })
        }
    }
}

/// The names of the cases in one folder that failed when they were last judged.
///
/// It is only a cache. If it is lost, `--failed` judges every case and says so.
pub(crate) struct Failures(Option<PathBuf>);

impl Failures {
    /// Kept in the workspace's `target`, or else in the user's cache, and never among the cases.
    pub(crate) fn of(cases_dir: &Path, workspace: Option<&Workspace>) -> Self {
        let variable =
            |name| Some(PathBuf::from(env::var_os(name)?)).filter(|dir| dir.is_absolute());
        let cache = (workspace.map(|workspace| workspace.root().join("target")))
            .or_else(|| variable("XDG_CACHE_HOME"))
            .or_else(|| variable("LOCALAPPDATA"))
            .or_else(|| Some(env::home_dir()?.join(".cache")));
        let key =
            BuildHasherDefault::<DefaultHasher>::new().hash_one(cases_dir.canonicalize().ok());
        Self(cache.map(|cache| cache.join(format!("nimkit-failed/{key:016x}.json"))))
    }

    /// Takes note of these verdicts. A case that did not run keeps its last one.
    pub(crate) fn update(&self, cases: &[Case], reports: &[Report]) {
        let (Some(path), before) = (&self.0, self.read()) else {
            return;
        };
        let mut names = before.clone();
        for (case, report) in cases.iter().zip(reports) {
            match report.verdict {
                Verdict::CompileError => {}
                Verdict::Accepted => _ = names.remove(&case.name),
                _ => _ = names.insert(case.name.clone()),
            }
        }
        if names.is_empty() {
            _ = fs::remove_file(path);
        } else if names != before {
            _ = path.parent().map(fs::create_dir_all);
            _ = whole_file::replace(path, serde_json::json!(names).to_string().as_bytes());
        }
    }

    pub(crate) fn read(&self) -> BTreeSet<String> {
        let saved = self.0.as_ref().and_then(|path| fs::read(path).ok());
        serde_json::from_slice(&saved.unwrap_or_default()).unwrap_or_default()
    }
}
