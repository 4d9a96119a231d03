//! The prover on whole `rules.rs` files. Each is both compiled here, to print its table, and read as text.

// The games are written as users write them.
#![allow(
    clippy::all,
    clippy::semicolon_if_nothing_returned,
    dead_code,
    unused_imports
)]

#[macro_use]
mod harness;

mod beyond;
mod classics;
mod exceptions;
mod learned;
mod styles;
