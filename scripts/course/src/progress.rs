//! What the user has solved, and which lessons they have finished, kept in `.nimkit`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use problem::{Problem, Workspace, whole_file};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Error;

/// Any new field needs a new version, since an older nimkit would drop it.
const VERSION: u64 = 1;

const PROBLEMS: &str = "progress.json";
/// A file of its own, as an older nimkit refuses a field that it does not know.
const LESSONS: &str = "lessons.json";

/// The user's record on each problem of the course.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u64,
    /// By the id of the model answer.
    problems: BTreeMap<String, Record>,
}

/// The lessons that the user has marked as finished.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct FinishedLessons {
    version: u64,
    /// Their topics.
    finished: BTreeSet<String>,
}

/// The user's record on one problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// How many hints have been shown.
    pub hints: usize,
    /// When an attempt first passed the hidden tests, in seconds since 1970 (UTC).
    pub solved_at: Option<u64>,
}

impl Record {
    /// Notes that the problem is solved now, unless it was before.
    pub fn solve(&mut self) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        self.solved_at.get_or_insert(now.as_secs());
    }
}

impl Progress {
    /// Reads the progress made in `workspace`.
    pub fn of(workspace: &Workspace) -> Result<Self, Error> {
        Ok(load(workspace, PROBLEMS)?.unwrap_or(Self {
            version: VERSION,
            problems: BTreeMap::new(),
        }))
    }

    /// The record on the problem that `model` answers.
    pub fn on(&self, model: &Problem) -> Record {
        self.problems.get(&model.id).copied().unwrap_or_default()
    }

    /// Changes one record and saves it, one process at a time. Returns the record as it was.
    pub fn update(
        workspace: &Workspace,
        model: &Problem,
        change: impl FnOnce(&mut Record),
    ) -> Result<Record, Error> {
        let _lock = lock(workspace)?;
        let mut progress = Self::of(workspace)?;
        let before = progress.on(model);
        change(progress.problems.entry(model.id.clone()).or_default());
        save(workspace, PROBLEMS, &progress)?;
        Ok(before)
    }
}

impl FinishedLessons {
    /// Reads which lessons are finished in `workspace`.
    pub fn of(workspace: &Workspace) -> Result<Self, Error> {
        Ok(load(workspace, LESSONS)?.unwrap_or(Self {
            version: VERSION,
            finished: BTreeSet::new(),
        }))
    }

    /// Whether the lesson on `topic` is finished.
    pub fn has(&self, topic: &str) -> bool {
        self.finished.contains(topic)
    }

    /// Marks one lesson and saves that, one process at a time.
    pub fn mark(workspace: &Workspace, topic: &str, is_finished: bool) -> Result<(), Error> {
        let _lock = lock(workspace)?;
        let mut lessons = Self::of(workspace)?;
        lessons.finished.retain(|other| other != topic);
        lessons
            .finished
            .extend(is_finished.then(|| topic.to_owned()));
        save(workspace, LESSONS, &lessons)
    }
}

fn folder_of(workspace: &Workspace) -> PathBuf {
    workspace.root().join(".nimkit")
}

/// What the file `name` holds, unless it is missing.
fn load<T: DeserializeOwned>(workspace: &Workspace, name: &str) -> Result<Option<T>, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let path = folder_of(workspace).join(name);
    let Some(text) = crate::read(&path)? else {
        return Ok(None);
    };
    let damaged = |error: serde_json::Error| Error::Damaged {
        path: path.clone(),
        reason: error.to_string(),
    };
    match serde_json::from_str(&text).map_err(damaged)? {
        Versioned { version } if version > VERSION => Err(Error::TooNew { path, version }),
        _ => serde_json::from_str(&text).map(Some).map_err(damaged),
    }
}

fn save(workspace: &Workspace, name: &str, contents: &impl Serialize) -> Result<(), Error> {
    let json = serde_json::to_string_pretty(contents).expect("its keys are strings");
    Ok(whole_file::replace(
        &folder_of(workspace).join(name),
        (json + "\n").as_bytes(),
    )?)
}

/// Keeps other writers out until the result is dropped.
fn lock(workspace: &Workspace) -> Result<File, problem::Error> {
    let dir = folder_of(workspace);
    lock_folder(&dir).map_err(problem::Error::at(&dir))
}

/// Makes the folder, which hides itself from git, and locks it.
fn lock_folder(dir: &Path) -> io::Result<File> {
    fs::create_dir_all(dir)?;
    let lock = File::create(dir.join("lock"))?;
    // Some network drives have no locks, and progress is still worth saving there.
    _ = lock.lock();
    let ignore = dir.join(".gitignore");
    if !ignore.exists() {
        fs::write(ignore, "*\n")?;
    }
    Ok(lock)
}
