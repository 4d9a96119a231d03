//! Ctrl-C and its kin end the judge only after its programs and files are gone.

use std::sync::Once;
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst};

static GUARDS: AtomicUsize = AtomicUsize::new(0);
static PENDING: AtomicI32 = AtomicI32::new(0);

/// Whether a signal is waiting for the runs to end.
pub(crate) fn interrupted() -> bool {
    PENDING.load(SeqCst) != 0
}

/// While any of these exists, a signal that would end the process is held back.
#[derive(Debug)]
pub struct Guard(());

impl Guard {
    /// Starts to hold signals back.
    pub fn begin() -> Self {
        static INSTALL: Once = Once::new();
        INSTALL.call_once(|| {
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
        });
        GUARDS.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if GUARDS.fetch_sub(1, SeqCst) == 1 && interrupted() {
            die_of(PENDING.load(SeqCst));
        }
    }
}

extern "C" fn on_signal(signal: libc::c_int) {
    PENDING.store(signal, SeqCst);
    if GUARDS.load(SeqCst) == 0 {
        die_of(signal);
    }
}

/// Dying of the signal itself, not exiting, is what makes a calling shell stop its loop.
fn die_of(signal: libc::c_int) {
    // SAFETY: both calls are async-signal-safe and touch no memory.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}
