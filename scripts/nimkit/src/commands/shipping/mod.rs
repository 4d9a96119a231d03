//! Handing a solution in, and being ready to.

pub(super) mod bundle;
pub(super) mod desktop;
pub(super) mod doctor;
pub(super) mod submit;
