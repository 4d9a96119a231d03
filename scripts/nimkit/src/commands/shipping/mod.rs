//! Handing a solution in.

pub(super) mod bundle;
