//! A second process that tidies up when the judge is killed outright.
//!
//! Nothing of ours runs after SIGKILL. So a shell reads a pipe, on which each line lists the
//! process groups that are running. The pipe closes however we end, and the shell kills what the
//! last line lists. Where no shell can be started, a program still dies of its CPU limit.

use std::io::{self, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex, PoisonError};

use rustix::process::Pid;

use super::{flavour, own_prefix};

/// `$1` starts the names of our temporary folders, and `$2` is for [`flavour::KILL_STRAYS`]. The
/// job is in the background so that it is no child of ours, to be looked at after every run.
fn script() -> String {
    let kill_strays = flavour::KILL_STRAYS;
    format!(
        r#"exec 3<&0
        {{
            while read -r line; do groups=$line; done <&3
            [ "$groups" ] || exit
            for group in $groups; do kill -s KILL -- "-$group"; done
            {kill_strays}
            rm -rf -- "$1"*
        }} &"#
    )
}

struct Watchdog {
    pipe: PipeWriter,
    groups: Vec<Pid>,
}

static WATCHDOG: LazyLock<Option<Mutex<Watchdog>>> = LazyLock::new(|| spawn().ok().map(Mutex::new));

fn spawn() -> io::Result<Watchdog> {
    let (reader, pipe) = io::pipe()?;
    Command::new("/bin/sh")
        .args(["-c", &script(), "nimkit-watchdog"])
        .arg(std::path::absolute(std::env::temp_dir())?.join(own_prefix()))
        .arg(own_prefix())
        .current_dir("/")
        .stdin(reader)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .status()?;
    let groups = Vec::new();
    Ok(Watchdog { pipe, groups })
}

/// Starts it, unless it runs. This must come before we adopt orphans, since it is one.
pub(super) fn start() {
    LazyLock::force(&WATCHDOG);
}

pub(super) fn watch(group: Pid) {
    update(|groups| groups.push(group));
}

pub(super) fn forget(group: Pid) {
    update(|groups| groups.retain(|&other| other != group));
}

fn update(change: impl FnOnce(&mut Vec<Pid>)) {
    let Some(watchdog) = &*WATCHDOG else { return };
    let mut watchdog = watchdog.lock().unwrap_or_else(PoisonError::into_inner);
    change(&mut watchdog.groups);
    let line = Vec::from_iter(watchdog.groups.iter().map(Pid::to_string)).join(" ") + "\n";
    _ = watchdog.pipe.write_all(line.as_bytes());
}
