//! The parts of notation that games share.

pub(super) mod cells;
pub(super) mod changes;
pub(super) mod edges;
pub mod heap_moves;
pub(super) mod heaps;
pub(super) mod on_heaps;
pub(super) mod squares;
pub(super) mod text;
