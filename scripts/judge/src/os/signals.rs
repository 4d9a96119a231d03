//! The signals that ask a Unix process to end.

use super::guard;

pub(super) fn catch() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
        let handler = on_signal as extern "C" fn(libc::c_int) as libc::sighandler_t;
        // SAFETY: the handler uses only atomics and async-signal-safe calls.
        unsafe {
            // What the caller ignores, as `nohup` does, stays ignored.
            if libc::signal(signal, handler) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

extern "C" fn on_signal(signal: libc::c_int) {
    if !guard::holds_back(signal) {
        die_of(signal);
    }
}

/// Dying of the signal itself, not exiting, is what makes a calling shell stop its loop.
pub(super) fn die_of(signal: libc::c_int) {
    // SAFETY: both calls are async-signal-safe and touch no memory.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}
