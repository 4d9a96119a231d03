//! Makes each sample of a problem one test under `cargo test`.

mod cargo;
mod libtest;
mod samples;

use std::path::Path;
use std::process::ExitCode;

use libtest::Test;

/// Runs the samples of the problem in `dir` on the executable `solution`, as libtest would.
pub fn run(dir: &str, solution: &str) -> ExitCode {
    let dir = Path::new(dir);
    let id = dir.file_name().unwrap_or_default().display().to_string();
    let tests = samples::tests(dir, Path::new(solution)).unwrap_or_else(|error| {
        let failure = libtest::Failure::from(error);
        vec![Test::new(format!("{id}::settings"), move || {
            Err(failure.clone())
        })]
    });
    libtest::main(&id, tests)
}
