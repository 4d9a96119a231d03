//! A child in a job object of its own, so that all of it can be measured and killed at once.

mod job;
mod processes;
mod stack;

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{self, Command, ExitStatus};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{self as status, WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::WaitForSingleObject;

use job::Job;
use processes::ProcessTable;
pub(crate) use stack::reserve_stack;

use super::{Guard, Sample};
use crate::{Bytes, Limits, Usage};

/// Windows charges each tick of its clock, whole, to the thread that it finds running.
pub(crate) const CPU_TIME_STEP: Duration = Duration::from_micros(15_625);
/// A program whose CPU time grew this recently counts as running, whatever a sample catches it at.
const LATELY: Duration = Duration::from_millis(200);

pub(crate) struct Child {
    process: process::Child,
    job: Job,
    table: ProcessTable,
    /// The CPU time that was last seen, and when it had last grown.
    progress: (Duration, Instant),
    _guard: Guard,
}

impl Child {
    /// The limits are all kept by watching. For the stack, see [`reserve_stack`].
    pub(crate) fn spawn(command: Command, _: &Limits) -> io::Result<Self> {
        let _guard = Guard::begin();
        let job = Job::new()?;
        Ok(Self {
            process: job.start(command)?,
            job,
            table: ProcessTable::default(),
            progress: (Duration::ZERO, Instant::now()),
            _guard,
        })
    }

    /// Waits at most `timeout`, and tells whether the child has ended.
    pub(crate) fn wait(&mut self, timeout: Duration) -> io::Result<bool> {
        let millis = timeout.as_millis() as u32;
        // SAFETY: the handle is open while `process` exists.
        match unsafe { WaitForSingleObject(self.process.as_raw_handle(), millis) } {
            WAIT_OBJECT_0 => Ok(true),
            WAIT_TIMEOUT => Ok(false),
            _ => Err(io::Error::last_os_error()),
        }
    }

    pub(crate) fn sample(&mut self) -> Sample {
        let mut sample = self.table.sample(&self.job.process_ids());
        // Only the job knows of the processes that have ended.
        sample.usage.time = sample.usage.time.max(self.job.cpu_time());
        if sample.usage.time > self.progress.0 {
            self.progress = (sample.usage.time, Instant::now());
        }
        sample.running |= self.progress.1.elapsed() < LATELY;
        sample
    }

    /// Kills whatever is left of the child and its descendants.
    pub(crate) fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let memory = self.peak_memory();
        self.job.end()?;
        let (status, time) = (self.process.wait()?, self.job.cpu_time());
        Ok((status, Usage { time, memory }))
    }

    /// The job has a peak too, but it counts memory that was asked for and never touched.
    fn peak_memory(&self) -> Option<Bytes> {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: the handle is open, and the call writes at most `size` bytes.
        unsafe { K32GetProcessMemoryInfo(self.process.as_raw_handle(), &mut counters, size) };
        let peak = counters.PeakWorkingSetSize as u64;
        (peak > 0).then_some(Bytes(peak))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        _ = self.finish();
    }
}

/// What crashed a program, if anything did. Windows gives that as the exit code.
pub(crate) fn crash(ending: ExitStatus) -> Option<String> {
    const ERRORS: std::ops::Range<i32> = 0xC000_0000_u32 as i32..0xD000_0000_u32 as i32;

    let code = ending.code().filter(|code| ERRORS.contains(code))?;
    let name = match code {
        status::STATUS_ACCESS_VIOLATION => "an access violation",
        status::STATUS_STACK_OVERFLOW => "a stack overflow",
        status::STATUS_STACK_BUFFER_OVERRUN => "an abort",
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => "a division by zero",
        status::STATUS_ILLEGAL_INSTRUCTION => "an illegal instruction",
        status::STATUS_DLL_NOT_FOUND => "the lack of a DLL",
        _ => "an exception",
    };
    Some(format!("{name} ({code:#010X})"))
}
