//! Handing a solution in, and being ready to.

pub(super) mod bundle;
mod desktop;
pub(super) mod doctor;
pub(super) mod submit;
