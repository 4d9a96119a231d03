//! How a visit of the moves is stopped.

use std::ops::ControlFlow;

/// What a visitor says after each move: `Continue(())` for the next, or `Break(())` to stop.
pub type Flow = ControlFlow<()>;

/// Stops a visit of the moves if `is_done`, and else goes on to the next move.
pub fn stop_if(is_done: bool) -> Flow {
    if is_done {
        Flow::Break(())
    } else {
        Flow::Continue(())
    }
}
