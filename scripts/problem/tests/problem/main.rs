//! Problems, workspaces and judges, through the public interface.

mod finding;
mod judges;
mod manifests;
mod templates;

use std::fs;

use problem::Workspace;
use tempfile::TempDir;

/// A workspace with these problems, each given as its id and the lines of its settings.
fn workspace_with(problems: &[(&str, &str)]) -> (TempDir, Workspace) {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("Cargo.toml"), "[workspace]\n").unwrap();
    for (id, settings) in problems {
        let dir = root.path().join("problems").join(id);
        fs::create_dir_all(&dir).unwrap();
        let manifest =
            format!("[package]\nname = \"{id}\"\n[package.metadata.problem]\n{settings}\n");
        fs::write(dir.join("Cargo.toml"), manifest).unwrap();
    }
    let workspace = Workspace::around(root.path()).unwrap();
    (root, workspace)
}
