//! Games on heaps and their tables, against the rules and against published figures.

mod naive;
mod paths;
mod periods;
mod quotient;
mod small;
mod strategy;

/// Whether to run the exhaustive tests in full, and not just a seeded part of them.
fn is_full_sweep() -> bool {
    std::env::var_os("NIMKIT_FULL_SWEEP").is_some()
}
