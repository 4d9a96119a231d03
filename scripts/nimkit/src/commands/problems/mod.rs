//! Getting and practising problems.

mod arrival;
pub(super) mod import;
pub(super) mod listen;
pub(super) mod new;
