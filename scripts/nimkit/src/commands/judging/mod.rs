//! Judging a solution.

pub(super) mod judges;
