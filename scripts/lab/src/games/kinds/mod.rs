//! The games: each file has the names, the rules and the notation of one, or of one family.

mod nim;
mod tabled;

pub use tabled::TableRules;

/// In the order of `nimkit solve --help`.
pub(super) const ENTRIES: &[&[super::Entry]] = &[nim::ENTRIES, tabled::ENTRIES];
