//! What the standard library alone can do: start a program, time it and kill it.

use std::io;
use std::process::{self, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::{Sample, poll_until};
use crate::{Limits, Usage};

/// Ctrl-C reaches every process on the console, so the judge has nothing to pass on.
#[derive(Debug)]
pub struct Guard(());

impl Guard {
    /// Does nothing on this system.
    pub fn begin() -> Self {
        Self(())
    }
}

pub(crate) fn interrupted() -> bool {
    false
}

pub(crate) struct Child {
    child: process::Child,
    started: Instant,
}

impl Child {
    pub(crate) fn spawn(mut command: Command, _: &Limits) -> io::Result<Self> {
        Ok(Self {
            child: command.spawn()?,
            started: Instant::now(),
        })
    }

    pub(crate) fn wait(&mut self, timeout: Duration) -> io::Result<bool> {
        poll_until(timeout, || Ok(self.child.try_wait()?.is_some()))
    }

    pub(crate) fn sample(&self) -> Sample {
        Sample {
            usage: Usage {
                time: self.started.elapsed(),
                memory: None,
            },
            running: true,
        }
    }

    pub(crate) fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let usage = self.sample().usage;
        _ = self.child.kill();
        Ok((self.child.wait()?, usage))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        _ = self.finish();
    }
}
