//! Ctrl-C and its kin end the judge only after its programs and files are gone.

use std::sync::Once;
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst};

use super::signals;

static GUARDS: AtomicUsize = AtomicUsize::new(0);
static PENDING: AtomicI32 = AtomicI32::new(0);

/// Whether a signal is waiting for the runs to end.
pub(crate) fn interrupted() -> bool {
    PENDING.load(SeqCst) != 0
}

/// Takes note of a signal, and tells whether a guard holds it back.
pub(super) fn holds_back(signal: i32) -> bool {
    PENDING.store(signal, SeqCst);
    GUARDS.load(SeqCst) > 0
}

/// While any of these exists, a signal that would end the process is held back.
#[derive(Debug)]
pub struct Guard(());

impl Guard {
    /// Starts to hold signals back.
    pub fn begin() -> Self {
        static CATCH: Once = Once::new();
        CATCH.call_once(signals::catch);
        GUARDS.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if GUARDS.fetch_sub(1, SeqCst) == 1 && interrupted() {
            signals::die_of(PENDING.load(SeqCst));
        }
    }
}
