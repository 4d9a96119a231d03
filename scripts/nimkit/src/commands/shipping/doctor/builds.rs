//! The builds that a contest would otherwise have to wait for.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use problem::{Problem, Profile, Workspace};

use super::Finding;
use crate::judging;
use crate::shipping::JudgeArgs;

/// Set while cargo runs nimkit in the compiler's place.
const DRY_RUN: &str = "NIMKIT_DRY_RUN";
const NOT_BUILT: &str = "nimkit: a library is not built";

/// The libraries as one command needs them.
#[derive(Clone, Copy)]
pub(super) struct Build {
    pub(super) command: &'static str,
    cargo_args: &'static [&'static str],
}

pub(super) const BUILDS: [Build; 2] = [
    Build {
        command: "nimkit test",
        cargo_args: &["build", "--release"],
    },
    Build {
        command: "cargo test",
        cargo_args: &["test", "--no-run"],
    },
];

impl Build {
    pub(super) fn finding(self, workspace: &Workspace) -> Finding {
        match self.is_warm(workspace) {
            Ok(true) => Ok("warm".into()),
            Ok(false) => {
                Err("cold, so the first run is slow; `nimkit doctor --fix` warms it".into())
            }
            Err(error) => Err(format!("{error:#}")),
        }
    }

    /// A problem that does not compile leaves the libraries warm all the same.
    pub(super) fn warm(self, workspace: &Workspace) -> Result<()> {
        let what = format!("the libraries for `{}`", self.command);
        let outcome =
            judging::while_building(&what, || cargo_build::run(&mut self.cargo(workspace)))?;
        ensure!(
            outcome.succeeded || self.is_warm(workspace)?,
            "cannot build {what}:\n{}",
            outcome.stderr
        );
        Ok(())
    }

    /// Cargo has no dry run. So it is given a compiler that compiles nothing: see [`act_as_compiler`].
    fn is_warm(self, workspace: &Workspace) -> Result<bool> {
        let nimkit = env::current_exe().context("cannot find nimkit's own program")?;
        let mut cargo = self.cargo(workspace);
        cargo
            .arg("--offline")
            .env("RUSTC_WRAPPER", nimkit)
            .env(DRY_RUN, "1");
        let outcome = cargo_build::run(&mut cargo)?;
        let mut fresh = outcome.messages.artifacts.iter();
        Ok(fresh.any(|artifact| artifact.target.name == "snippets")
            && !outcome.stderr.contains(NOT_BUILT))
    }

    fn cargo(self, workspace: &Workspace) -> Command {
        let package = some_problem(workspace).map_or("snippets".to_owned(), |problem| problem.id);
        let mut cargo = cargo_build::cargo();
        cargo.current_dir(workspace.root()).args(self.cargo_args);
        cargo.args([
            "--quiet",
            "--message-format=json-render-diagnostics",
            "--package",
            &package,
        ]);
        cargo
    }
}

/// Builds the crates that the judge has, by making a bundle that uses them.
pub(super) fn warm_bundle(workspace: &Workspace, profile: &Profile) -> Result<()> {
    let Some(problem) = some_problem(workspace).filter(|_| !profile.crates.is_empty()) else {
        return Ok(());
    };
    let submission = JudgeArgs::default().submission(&problem.manifest_path(), profile)?;
    let what = format!("the crates of {}", profile.name);
    match judging::while_building(&what, || submission.bundle()) {
        Err(error @ bundler::Error::Setup(_)) => Err(error).context(format!("cannot build {what}")),
        _ => Ok(()),
    }
}

/// The problem that was worked on last. The next one is most likely to need what it needs.
fn some_problem(workspace: &Workspace) -> Option<Problem> {
    let problems = workspace.problems().ok()?.into_iter().flatten();
    problems.max_by_key(|problem| {
        problem
            .solution_path()
            .metadata()
            .and_then(|file| file.modified())
            .ok()
    })
}

/// During a dry run: passes cargo's questions on to the compiler, and refuses its orders.
pub(crate) fn act_as_compiler() -> Option<ExitCode> {
    env::var_os(DRY_RUN)?;
    let mut args = env::args_os().skip(1);
    let mut rustc = Command::new(args.next()?);
    let rustc = rustc.args(args);
    if !rustc.get_args().any(|arg| arg == "--out-dir") {
        let succeeded = rustc.status().is_ok_and(|status| status.success());
        return Some(ExitCode::from(u8::from(!succeeded)));
    }
    if env::var_os("CARGO_PRIMARY_PACKAGE").is_none() {
        crate::terminal::note(NOT_BUILT);
    }
    Some(ExitCode::FAILURE)
}
