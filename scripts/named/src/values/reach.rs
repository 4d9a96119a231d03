//! How far a table goes, and how far it has come.

/// How far to go.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The largest heap.
    pub last: u64,
    /// The steps that a table may cost: see [`snippets::tables::HeapGame::budget`].
    pub budget: u64,
}

/// How far the work has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The largest heap whose value is known.
    pub heap: u64,
    /// The steps spent.
    pub steps: u64,
}
