//! Deciding what happens to each file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use problem::{Problem, Workspace};

use crate::error::Error;
use crate::merge::merge;
use crate::record::{Fingerprint, Record};
use crate::release::{EXAMPLE, LOCK, Release, problem_of};

/// What an upgrade does with one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    /// It is new in this release.
    Add,
    /// The user has not changed it, and this release has.
    Update,
    /// The user has not changed it, and this release has dropped it.
    Remove,
    /// Both have changed it, and it gets the changes of both.
    Merge,
    /// Both have changed it, or the user has deleted it. It stays as the user has it.
    Keep,
    /// The user has changed it, and this release has dropped it. It stays, though nothing uses it.
    Orphan,
}

/// A file that differs from this release's.
#[derive(Clone, Debug)]
pub struct Change {
    /// Its path in the workspace.
    pub path: String,
    /// What happens to it.
    pub action: Action,
    /// What it holds now.
    pub(crate) present: Option<Vec<u8>>,
    /// What this release has for it.
    pub(crate) offered: Option<Vec<u8>>,
    /// The two together, if they can be merged.
    pub(crate) merged: Option<Vec<u8>>,
}

/// All that an upgrade would do to a workspace.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) root: PathBuf,
    /// In the order of their paths.
    pub changes: Vec<Change>,
    /// The record to leave behind.
    pub(crate) record: Record,
    /// The files of the build that the user has changed or deleted.
    pub(crate) edited: Vec<String>,
}

impl Plan {
    /// Compares `workspace` with `release`, which has the whole course. It changes nothing.
    pub fn new(workspace: &Workspace, release: Release) -> Result<Self, Error> {
        let root = workspace.root();
        let old = written_to(root)?;
        let ids = BTreeSet::from_iter(old.0.keys().filter_map(|path| problem_of(path)));
        let is_model = |id: &str| {
            let problem = Problem::load(&workspace.problems_dir().join(id));
            problem.is_ok_and(|problem| problem.is_model())
        };
        let has_course = ids.iter().any(|&id| id != EXAMPLE && is_model(id));
        let release = if has_course {
            release
        } else {
            release.without_course()
        };

        let offered = BTreeMap::from_iter(release.files().iter().map(|(path, it)| (path, it)));
        let paths = BTreeSet::from_iter(old.0.keys().chain(offered.keys().copied()));
        let mut plan = Self {
            root: root.to_owned(),
            changes: Vec::new(),
            record: Record::of(&release),
            edited: Vec::new(),
        };
        // A problem that the user has deleted, archived, or made under such an id is left alone.
        let is_ours = |id: &str| {
            let exists = |folder| root.join(folder).join(id).exists();
            if ids.contains(id) {
                is_model(id)
            } else {
                !exists("problems") && !exists("archive")
            }
        };
        let mut ours_by_id = BTreeMap::new();
        for path in paths.into_iter().filter(|&path| path != LOCK) {
            let (old, id) = (old.0.get(path), problem_of(path));
            if id.is_none_or(|id| *ours_by_id.entry(id).or_insert_with(|| is_ours(id))) {
                plan.consider(path, old, offered.get(path).map(|&it| it.clone()))?;
            } else if let Some(old) = old {
                // Should it come back from the archive, it is still as that release wrote it.
                plan.record.0.insert(path.clone(), old.clone());
            } else {
                plan.record.0.remove(path);
            }
        }
        plan.spare_dropped_problems();
        Ok(plan)
    }

    fn consider(
        &mut self,
        path: &str,
        old: Option<&Fingerprint>,
        offered: Option<Vec<u8>>,
    ) -> Result<(), Error> {
        let present = contents(&self.root.join(path))?;
        let is_old = |version: &Option<Vec<u8>>| match (old, version) {
            (Some(old), Some(version)) => old.fits(version),
            (old, version) => old.is_none() && version.is_none(),
        };
        let is_current = match (&present, &offered) {
            (Some(present), Some(offered)) => Fingerprint::of(path, offered).fits(present),
            (present, offered) => present.is_none() && offered.is_none(),
        };
        if is_current {
            return Ok(());
        }
        if !is_old(&present) && is_built(path) {
            self.edited.push(path.to_owned());
        }
        let merged = || {
            let old = old.filter(|old| !old.lines.is_empty() && !is_old(&present))?;
            merge(path, &old.lines, present.as_ref()?, offered.as_ref()?)
        };
        let merged = merged();
        let action = match (&present, &offered) {
            _ if is_old(&offered) => return Ok(()),
            (None, _) if is_old(&present) => Action::Add,
            (_, None) if is_old(&present) => Action::Remove,
            _ if is_old(&present) => Action::Update,
            (_, None) => Action::Orphan,
            _ if merged.is_some() && is_a_list(path) => Action::Merge,
            _ => Action::Keep,
        };
        self.changes.push(Change {
            path: path.to_owned(),
            action,
            present,
            offered,
            merged,
        });
        Ok(())
    }

    /// A problem that has left the course stays whole: the user's files in a folder with no
    /// manifest would stop cargo.
    fn spare_dropped_problems(&mut self) {
        let is_its_manifest = |change: &&Change| {
            change.action == Action::Remove && change.path.ends_with("/Cargo.toml")
        };
        let ids = self.changes.iter().filter(is_its_manifest);
        let ids = Vec::from_iter(ids.filter_map(|it| Some(problem_of(&it.path)?.to_owned())));
        (self.changes).retain(|it| !ids.iter().any(|id| problem_of(&it.path) == Some(id)));
    }
}

/// The record of what nimkit wrote to the workspace at `root`.
fn written_to(root: &Path) -> Result<Record, Error> {
    if root.join("scripts/nimkit").exists() {
        return Err(Error::Clone(root.to_owned()));
    }
    match Record::read(root)? {
        Some(record) => Ok(record),
        None if root.join("tests/harness").exists() => Ok(Record::first_release()),
        None => Err(Error::Foreign(root.to_owned())),
    }
}

pub(crate) fn contents(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        saved => Ok(Some(saved.map_err(problem::Error::at(path))?)),
    }
}

/// Whether it lists crates, modules or files, so that the new files need its new lines.
fn is_a_list(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    ["Cargo.toml", "lib.rs", "mod.rs", ".gitignore"].contains(&name)
}

/// Whether every problem's build depends on it.
fn is_built(path: &str) -> bool {
    problem_of(path).is_none() && (path.ends_with(".rs") || path.ends_with(".toml"))
}
