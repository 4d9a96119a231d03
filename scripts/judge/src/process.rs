//! One run of a program under limits.

use std::fs;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::spool::Spool;
use crate::{Bytes, Error, Limits, Program, Report, Verdict, excerpt, os};

/// How often a running program is measured. Its end is noticed at once.
pub(crate) const TICK: Duration = Duration::from_millis(10);
/// Starting a program can take a while, so it may always wait this long.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);
/// Stderr is emptied when it grows past this, since only its end is shown.
const STDERR_KEPT: Bytes = Bytes::mb(16);

impl Program {
    /// What it prints when given no input, or the report of a crash or a broken limit.
    pub fn output(&self, limits: Limits) -> Result<Result<Vec<u8>, Report>, Error> {
        let (run, output) = self.run(Stdio::null(), limits)?;
        let Some(mut report) = run.fault() else {
            return Ok(Ok(output.read()?));
        };
        report.show_log("stderr", &run.stderr);
        Ok(Err(report))
    }

    /// Runs to its end or to a limit, and returns what it printed as well.
    pub(crate) fn run(&self, input: Stdio, limits: Limits) -> Result<(Run, Spool), Error> {
        self.run_writing(input, None, limits)
    }

    /// As [`Self::run`], and what it writes to `file` counts as output too.
    pub(crate) fn run_writing(
        &self,
        input: Stdio,
        file: Option<&Path>,
        limits: Limits,
    ) -> Result<(Run, Spool), Error> {
        let output = Spool::new()?;
        let written = || file.and_then(|file| fs::metadata(file).ok());
        let printed = || Ok(output.len()? + written().map_or(0, |file| file.len()));
        let mut process = Process::start(self, [input, output.stdio()?], limits)?;
        while !process.wait(TICK)? {
            let running = process.measure()?;
            if process.is_over_limit(running, printed()?) {
                break;
            }
        }
        Ok((process.finish(printed)?, output))
    }
}

/// What a run used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// CPU time, its children's included.
    pub time: Duration,
    /// Peak resident memory, where the system tells.
    pub memory: Option<Bytes>,
}

impl Usage {
    /// The greater time and the greater memory.
    pub fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
        }
    }
}

/// A running program. Dropping it kills it and all that it started.
pub(crate) struct Process {
    child: os::Child,
    limits: Limits,
    stderr: Spool,
    usage: Usage,
    /// Time spent neither running nor ready to run. Waiting for a busy machine is not in it.
    idle: Duration,
    measured: Instant,
}

impl Process {
    /// Starts `program` with this stdin and stdout.
    pub(crate) fn start(
        program: &Program,
        streams: [Stdio; 2],
        limits: Limits,
    ) -> Result<Self, Error> {
        Self::start_with(program, streams, None, limits)
    }

    /// As [`Self::start`], but stderr goes to `live_stderr` if that is given.
    pub(crate) fn start_with(
        program: &Program,
        [stdin, stdout]: [Stdio; 2],
        live_stderr: Option<Stdio>,
        limits: Limits,
    ) -> Result<Self, Error> {
        let stderr = Spool::new()?;
        let mut command = program.command();
        command
            .stdin(stdin)
            .stdout(stdout)
            .stderr(live_stderr.map_or_else(|| stderr.stdio(), Ok)?);
        #[cfg(windows)]
        program.reserve_stack(limits.stack)?;
        let child =
            os::Child::spawn(command, &limits).map_err(|error| program.cannot_start(error))?;
        Ok(Self {
            child,
            limits,
            stderr,
            usage: Usage::default(),
            idle: Duration::ZERO,
            measured: Instant::now(),
        })
    }

    /// Waits at most `timeout`, and tells whether the program has ended.
    pub(crate) fn wait(&mut self, timeout: Duration) -> Result<bool, Error> {
        let ended = self.child.wait(timeout)?;
        if os::interrupted() {
            Err(Error::Interrupted)
        } else {
            Ok(ended)
        }
    }

    /// Takes note of what the program uses, and tells whether it is running rather than waiting.
    pub(crate) fn measure(&mut self) -> Result<bool, Error> {
        if self.stderr.len()? > STDERR_KEPT.0 {
            self.stderr.clear()?;
        }
        let sample = self.child.sample();
        self.usage = self.usage.max(sample.usage);
        Ok(sample.running)
    }

    /// The CPU time that was last measured.
    pub(crate) fn cpu_time(&self) -> Duration {
        self.usage.time
    }

    /// Counts the time since the last call as idle unless `excused`, then checks every limit.
    pub(crate) fn is_over_limit(&mut self, excused: bool, printed: u64) -> bool {
        let last = std::mem::replace(&mut self.measured, Instant::now());
        if !excused {
            // A long gap means that the judge was suspended, not that the program waited.
            self.idle += (self.measured - last).min(10 * TICK);
        }
        self.excess(printed).is_some()
    }

    /// Ends the program if it has not ended by itself. `printed` then gives the size of its output.
    pub(crate) fn finish(
        mut self,
        printed: impl FnOnce() -> std::io::Result<u64>,
    ) -> Result<Run, Error> {
        let (status, usage) = self.child.finish()?;
        self.usage = self.usage.max(usage);
        let excess = self.excess(printed()?);
        let stderr = self.stderr.tail(excerpt::ENOUGH)?;
        Ok(Run {
            status,
            usage: self.usage,
            excess,
            waited_too_long: self.has_waited_too_long(),
            stderr,
        })
    }

    fn has_waited_too_long(&self) -> bool {
        self.idle > self.limits.time.0.max(LEAST_PATIENCE)
    }

    fn excess(&self, printed: u64) -> Option<Report> {
        let Limits {
            time,
            memory,
            output,
            ..
        } = self.limits;
        let (verdict, reason) = if self.usage.memory > Some(memory) {
            (
                Verdict::MemoryLimit,
                format!("used more than {memory} of memory"),
            )
        } else if printed > output.0 {
            (Verdict::OutputLimit, format!("printed more than {output}"))
        } else if self.usage.time > time.0 {
            (Verdict::TimeLimit, format!("ran for more than {time}"))
        } else if self.has_waited_too_long() {
            (
                Verdict::TimeLimit,
                format!("slept or waited for more than {time}"),
            )
        } else {
            return None;
        };
        Some(Report::new(verdict, reason))
    }
}

/// A run that is over.
pub(crate) struct Run {
    pub(crate) status: ExitStatus,
    pub(crate) usage: Usage,
    /// The limit that it broke.
    pub(crate) excess: Option<Report>,
    /// Whether it was stopped for doing nothing.
    pub(crate) waited_too_long: bool,
    /// The end of its stderr.
    pub(crate) stderr: Vec<u8>,
}

impl Run {
    /// The broken limit or the crash, if there was one.
    pub(crate) fn fault(&self) -> Option<Report> {
        let crash = || Report::new(Verdict::RuntimeError, self.ending());
        self.excess
            .clone()
            .or_else(|| (!self.status.success()).then(crash))
    }

    /// How it ended, in words.
    pub(crate) fn ending(&self) -> String {
        match (&self.excess, os::crash(self.status)) {
            (Some(excess), _) => excess.reason.clone(),
            (None, Some(crash)) => format!("was ended by {crash}"),
            (None, None) => format!(
                "exited with code {}",
                self.status.code().unwrap_or_default()
            ),
        }
    }
}
