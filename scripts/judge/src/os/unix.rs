//! A child in a process group of its own, so that all of it can be killed at once.

use std::io::{Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

use rustix::process::{
    Pid, Resource, Signal, WaitId, WaitIdOptions, getrlimit, kill_process, kill_process_group,
    setrlimit, waitid,
};

use super::{Guard, Sample, flavour, poll_until, watchdog};
use crate::{Bytes, Limits, Usage};

/// The steps in which the CPU time of a finished run is counted.
pub(crate) const CPU_TIME_STEP: Duration = Duration::from_micros(1);
/// A peak up to this is within what any program takes, wherever it came from.
const NEGLIGIBLE_PEAK: Bytes = Bytes(4 << 20);
/// How much a child may still grow between measuring itself and running the program.
const GROWTH_BEFORE_EXEC: u64 = 1 << 20;

pub(crate) struct Child {
    pid: Pid,
    /// The memory that it shared with us at the fork, which the system counts towards its peak.
    inherited: Bytes,
    descendants: flavour::Descendants,
    finished: bool,
    _guard: Guard,
}

impl Child {
    pub(crate) fn spawn(mut command: Command, limits: &Limits) -> io::Result<Self> {
        let _guard = Guard::begin();
        watchdog::start();
        let descendants = flavour::Descendants::track(&mut command);
        let wanted = [
            (Resource::Stack, limits.stack.map(|stack| stack.0)),
            // The judge stops a program itself. This is for when the judge has been killed.
            (Resource::Cpu, Some(limits.time.0.as_secs() + 3)),
            (Resource::Core, Some(0)),
        ];
        let (mut hear, mut tell) = io::pipe()?;
        let confine = move || {
            for (resource, wanted) in wanted {
                // In a limit, `None` stands for infinity.
                let mut limit = getrlimit(resource);
                limit.current = wanted.into_iter().chain(limit.maximum).min();
                _ = setrlimit(resource, limit);
            }
            flavour::die_with_parent();
            tell.write_all(&own_peak().0.to_ne_bytes())
        };
        // SAFETY: `confine` only makes system calls, so it may run between fork and exec.
        unsafe { command.pre_exec(confine) };
        let pid = Pid::from_child(&command.process_group(0).spawn()?);
        watchdog::watch(pid);
        let mut child = Self {
            pid,
            inherited: Bytes(0),
            descendants,
            finished: false,
            _guard,
        };
        // With our copy of the writing end closed, a child that was killed early cannot hang us.
        drop(command);
        let mut told = [0; 8];
        hear.read_exact(&mut told)?;
        child.inherited = Bytes(u64::from_ne_bytes(told));
        if child.inherited > NEGLIGIBLE_PEAK {
            flavour::release_memory();
        }
        Ok(child)
    }

    /// Waits at most `timeout`, and tells whether the child has ended.
    pub(crate) fn wait(&mut self, timeout: Duration) -> io::Result<bool> {
        let slept = flavour::sleep_until_exit(self.pid, timeout);
        poll_until(if slept { Duration::ZERO } else { timeout }, || {
            has_ended(WaitId::Pid(self.pid))
        })
    }

    pub(crate) fn sample(&mut self) -> Sample {
        flavour::sample(self.pid)
    }

    /// Kills whatever is left of the child and its descendants, and collects it.
    pub(crate) fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.finished = true;
        // The child is not collected yet, so its id cannot have gone to another process.
        _ = kill_process_group(self.pid, Signal::KILL);
        _ = kill_process(self.pid, Signal::KILL);
        watchdog::forget(self.pid);
        let ending = collect(self.pid.as_raw_pid());
        while collect(-self.pid.as_raw_pid()).is_ok() {}
        self.descendants.kill_strays();
        let (status, mut usage) = ending?;
        // A peak that may be ours says nothing of the program, which leaves the samples to tell.
        let ours = Bytes(self.inherited.0 + GROWTH_BEFORE_EXEC);
        usage.memory = (usage.memory).filter(|&peak| peak <= NEGLIGIBLE_PEAK || peak > ours);
        Ok((status, usage))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.finished {
            _ = self.finish();
        }
    }
}

/// What crashed a program, if anything did.
pub(crate) fn crash(ending: ExitStatus) -> Option<String> {
    ending.signal().map(|_| ending.to_string())
}

/// The peak resident memory of this process.
fn own_peak() -> Bytes {
    // SAFETY: all zeros is a valid `rusage`, and the call writes only to it.
    let used = unsafe {
        let mut used: libc::rusage = mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut used);
        used
    };
    Bytes(used.ru_maxrss as u64 * flavour::MAX_RSS_UNIT)
}

/// Whether such a child has ended, without collecting it. An error if there is no such child.
pub(super) fn has_ended(child: WaitId) -> io::Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    Ok(waitid(child, options)?.is_some())
}

/// Waits for a child, or for one in the group `-pid`.
pub(super) fn collect(pid: libc::pid_t) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`.
    let mut used: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: the call writes only to `status` and `used`.
    while unsafe { libc::wait4(pid, &mut status, 0, &mut used) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let duration = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
    let usage = Usage {
        time: duration(used.ru_utime) + duration(used.ru_stime),
        memory: Some(Bytes(used.ru_maxrss as u64 * flavour::MAX_RSS_UNIT)),
    };
    Ok((ExitStatus::from_raw(status), usage))
}
