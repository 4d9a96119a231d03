//! All that depends on the operating system.
//!
//! Each system has a `Child` that can be waited for with a timeout, sampled and finished, and that
//! is killed when dropped.

#[cfg(any(target_os = "linux", target_os = "android"))]
#[path = "linux.rs"]
mod flavour;
#[cfg(all(unix, not(any(target_os = "linux", target_os = "android"))))]
#[path = "macos.rs"]
mod flavour;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod watchdog;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub use signals::Guard;
#[cfg(not(unix))]
pub use windows::Guard;
#[cfg(unix)]
pub(crate) use {flavour::unnamed_file, signals::interrupted, unix::Child};
#[cfg(not(unix))]
pub(crate) use {
    tempfile::tempfile as unnamed_file,
    windows::{Child, interrupted},
};

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use crate::Usage;

/// What the judge cannot do on this system, as a note for the user.
pub const SHORTCOMINGS: Option<&str> = if cfg!(unix) {
    None
} else {
    Some(
        "on this system time is wall time, memory is not measured, the stack size is not set, \
         and a program's own children are not stopped",
    )
};

/// Starts the names of this process's temporary folders and runs, and of no other's.
pub(crate) fn own_prefix() -> &'static str {
    static PREFIX: LazyLock<String> =
        LazyLock::new(|| format!("nimkit-{:016x}-", RandomState::new().hash_one(())));
    &PREFIX
}

/// A look at a running program.
#[derive(Default)]
pub(crate) struct Sample {
    pub(crate) usage: Usage,
    /// Whether any of its threads is running or ready to run.
    pub(crate) running: bool,
}

/// Waits at most `timeout` for `done`, asking ever less often.
fn poll_until(timeout: Duration, mut done: impl FnMut() -> io::Result<bool>) -> io::Result<bool> {
    let start = Instant::now();
    while !done()? {
        if start.elapsed() >= timeout {
            return Ok(false);
        }
        std::thread::sleep(start.elapsed() / 8 + Duration::from_micros(100));
    }
    Ok(true)
}
