//! Building what `cargo test` has not built.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use judge::Program;
use libtest_mimic::Failed;
use problem::{Problem, Role};

pub(crate) struct Builder {
    problem: Problem,
    target_dir: PathBuf,
}

impl Builder {
    /// Builds into the target folder that `solution` is in.
    pub(crate) fn new(problem: &Problem, solution: &Path) -> Self {
        let target_dir = solution.ancestors().nth(2).unwrap_or(solution).to_owned();
        Self {
            problem: problem.clone(),
            target_dir,
        }
    }

    /// The checker or the interactor. Given a filter, `cargo test` would leave it out of date.
    pub(crate) fn helper(&self, role: Role) -> Result<Program, Failed> {
        let profile = if cfg!(debug_assertions) {
            "dev"
        } else {
            "release"
        };
        let name = role.target_name(&self.problem.id);
        self.build(profile, "--example", &name).map_err(|error| {
            let (said, entry) = (
                error.message().unwrap_or_default(),
                role.manifest_entry(&self.problem.id),
            );
            if said.contains("no example target") {
                format!("the {role} needs these lines in Cargo.toml:\n{entry}").into()
            } else {
                error
            }
        })
    }

    /// The solution, as `nimkit test` builds it.
    pub(crate) fn optimised(&self) -> Result<Program, Failed> {
        self.build("release", "--bin", &self.problem.id)
    }

    fn build(&self, profile: &str, kind: &str, name: &str) -> Result<Program, Failed> {
        let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args([
                "build",
                "--quiet",
                "--message-format=json-render-diagnostics",
            ])
            .args(["--profile", profile, kind, name, "--target-dir"])
            .arg(&self.target_dir)
            .current_dir(&self.problem.dir)
            .output()?;
        let executable = String::from_utf8_lossy(&output.stdout)
            .lines()
            .rev()
            .find_map(|line| {
                let message: serde_json::Value = serde_json::from_str(line).ok()?;
                message["executable"].as_str().map(Program::new)
            });
        executable.ok_or_else(|| String::from_utf8_lossy(&output.stderr).into())
    }
}
