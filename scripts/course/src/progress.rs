//! What the user has solved, kept in `.nimkit/progress.json`.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use problem::{Problem, Workspace, whole_file};
use serde::{Deserialize, Serialize};

use crate::Error;

/// Any new field needs a new version, since an older nimkit would drop it.
const VERSION: u64 = 1;

/// The user's record on each problem of the course.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u64,
    /// By the id of the model answer.
    problems: BTreeMap<String, Record>,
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
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let path = file_of(workspace);
        let Some(text) = crate::read(&path)? else {
            return Ok(Self {
                version: VERSION,
                problems: BTreeMap::new(),
            });
        };
        let damaged = |error: serde_json::Error| Error::Damaged {
            path: path.clone(),
            reason: error.to_string(),
        };
        match serde_json::from_str(&text).map_err(damaged)? {
            Versioned { version } if version > VERSION => Err(Error::TooNew { path, version }),
            _ => serde_json::from_str(&text).map_err(damaged),
        }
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
        let path = file_of(workspace);
        let dir = path.parent().expect("it is in a folder");
        let _lock = lock(dir).map_err(problem::Error::at(dir))?;
        let mut progress = Self::of(workspace)?;
        let before = progress.on(model);
        change(progress.problems.entry(model.id.clone()).or_default());
        let json = serde_json::to_string_pretty(&progress).expect("its keys are strings");
        whole_file::replace(&path, (json + "\n").as_bytes())?;
        Ok(before)
    }
}

fn file_of(workspace: &Workspace) -> PathBuf {
    workspace.root().join(".nimkit").join("progress.json")
}

/// Makes the folder, which hides itself from git, and holds it until the result is dropped.
fn lock(dir: &Path) -> io::Result<File> {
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
