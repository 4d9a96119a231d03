//! What macOS adds to Unix. The other BSDs share it, without the measuring.

use std::process::Command;
use std::time::Duration;

use rustix::process::Pid;

use super::Sample;

pub(super) const MAX_RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// Orphans cannot be adopted here, so a run's descendants are only its process group.
pub(super) struct Descendants;

impl Descendants {
    pub(super) fn track(_: &mut Command) -> Self {
        Self
    }

    pub(super) fn kill_strays(&self) {}
}

pub(super) const KILL_STRAYS: &str = "";

pub(super) fn release_memory() {}

pub(super) fn die_with_parent() {}

/// Always false: the caller polls instead.
pub(super) fn sleep_until_exit(_: Pid, _: Duration) -> bool {
    false
}

#[cfg(target_os = "macos")]
#[allow(
    deprecated,
    reason = "libc points to another crate for the one call on Mach's clock"
)]
pub(super) fn sample(pid: Pid) -> Sample {
    let pid = pid.as_raw_pid();
    let mut clock = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: all zeros is a valid `proc_taskinfo`, and each call writes only to its argument.
    let task = unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        let size = size_of_val(&task) as libc::c_int;
        libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        libc::mach_timebase_info(&mut clock);
        task
    };
    let ticks = task.pti_total_user + task.pti_total_system;
    let usage = crate::Usage {
        time: Duration::from_nanos(ticks * u64::from(clock.numer) / u64::from(clock.denom)),
        memory: Some(crate::Bytes(task.pti_resident_size)),
    };
    Sample {
        usage,
        running: task.pti_numrunning > 0,
    }
}

/// All time counts as waiting, so the limit is one on wall time.
#[cfg(not(target_os = "macos"))]
pub(super) fn sample(_: Pid) -> Sample {
    Sample::default()
}
