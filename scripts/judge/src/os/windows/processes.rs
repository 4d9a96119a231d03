//! The system's table of processes, which alone tells a thread that waits from one that is ready.

use std::time::Duration;

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION as Process, SYSTEM_THREAD_INFORMATION as Thread,
};

use crate::os::Sample;
use crate::{Bytes, Usage};

/// The states Ready, Running, Standby, Transition and DeferredReady.
const ABLE_TO_RUN: [u32; 5] = [1, 2, 3, 6, 7];

/// The two kinds of entry, which hold only integers and raw pointers.
trait Entry {}
impl Entry for Process {}
impl Entry for Thread {}

/// Room for the table, in which each process is followed by its threads. Its start is aligned.
#[derive(Default)]
pub(super) struct ProcessTable(Vec<u64>);

impl ProcessTable {
    /// Adds up the processes with these ids.
    pub(super) fn sample(&mut self, ids: &[usize]) -> Sample {
        let (mut time, mut resident, mut peak, mut running) = (Duration::ZERO, 0, 0, false);
        let mut next = self.fill().then_some(0);
        while let Some(start) = next {
            let process: Process = self.entry_at(start);
            next = (process.NextEntryOffset > 0).then(|| start + process.NextEntryOffset as usize);
            if !ids.contains(&process.UniqueProcessId.addr()) {
                continue;
            }
            time += cpu_time(&process);
            resident += process.WorkingSetSize;
            peak = peak.max(process.PeakWorkingSetSize);
            let threads = (start + size_of::<Process>()..).step_by(size_of::<Thread>());
            running |= (threads.take(process.NumberOfThreads as usize))
                .any(|at| ABLE_TO_RUN.contains(&self.entry_at::<Thread>(at).ThreadState));
        }
        let memory = Some(Bytes(resident.max(peak) as u64));
        let usage = Usage { time, memory };
        Sample { usage, running }
    }

    fn entry_at<T: Entry>(&self, offset: usize) -> T {
        assert!(offset + size_of::<T>() <= size_of_val(&*self.0));
        // SAFETY: the bytes are within the table, and any bytes make an entry.
        unsafe { (self.0.as_ptr().byte_add(offset).cast::<T>()).read_unaligned() }
    }

    /// Whether the system has written the table.
    fn fill(&mut self) -> bool {
        loop {
            let (size, mut needed) = (size_of_val(&*self.0) as u32, 0);
            let table = self.0.as_mut_ptr().cast();
            // SAFETY: the call writes at most `size` bytes to the table.
            let status = unsafe {
                NtQuerySystemInformation(SystemProcessInformation, table, size, &mut needed)
            };
            if status != STATUS_INFO_LENGTH_MISMATCH {
                return status >= 0;
            }
            // With room to spare, since processes start all the time.
            let words = (needed.max(size) as usize + (64 << 10)) / size_of::<u64>();
            self.0.resize(words, 0);
        }
    }
}

/// `UserTime` and `KernelTime`, in units of 100 ns, end a part that the SDK's header leaves unnamed.
fn cpu_time(process: &Process) -> Duration {
    let (times, _) = process.Reserved1[32..].as_chunks();
    let units: u64 = times.iter().copied().map(u64::from_ne_bytes).sum();
    Duration::from_nanos(units * 100)
}
