//! The lessons in docs/lessons: their form, their Korean twins, and the numbers that they state.
//!
//! Their Rust is run as doctests of this crate, and their commands in scripts/nimkit/tests/cli/lessons.rs.

mod arithmetic;
mod brute;
mod figures;
mod form;
mod markdown;
mod statements;
