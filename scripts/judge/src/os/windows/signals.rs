//! Ctrl-C, Ctrl-Break, and the closing of the console's window.

use std::{process, thread};

use windows_sys::Win32::Foundation::{FALSE, STATUS_CONTROL_C_EXIT, TRUE};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use super::guard;

pub(super) fn catch() {
    // SAFETY: the handler may run at any time, since Windows gives it a thread of its own.
    unsafe { SetConsoleCtrlHandler(Some(on_event), TRUE) };
}

extern "system" fn on_event(_: u32) -> BOOL {
    // Returning lets Windows end the process, so that is left to the last guard.
    while guard::holds_back(STATUS_CONTROL_C_EXIT) {
        thread::park();
    }
    FALSE
}

/// Exits as a process does that has no handler.
pub(super) fn die_of(status: i32) {
    process::exit(status);
}
