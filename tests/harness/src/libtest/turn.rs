//! How many problems this `cargo test` has come to. Cargo does not say, so they sign a list.

use std::{env, fs};

/// Signs the list of the cargo that started this test, and gives the place of `id` on it, from 1.
pub(super) fn take(id: &str) -> usize {
    let sign = || {
        let (cargo, file) = (
            parent()?.to_string(),
            env::current_exe().ok()?.with_file_name("samples.turns"),
        );
        let list = fs::read_to_string(&file).unwrap_or_default();
        let mut lines = Vec::from_iter(list.lines());
        // Cargo goes through the packages in order, so a step back is a new run with an old number.
        if lines.first() != Some(&&*cargo) || lines.last() >= Some(&id) {
            lines = vec![&cargo];
        }
        lines.push(id);
        fs::write(&file, lines.join("\n")).ok()?;
        Some(lines.len() - 1)
    };
    sign().unwrap_or(1)
}

#[cfg(unix)]
fn parent() -> Option<u32> {
    Some(std::os::unix::process::parent_id())
}

/// The standard library cannot tell here, so every problem is reported in full.
#[cfg(not(unix))]
fn parent() -> Option<u32> {
    None
}
