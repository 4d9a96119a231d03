//! What Linux adds to Unix: `/proc`, process descriptors, and adopting orphans.

use std::fs::{self, File};
use std::io;
use std::process::Command;
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self, Pid, PidfdFlags, Signal, WaitId};

use super::{Sample, own_prefix, unix};
use crate::{Bytes, TempFolder, Usage};

pub(super) const MAX_RSS_UNIT: u64 = 1024;

/// The variable by which a run's descendants are known, even those that leave its process group.
const MARK: &str = "NIMKIT_RUN";

/// A shell command that kills each process whose [`MARK`] starts with `$2`.
pub(super) const KILL_STRAYS: &str =
    r#"kill -s KILL $(grep -lzs "^NIMKIT_RUN=$2" /proc/[0-9]*/environ | cut -d/ -f3)"#;

/// A file in memory, which is several times cheaper to make than one on a disk.
pub(crate) fn unnamed_file() -> io::Result<File> {
    match memfd_create("nimkit", MemfdFlags::CLOEXEC) {
        Ok(file) => Ok(file.into()),
        Err(_) => File::create_new(TempFolder::new()?.path().join("unnamed")),
    }
}

/// The descendants of one run.
pub(super) struct Descendants {
    mark: String,
}

impl Descendants {
    pub(super) fn track(command: &mut Command) -> Self {
        static PREPARE: Once = Once::new();
        static RUNS: AtomicU64 = AtomicU64::new(0);
        PREPARE.call_once(|| {
            _ = process::set_child_subreaper(Some(process::getpid()));
            // Large blocks must go back to the system when freed, or they would count towards the
            // peak memory of every later child.
            // SAFETY: the call only sets an option of the allocator.
            #[cfg(target_env = "gnu")]
            unsafe {
                libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10)
            };
        });
        let run = format!("{}{}", own_prefix(), RUNS.fetch_add(1, Relaxed));
        command.env(MARK, &run);
        Self {
            mark: format!("{MARK}={run}"),
        }
    }

    /// Kills the orphans of this run that we have adopted, and then theirs.
    pub(super) fn kill_strays(&self) {
        let has_children = || unix::has_ended(WaitId::All).is_ok();
        while has_children() {
            let mut strays = children(process::getpid());
            strays.retain(|&pid| self.includes(pid));
            if strays.is_empty() {
                break;
            }
            for pid in strays {
                _ = process::kill_process(pid, Signal::KILL);
                _ = unix::collect(pid.as_raw_pid());
            }
        }
    }

    fn includes(&self, pid: Pid) -> bool {
        let variables = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
        variables
            .split(|&byte| byte == 0)
            .any(|variable| variable == self.mark.as_bytes())
    }
}

/// Gives freed memory back to the system. Each fork copies it, and is slower for it.
pub(super) fn release_memory() {
    // SAFETY: the call touches only memory that is free.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::malloc_trim(0)
    };
}

pub(super) fn die_with_parent() {
    _ = process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// Sleeps until the child ends, for at most `timeout`. False if the kernel is too old for that.
pub(super) fn sleep_until_exit(pid: Pid, timeout: Duration) -> bool {
    let Ok(child) = process::pidfd_open(pid, PidfdFlags::empty()) else {
        return false;
    };
    let timeout = timeout.try_into().ok();
    _ = poll(&mut [PollFd::new(&child, PollFlags::IN)], timeout.as_ref());
    true
}

/// Adds up a process and its descendants.
pub(super) fn sample(root: Pid) -> Sample {
    // Indices into `Stat`, as in proc(5) less 3.
    const CPU_TICKS: std::ops::RangeInclusive<usize> = 11..=14;
    const RESIDENT_PAGES: usize = 21;

    let (mut ticks, mut pages, mut running) = (0, 0, false);
    let mut pending = vec![root];
    while let Some(pid) = pending.pop() {
        let stat = Stat::read(&format!("/proc/{pid}"));
        ticks += CPU_TICKS.map(|field| stat.number(field)).sum::<u64>();
        pages += stat.number(RESIDENT_PAGES);
        running |= threads(pid).any(|thread| Stat::read(&thread).is_running());
        pending.extend(children(pid));
    }
    let time = Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
    Sample {
        usage: Usage {
            time,
            memory: Some(Bytes(pages * page_size() as u64)),
        },
        running,
    }
}

/// The fields of a `stat` file after the program's name. Empty if the process is gone.
struct Stat(Vec<String>);

impl Stat {
    fn read(folder: &str) -> Self {
        let line = fs::read(format!("{folder}/stat")).unwrap_or_default();
        let line = String::from_utf8_lossy(&line);
        let (_, fields) = line.rsplit_once(')').unwrap_or_default();
        Self(fields.split_whitespace().map(str::to_owned).collect())
    }

    fn number(&self, field: usize) -> u64 {
        self.0
            .get(field)
            .and_then(|text| text.parse().ok())
            .unwrap_or(0)
    }

    /// Waiting for the disk is the machine's doing, so it counts as running.
    fn is_running(&self) -> bool {
        self.0
            .first()
            .is_some_and(|state| state == "R" || state == "D")
    }
}

/// The `/proc` folder of each thread.
fn threads(pid: Pid) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten();
    entries.map(|entry| entry.path().to_string_lossy().into_owned())
}

fn children(parent: Pid) -> Vec<Pid> {
    const PARENT: usize = 1;

    let parse = |text: &str| Pid::from_raw(text.parse().ok()?);
    if fs::exists("/proc/thread-self/children").unwrap_or(false) {
        let lists = threads(parent).flat_map(|thread| fs::read_to_string(thread + "/children"));
        return lists
            .collect::<String>()
            .split_whitespace()
            .filter_map(parse)
            .collect();
    }
    // This kernel keeps no such lists, so every process is asked for its parent.
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| parse(entry.file_name().to_str()?))
        .filter(|pid| {
            Stat::read(&format!("/proc/{pid}")).number(PARENT) == parent.as_raw_pid() as u64
        })
        .collect()
}
