//! Running again whenever a file is saved.
//!
//! The few files are polled. Unlike the system's notifications, that works on network and WSL
//! drives, and however an editor saves.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use crate::commands::Status;
use crate::terminal::{self, FAINT, paint};

const INTERVAL: Duration = Duration::from_millis(100);
/// Bounds the walk where links form a loop.
const DEPTH: usize = 6;

type Snapshot = BTreeMap<PathBuf, (Option<SystemTime>, u64)>;

/// Runs `job` now, and after each change in or below `paths()`, while anyone reads the output.
pub(crate) fn repeat(paths: impl Fn() -> Vec<PathBuf>, job: impl Fn() -> Result<Status>) -> Status {
    let look = || {
        let mut snapshot = Snapshot::new();
        for path in paths() {
            record(&path, DEPTH, &mut snapshot);
        }
        snapshot
    };
    while !terminal::reader_has_left() {
        // Taken first, so that a save during the job is not missed.
        let before = look();
        if let Err(error) = job() {
            terminal::error(&error);
        }
        terminal::note(paint(FAINT, "Waiting for a change. Ctrl-C stops.\n"));
        while look() == before && !terminal::reader_has_left() {
            thread::sleep(INTERVAL);
        }
        // An editor may save in several steps.
        thread::sleep(INTERVAL / 2);
    }
    Status::Success
}

fn is_built(name: &str) -> bool {
    name == "target" || name == "__pycache__"
}

fn record(path: &Path, depth: usize, snapshot: &mut Snapshot) {
    let Ok(metadata) = fs::metadata(path) else {
        return;
    };
    if !metadata.is_dir() {
        snapshot.insert(path.to_owned(), (metadata.modified().ok(), metadata.len()));
    } else if depth > 0 {
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with(['.', '#']) && !name.ends_with('~') && !is_built(&name) {
                record(&entry.path(), depth - 1, snapshot);
            }
        }
    }
}
