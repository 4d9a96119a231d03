//! Job objects: sets of processes that no descendant can leave.
//!
//! Windows kills a job's processes when its last handle closes, so they end however the judge does.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetCurrentProcess,
};
use windows_sys::core::BOOL;

use crate::os::poll_until;

// The documented `ResumeThread` needs the handle of a thread, which `Command` does not hand out.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// How many processes of one job are sampled. All of them count towards its CPU time.
const MOST_SAMPLED: usize = 256;
/// How long killed processes get to let go of their files.
const DYING: Duration = Duration::from_secs(5);

pub(super) struct Job(OwnedHandle);

impl Job {
    pub(super) fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and nothing else owns the new handle.
        let handle =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = Self(handle.try_into().map_err(|_| io::Error::last_os_error())?);
        // Otherwise a crash would wait for a click on a dialog box.
        job.set_flags(JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION)?;
        Ok(job)
    }

    /// Starts a program, which is in this job before its first instruction runs.
    pub(super) fn start(&self, mut command: Command) -> io::Result<Child> {
        // In a group of its own it does not get our Ctrl-C, and so does not seem to crash of it.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        let mut child = spawn_in_our_own_job(&mut command)?;
        let resume = |()| {
            // SAFETY: the handle is open while `child` exists.
            match unsafe { NtResumeProcess(child.as_raw_handle()) } {
                0.. => Ok(()),
                status => Err(io::Error::other(format!("status {status:#010X}"))),
            }
        };
        let started = self.add(child.as_raw_handle()).and_then(resume);
        started.inspect_err(|_| _ = child.kill())?;
        Ok(child)
    }

    /// Kills every process, and waits until they are gone.
    pub(super) fn end(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        succeeded(unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) })?;
        poll_until(DYING, || Ok(self.account().ActiveProcesses == 0)).map(drop)
    }

    /// What all its processes have used, the dead ones too.
    pub(super) fn cpu_time(&self) -> Duration {
        let account = self.account();
        Duration::from_nanos((account.TotalUserTime + account.TotalKernelTime) as u64 * 100)
    }

    pub(super) fn process_ids(&self) -> Vec<usize> {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; MOST_SAMPLED],
        }
        let mut list = List {
            assigned: 0,
            listed: 0,
            ids: [0; _],
        };
        // SAFETY: a `List` is all integers.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        list.ids.into_iter().take(list.listed as usize).collect()
    }

    fn account(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: an account is all integers.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut account) };
        account
    }

    /// Fills in as much of `answer` as fits.
    ///
    /// # Safety
    ///
    /// Any bytes must make a valid `T`.
    unsafe fn query<T>(&self, question: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (job, size) = (self.0.as_raw_handle(), size_of::<T>() as u32);
        let answer = ptr::from_mut(answer).cast();
        // SAFETY: the handle is open, and the call writes at most `size` bytes.
        unsafe { QueryInformationJobObject(job, question, answer, size, ptr::null_mut()) };
    }

    fn add(&self, process: HANDLE) -> io::Result<()> {
        // SAFETY: the call touches no memory.
        succeeded(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process) })
    }

    fn set_flags(&self, flags: JOB_OBJECT_LIMIT) -> io::Result<()> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = flags | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (job, size) = (self.0.as_raw_handle(), size_of_val(&limits) as u32);
        let limits = (&raw const limits).cast();
        // SAFETY: the handle is open, and the call reads `size` bytes.
        succeeded(unsafe {
            SetInformationJobObject(job, JobObjectExtendedLimitInformation, limits, size)
        })
    }
}

/// A judge that was killed before it put a new process in its job would leave that one suspended
/// for ever. So the judge is in a job itself, into which the process is born.
///
/// At other times its children are born outside, since an editor or a browser must outlive it.
fn spawn_in_our_own_job(command: &mut Command) -> io::Result<Child> {
    static OURS: Mutex<Option<Job>> = Mutex::new(None);

    let mut ours = OURS.lock().unwrap_or_else(PoisonError::into_inner);
    let ours = match &mut *ours {
        Some(job) => job,
        unmade => {
            let job = Job::new()?;
            // SAFETY: the call touches no memory.
            job.add(unsafe { GetCurrentProcess() })?;
            unmade.insert(job)
        }
    };
    ours.set_flags(0)?;
    let child = command.spawn();
    ours.set_flags(JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK)?;
    child
}

fn succeeded(result: BOOL) -> io::Result<()> {
    match result {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
