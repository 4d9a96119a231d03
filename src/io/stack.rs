//! Room for deep recursion.

use std::{panic, thread};

/// Runs `work` on a stack of 256 MB. Only the part that it reaches costs memory.
///
/// ```
/// fn depth(n: u64) -> u64 {
///     if n == 0 { 0 } else { 1 + depth(n - 1) }
/// }
/// assert_eq!(snippets::io::with_big_stack(|| depth(1_000_000)), 1_000_000);
/// ```
pub fn with_big_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    with_stack(256 << 20, work)
}

/// Runs `work` on a stack of `bytes`, in a thread of its own. A panic passes on to the caller.
///
/// Where the judge limits address space and refuses that size, it is halved until it is granted.
///
/// # Panics
///
/// If no thread can be started at all.
pub fn with_stack<T: Send>(mut bytes: usize, work: impl FnOnce() -> T + Send) -> T {
    // A refused thread drops its closure, so the closure only borrows the work.
    let mut work = Some(work);
    loop {
        let run = || work.take().map(|work| work());
        let builder = thread::Builder::new().name("main".into()).stack_size(bytes);
        match thread::scope(|scope| builder.spawn_scoped(scope, run).map(|thread| thread.join())) {
            Ok(Ok(result)) => return result.expect("the work runs once"),
            Ok(Err(payload)) => panic::resume_unwind(payload),
            Err(_) if bytes > 1 << 20 => bytes /= 2,
            Err(error) => panic!("cannot start a thread for a big stack: {error}"),
        }
    }
}
