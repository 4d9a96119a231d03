//! Setting up.

pub(super) mod completions;
pub(super) mod init;
mod release;
pub(super) mod upgrade;
