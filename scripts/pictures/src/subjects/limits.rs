//! How much a picture may show.

use std::time::Duration;

/// The most positions in one picture.
pub(super) const MOST_POSITIONS: u64 = 5_000_000;

/// Each search has a budget, but a picture may need thousands of them.
pub(super) const PATIENCE: Duration = Duration::from_secs(20);

/// The largest heap at which the branches can still be told apart.
pub(super) const LARGEST_TREE_HEAP: u64 = 63;

/// Each stone can bring two breakpoints, and more than these would run together.
pub(super) const MOST_STONES: u64 = 300;
