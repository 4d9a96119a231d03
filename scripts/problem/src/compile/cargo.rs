//! Building solutions with cargo.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use cargo_build::{Artifact, Diagnostic, Outcome};

use super::{Build, CompileError};
use crate::{Error, Problem, Workspace};

/// Cargo's flags for the build that is judged.
pub(super) const RELEASE: &[&str] = &["--release"];
/// A profile of its own keeps `cargo test` from replacing the program under the debugger.
pub(super) const DEBUGGER: &[&str] = &[
    "--profile=debugger",
    "--config=profile.debugger.inherits='dev'",
    "--config=profile.debugger.debug=true",
    "--config=profile.debugger.package.snippets.opt-level=0",
];

pub(super) fn build(
    workspace: &Workspace,
    problems: &[&Problem],
    profile: &[&str],
) -> Result<Vec<Result<Build, CompileError>>, Error> {
    let mut cargo = cargo_build::cargo();
    cargo
        .current_dir(workspace.root())
        .args(["build", "--quiet", "--keep-going"])
        .args(profile)
        .args([
            "--color=never",
            "--message-format=json-diagnostic-rendered-ansi",
        ])
        .args(problems.iter().flat_map(|problem| ["-p", &problem.id]));
    let outcome = cargo_build::build(&mut cargo, workspace.root())?;
    let of_problem = |problem: &&Problem| build_of(workspace, problem, &outcome);
    problems.iter().map(of_problem).collect()
}

fn build_of(
    workspace: &Workspace,
    problem: &Problem,
    outcome: &Outcome,
) -> Result<Result<Build, CompileError>, Error> {
    let manifest = Path::new("problems").join(&problem.id).join("Cargo.toml");
    let (artifacts, said) = (&outcome.messages.artifacts, &outcome.messages.diagnostics);
    let is_own = |said: &&Diagnostic| said.manifest_path.ends_with(&manifest);
    let mut own = artifacts
        .iter()
        .filter(|it| it.manifest_path.ends_with(&manifest));
    if let Some((executable, target)) =
        own.find_map(|it| Some((it.executable.clone()?, &it.target)))
    {
        return Ok(Ok(Build {
            problem: problem.clone(),
            warnings: said
                .iter()
                .filter(is_own)
                .filter_map(Diagnostic::warning)
                .collect(),
            root: workspace.root().to_owned(),
            executable,
            edition: target.edition.clone(),
            libraries: libraries(artifacts),
        }));
    }
    let in_the_way = said
        .iter()
        .filter(|said| is_own(said) || said.target.kind != ["bin"]);
    let errors: String = in_the_way.filter_map(Diagnostic::error).collect();
    if errors.is_empty() {
        let said = &outcome.stderr;
        return Err(workspace
            .bad_folder(said)
            .unwrap_or(Error::Cargo(said.clone())));
    }
    Ok(Err(CompileError(errors)))
}

fn libraries(artifacts: &[Artifact]) -> BTreeMap<String, Vec<PathBuf>> {
    let named = |it: &Artifact| {
        (
            it.target.name.clone(),
            Vec::from_iter(it.library_files().cloned()),
        )
    };
    let libraries = artifacts.iter().map(named);
    libraries.filter(|(_, files)| !files.is_empty()).collect()
}

/// What cargo has against a problem's manifest, if it can be asked. It builds nothing.
pub(super) fn objection(workspace: &Workspace) -> Option<Error> {
    let mut cargo = cargo_build::cargo();
    cargo.args([
        "metadata",
        "--no-deps",
        "--offline",
        "--format-version=1",
        "--color=never",
    ]);
    let output = cargo.current_dir(workspace.root()).output().ok()?;
    let said = String::from_utf8_lossy(&output.stderr);
    (!output.status.success()).then(|| workspace.bad_folder(said.trim()))?
}

impl Workspace {
    /// The bad folder that cargo stumbled on, going by what it `said`. Any one stops it for all
    /// problems, and cargo does not say how to go on.
    pub fn bad_folder(&self, said: &str) -> Option<Error> {
        let is_named = |id: &String| {
            let folder = Path::new("problems").join(id);
            said.contains(&format!("{}`", folder.display()))
                || said.contains(&*folder.join("Cargo.toml").to_string_lossy())
        };
        let named = self.ids().ok()?.into_iter().filter(is_named);
        let dirs = Vec::from_iter(named.map(|id| self.problems_dir().join(id)));
        // Of two packages with one name cargo names both, and only the copy fails to load.
        let fault = dirs.iter().find_map(|dir| Problem::load(dir).err());
        Some(fault.unwrap_or(Error::Manifest {
            dir: dirs.first()?.clone(),
            reason: format!("cargo rejects it:\n{said}"),
        }))
    }
}
