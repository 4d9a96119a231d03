//! The `samples` test of every problem.

fn main() -> std::process::ExitCode {
    let solution = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
    harness::run(env!("CARGO_MANIFEST_DIR"), solution)
}
