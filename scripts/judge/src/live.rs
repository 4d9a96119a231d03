//! A run whose input and output flow while it runs, as at a terminal.

use std::io::{self, Read, Write};
use std::process::Stdio;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use crate::process::{Process, TICK};
use crate::{Error, Limits, Program, Report};

impl Program {
    /// Feeds it `input` piece by piece, and hands its output to `on_output` as it comes.
    ///
    /// Its stderr is ours, and waiting for input is not held against it. The output is not judged.
    pub fn run_live(
        &self,
        limits: Limits,
        input: impl Iterator<Item = Vec<u8>> + Send + 'static,
        mut on_output: impl FnMut(&[u8]) + Send + 'static,
    ) -> Result<Report, Error> {
        let ((stdin, mut to_program), (mut from_program, stdout)) = (io::pipe()?, io::pipe()?);
        let streams = [stdin.into(), stdout.into()];
        let mut process = Process::start_with(self, streams, Some(Stdio::inherit()), limits)?;
        // Not joined, since it may wait for the keyboard for ever.
        let feeder = thread::spawn(move || {
            input
                .into_iter()
                .try_for_each(|piece| to_program.write_all(&piece))
        });
        let (printed, passed_on) = <(Arc<AtomicU64>, Arc<AtomicU64>)>::default();
        let (relaying, relay_ended) = mpsc::channel::<()>();
        thread::spawn({
            let (printed, passed_on) = (Arc::clone(&printed), Arc::clone(&passed_on));
            move || {
                let mut buffer = vec![0; 1 << 16];
                while let Ok(count @ 1..) = from_program.read(&mut buffer) {
                    printed.fetch_add(count as u64, Relaxed);
                    on_output(&buffer[..count]);
                    passed_on.fetch_add(count as u64, Relaxed);
                }
                drop((on_output, relaying));
            }
        });
        // A pager that is slow to take the output is not the program's fault.
        let reader_lags = || passed_on.load(Relaxed) < printed.load(Relaxed);
        while !process.wait(TICK)? {
            let excused = process.measure()? || !feeder.is_finished() || reader_lags();
            if process.is_over_limit(excused, printed.load(Relaxed)) {
                break;
            }
        }
        let run = process.finish(|| Ok(printed.load(Relaxed)))?;
        // A stray process may hold the pipe open, so only output that is on its way is waited for.
        let timed_out = Err(mpsc::RecvTimeoutError::Timeout);
        while relay_ended.recv_timeout(Duration::from_secs(1)) == timed_out && reader_lags() {}
        let mut report = run.fault().unwrap_or_else(Report::accepted);
        report.usage = run.usage;
        Ok(report)
    }
}
