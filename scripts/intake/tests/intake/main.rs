//! Getting problems into a scratch workspace.

mod archiving;
mod contests;
mod drafts;
mod importing;
mod listening;
mod packages;

use std::fs;

use problem::{Problem, Workspace};
use tempfile::TempDir;

/// A workspace that is removed when dropped.
struct Scratch {
    dir: TempDir,
    workspace: Workspace,
}

impl Scratch {
    fn new() -> Self {
        let dir = TempDir::with_prefix("nimkit 연습 ").unwrap();
        fs::create_dir(dir.path().join("problems")).unwrap();
        fs::write(dir.path().join("Cargo.toml"), "").unwrap();
        let workspace = Workspace::around(dir.path()).unwrap();
        Self { dir, workspace }
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.dir.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.dir.path().join(path)).unwrap()
    }

    /// All that is in a folder, hidden or not.
    fn entries(&self, path: &str) -> Vec<String> {
        let entries = fs::read_dir(self.dir.path().join(path)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

/// Each case as `NAME: INPUT => ANSWER`.
fn cases(problem: &Problem) -> Vec<String> {
    let read = |path| fs::read_to_string(path).unwrap();
    let show = |case: judge::Case| {
        let answer = case.answer.map(read).unwrap_or_default();
        format!("{}: {} => {answer}", case.name, read(case.input))
    };
    problem.cases().unwrap().into_iter().map(show).collect()
}
