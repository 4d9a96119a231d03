//! Runs cargo, reads its messages, and sees that what it built is of the present sources.
//!
//! Cargo rebuilds only when a source is dated later than the last build, so it misses an older file
//! that is moved over a newer one. [`build`] keeps a [`Stamp`] of the contents beside each product.

mod dates;
mod error;
mod messages;
mod stamp;

use std::env;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;

pub use dates::{changed_or_moved_since, changed_since};
pub use error::Error;
pub use messages::{Artifact, BuildScript, Diagnostic, Messages, Target};
pub use stamp::{Stamp, sources_in};

/// How often one build may start again because a source changed.
const MOST_RESTARTS: usize = 4;

/// A run of cargo that has ended.
#[derive(Debug)]
pub struct Outcome {
    /// Whether all was built.
    pub succeeded: bool,
    /// What it made, and what the compiler said.
    pub messages: Messages,
    /// What cargo itself said.
    pub stderr: String,
}

/// `cargo`, or the one that started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Runs `cargo` once. It must have been given a `--message-format` that is JSON.
pub fn run(cargo: &mut Command) -> Result<Outcome, Error> {
    let output = cargo.stdin(Stdio::null()).output();
    let output = output.map_err(|source| Error::Start {
        path: cargo.get_program().into(),
        source,
    })?;
    Ok(Outcome {
        succeeded: output.status.success(),
        messages: Messages::parse(&output.stdout),
        stderr: String::from_utf8_lossy(&output.stderr).trim().to_owned(),
    })
}

/// As [`run`], but whatever it built in the workspace at `root` is of the present text.
///
/// A changed source that cargo passes over is dated anew, and cargo is run again. That mends the
/// user's own `cargo run` too, and deletes nothing that a running `cargo test` still needs.
pub fn build(cargo: &mut Command, root: &Path) -> Result<Outcome, Error> {
    // Two at once would take each other's new dates for edits, and never finish.
    let turn = lockable(root).and_then(|file| file.lock().map(|()| file));
    let outcome = build_until_current(cargo, root);
    // A process that was forked meanwhile would keep the lock.
    _ = turn.map(|file| file.unlock());
    outcome
}

/// What stands for the workspace in a lock. Windows cannot lock a folder.
fn lockable(root: &Path) -> io::Result<File> {
    if cfg!(windows) {
        fs::create_dir_all(root.join("target"))?;
        File::create(root.join("target/.nimkit-lock"))
    } else {
        File::open(root)
    }
}

fn build_until_current(cargo: &mut Command, root: &Path) -> Result<Outcome, Error> {
    let mut restarts = 0;
    loop {
        let started = SystemTime::now();
        let outcome = run(cargo)?;
        let (mut stamps, mut missed) = (Vec::new(), Vec::new());
        for artifact in &outcome.messages.artifacts {
            let Some(stamp) = stamp_of(artifact, &outcome.messages, root) else {
                continue;
            };
            for source in missed_sources(artifact, &stamp, root, started) {
                dates::set_after(&source, stamp.built())?;
                missed.push(source);
            }
            stamps.push(stamp);
        }
        match missed.pop() {
            None => {
                stamps.iter().for_each(Stamp::save);
                return Ok(outcome);
            }
            Some(source) if restarts == MOST_RESTARTS => return Err(Error::Restless(source)),
            Some(_) => restarts += 1,
        }
    }
}

/// Whether [`build`] has seen `executable` as it is now, and none of its sources has changed since.
/// This takes a few milliseconds, where cargo takes a tenth of a second.
pub fn is_current(executable: &Path, root: &Path) -> bool {
    Stamp::holds(executable, root, &root.to_string_lossy())
}

/// `None` for what comes from a registry, which never changes.
fn stamp_of(artifact: &Artifact, messages: &Messages, root: &Path) -> Option<Stamp> {
    let (product, dep_info) = artifact.product().filter(|_| artifact.is_local())?;
    let is_generated = |source: &Path| {
        let mut scripts = messages.build_scripts.iter();
        scripts.any(|script| source.starts_with(&script.out_dir))
    };
    let mut sources = sources_in(&dep_info, root)?;
    sources.retain(|source| !is_generated(source));
    Stamp::take(product, &sources, root, &root.to_string_lossy())
}

/// The sources whose present text may not be in `artifact`.
fn missed_sources(
    artifact: &Artifact,
    stamp: &Stamp,
    root: &Path,
    started: SystemTime,
) -> Vec<PathBuf> {
    let those = |is_missed: &dyn Fn(&Path) -> bool| {
        let sources = stamp.sources().map(|source| root.join(source));
        sources.filter(|source| is_missed(source)).collect()
    };
    if !artifact.fresh {
        those(&|source| changed_since(source, started))
    } else if let Some(changes) = stamp.changes() {
        changes.iter().map(|source| root.join(source)).collect()
    } else {
        // Cargo built it by itself, as `cargo test` does, so there are no contents to compare.
        those(&|source| changed_or_moved_since(source, root, stamp.built()))
    }
}
