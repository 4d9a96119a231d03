//! Handing a solution in.

pub(super) mod bundle;
pub(super) mod submit;
