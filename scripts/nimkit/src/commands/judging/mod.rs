//! Judging a solution.

pub(super) mod debug;
pub(super) mod judges;
pub(super) mod run;
pub(super) mod stress;
pub(super) mod template;
pub(super) mod test;
pub(super) mod verify;
