//! All that depends on the operating system.
//!
//! Each system has a `Child` that can be waited for with a timeout, sampled and finished, and that
//! is killed when dropped.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod flavour;
#[cfg(all(unix, not(target_os = "linux")))]
#[path = "macos.rs"]
mod flavour;
mod guard;
#[cfg_attr(windows, path = "windows/signals.rs")]
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod watchdog;
#[cfg(windows)]
mod windows;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
pub(crate) use flavour::unnamed_file;
pub use guard::Guard;
pub(crate) use guard::interrupted;
#[cfg(not(target_os = "linux"))]
pub(crate) use tempfile::tempfile as unnamed_file;
#[cfg(unix)]
pub(crate) use unix::{CPU_TIME_STEP, Child, crash};
#[cfg(windows)]
pub(crate) use windows::{CPU_TIME_STEP, Child, crash, reserve_stack};

use crate::Usage;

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
