//! Building what `cargo test` has not built, or has left out of date.

use std::fs;
use std::path::{Path, PathBuf};

use judge::{Program, TempFolder};
use problem::{Problem, Role, Workspace};

use crate::libtest::Failure;

pub(crate) struct Builder {
    root: PathBuf,
    problem: Problem,
    /// What `cargo test` built: `TARGET/PROFILE/ID`.
    given: PathBuf,
}

/// A build of the solution's present text.
pub(crate) struct Solution {
    pub(crate) program: Program,
    _folder: Option<TempFolder>,
}

impl Builder {
    pub(crate) fn new(workspace: &Workspace, problem: &Problem, solution: &Path) -> Self {
        Self {
            root: workspace.root().to_owned(),
            problem: problem.clone(),
            given: solution.to_owned(),
        }
    }

    /// What `cargo test` built, unless the dates of its sources have misled cargo.
    pub(crate) fn solution(&self) -> Result<Solution, Failure> {
        let at = |executable: &Path, folder| Solution {
            program: Program::built(executable),
            _folder: folder,
        };
        if cargo_build::is_current(&self.given, &self.root) {
            return Ok(at(&self.given, None));
        }
        // Only a build lists the sources. It lacks any `--features` that `cargo test` was given,
        // and then replaces the executable, so that is kept.
        let folder = TempFolder::new_in(".given-", self.profile_dir())?;
        let kept = folder
            .path()
            .join(self.given.file_name().unwrap_or_default());
        let given_at = self.given.metadata()?.modified()?;
        fs::hard_link(&self.given, &kept).or_else(|_| fs::copy(&self.given, &kept).map(drop))?;

        let rebuilt = self.build(self.profile(), "--bin", &self.problem.id)?;
        let sources = cargo_build::sources_in(&rebuilt.with_extension("d"), &self.root);
        let is_newer =
            |source: &PathBuf| cargo_build::changed_or_moved_since(source, &self.root, given_at);
        let is_same = rebuilt.metadata()?.modified()? == given_at;
        if is_same || sources.is_none_or(|sources| sources.iter().any(is_newer)) {
            Ok(at(&rebuilt, None))
        } else {
            Ok(at(&kept, Some(folder)))
        }
    }

    /// `checker.rs` or `interactor.rs`, if the problem has it.
    pub(crate) fn helper(&self, role: Role) -> Result<Option<Program>, Failure> {
        if !self.problem.has(role) {
            return Ok(None);
        }
        let id = &self.problem.id;
        match self.build(self.profile(), "--example", &role.target_name(id)) {
            Err(Failure(said)) if said.contains("no example target") => {
                let entry = role.manifest_entry(id);
                Err(format!("the {role} needs these lines in Cargo.toml:\n{entry}").into())
            }
            built => Ok(Some(Program::built(built?))),
        }
    }

    /// The solution, as `nimkit test` builds it.
    pub(crate) fn optimised(&self) -> Result<Program, Failure> {
        Ok(Program::built(self.build(
            "release",
            "--bin",
            &self.problem.id,
        )?))
    }

    fn profile_dir(&self) -> &Path {
        self.given.parent().unwrap_or(&self.given)
    }

    fn profile(&self) -> &str {
        let folder = self
            .profile_dir()
            .file_name()
            .and_then(|name| name.to_str());
        folder.filter(|&name| name != "debug").unwrap_or("test")
    }

    fn build(&self, profile: &str, kind: &str, name: &str) -> Result<PathBuf, Failure> {
        let mut cargo = cargo_build::cargo();
        cargo
            .args([
                "build",
                "--quiet",
                "--message-format=json-render-diagnostics",
            ])
            .args(["--profile", profile, kind, name, "--target-dir"])
            .arg(self.profile_dir().parent().unwrap_or(&self.root))
            .current_dir(&self.problem.dir);
        let outcome = cargo_build::build(&mut cargo, &self.root)?;
        let executable = outcome.messages.executable(name).map(Path::to_owned);
        executable.ok_or_else(|| outcome.stderr.into())
    }
}
