//! Setting up.

pub(super) mod completions;
pub(super) mod init;
pub(super) mod release;
pub(super) mod upgrade;
