//! The files that a release puts in a workspace.

use std::collections::BTreeSet;

/// The one problem of a workspace without the course.
pub const EXAMPLE: &str = "boj-4342";
pub(crate) const LOCK: &str = "Cargo.lock";

/// A file's path in the workspace, with `/` between its parts, and its contents.
pub type File = (String, Vec<u8>);

/// The files of a workspace as it is made.
#[derive(Clone, Debug)]
pub struct Release(Vec<File>);

impl Release {
    /// A workspace with these files. Its `Cargo.lock` names no problem but those among them.
    pub fn new(mut files: Vec<File>) -> Self {
        let ids = files.iter().filter_map(|(path, _)| problem_of(path));
        let ids = BTreeSet::from_iter(ids.map(str::to_owned));
        for (_, lock) in files.iter_mut().filter(|(path, _)| path == LOCK) {
            *lock = without_other_problems(&String::from_utf8_lossy(lock), &ids).into();
        }
        Self(files)
    }

    /// The same with no problem but the example.
    pub fn without_course(mut self) -> Self {
        (self.0).retain(|(path, _)| problem_of(path).is_none_or(|id| id == EXAMPLE));
        Self::new(self.0)
    }

    /// Its files.
    pub fn files(&self) -> &[File] {
        &self.0
    }
}

/// The id of the problem that the file at `path` belongs to.
pub fn problem_of(path: &str) -> Option<&str> {
    path.strip_prefix("problems/")?.split('/').next()
}

/// A problem's entry is one with no version and no source.
fn without_other_problems(lock: &str, ids: &BTreeSet<String>) -> String {
    let is_wanted = |entry: &&str| {
        let is_problem = entry.contains("\nversion = \"0.0.0\"") && !entry.contains("\nsource = ");
        let name = entry.split('"').nth(1).unwrap_or_default();
        !is_problem || name == "harness" || ids.contains(name)
    };
    let lock = lock.replace("\r\n", "\n");
    String::from_iter(lock.split_inclusive("\n\n").filter(is_wanted))
}
