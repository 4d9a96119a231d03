//! The progress bar of `nimkit table` and `nimkit period`.

use std::time::{Duration, Instant};

use lab::values::{Progress, Reach};

use crate::terminal;

/// Shorter work shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// A bar that is full at the last heap or at the end of the budget, whichever comes first.
pub(super) fn reporter(reach: Reach) -> impl FnMut(Progress) {
    let (started, mut bar) = (Instant::now(), None);
    move |Progress { heap, steps }| {
        if started.elapsed() < PATIENCE {
            return;
        }
        let percent = |part: u64, whole: u64| part.saturating_mul(100) / whole.max(1);
        let bar = bar.get_or_insert_with(|| terminal::progress(Some(100)));
        bar.set_position(percent(heap, reach.last).max(percent(steps, reach.budget)));
        bar.set_message(format!("heap {heap}"));
    }
}
