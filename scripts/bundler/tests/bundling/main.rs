//! The bundler's tests. Most build a package with cargo and as a bundle, and compare what they print.

mod arms;
mod crates;
mod editions;
mod errors;
mod generated;
mod itertools;
mod output;
mod package;
mod programs;
mod proof;
mod versions;

/// Whether the tests that take minutes run in full.
fn is_full_sweep() -> bool {
    std::env::var_os("NIMKIT_FULL_SWEEP").is_some()
}
