//! Fast tables of Grundy values for games on one heap.
