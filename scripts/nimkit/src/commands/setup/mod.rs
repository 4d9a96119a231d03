//! Setting up.

pub(super) mod completions;
pub(super) mod init;
