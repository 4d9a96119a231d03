//! Building solutions with cargo, and reading its messages.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Build, CompileError, output_of, tool};
use crate::{Error, Problem, Workspace};

/// A line of cargo's JSON about one target: what was made of it, or what the compiler said.
#[derive(Deserialize)]
struct Message {
    manifest_path: PathBuf,
    target: Target,
    #[serde(default)]
    filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    edition: String,
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

impl Message {
    fn is_about(&self, problem: &Problem) -> bool {
        self.manifest_path
            .ends_with(Path::new("problems").join(&problem.id).join("Cargo.toml"))
    }

    fn library(&self) -> Option<(String, PathBuf)> {
        let is_macro = self.target.kind == ["proc-macro"];
        let linkable =
            |file: &&PathBuf| is_macro || file.extension().is_some_and(|end| end == "rlib");
        Some((
            self.target.name.clone(),
            self.filenames.iter().find(linkable)?.clone(),
        ))
    }
}

pub(super) fn build(
    workspace: &Workspace,
    problems: &[&Problem],
) -> Result<Vec<Result<Build, CompileError>>, Error> {
    let mut cargo = tool("cargo");
    cargo.current_dir(workspace.root());
    cargo.args([
        "build",
        "--release",
        "--quiet",
        "--keep-going",
        "--color=never",
    ]);
    cargo.arg("--message-format=json-diagnostic-rendered-ansi");
    let output = output_of(cargo.args(problems.iter().flat_map(|problem| ["-p", &problem.id])))?;
    let lines = output.stdout.split(|&byte| byte == b'\n');
    let messages: Vec<Message> = lines.flat_map(serde_json::from_slice).collect();
    let libraries: BTreeMap<_, _> = messages.iter().filter_map(Message::library).collect();

    let outcome = |problem: &&Problem| {
        let own = || messages.iter().filter(|message| message.is_about(problem));
        if let Some((executable, target)) =
            own().find_map(|message| Some((message.executable.clone()?, &message.target)))
        {
            return Ok(Ok(Build {
                problem: (*problem).clone(),
                warnings: rendered(own(), "warning"),
                root: workspace.root().to_owned(),
                executable,
                edition: target.edition.clone(),
                libraries: libraries.clone(),
            }));
        }
        let in_libraries = messages
            .iter()
            .filter(|message| message.target.kind != ["bin"]);
        match rendered(own().chain(in_libraries), "error") {
            errors if errors.is_empty() => {
                let said = String::from_utf8_lossy(&output.stderr).trim().to_owned();
                Err(workspace.bad_folder(&said).unwrap_or(Error::Cargo(said)))
            }
            errors => Ok(Err(CompileError(errors))),
        }
    };
    problems.iter().map(outcome).collect()
}

/// What cargo has against a problem's manifest, if it can be asked. It builds nothing.
pub(super) fn objection(workspace: &Workspace) -> Option<Error> {
    let mut cargo = tool("cargo");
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

fn rendered<'a>(messages: impl Iterator<Item = &'a Message>, level: &str) -> String {
    let diagnostics = messages.filter_map(|message| message.message.as_ref());
    let wanted = diagnostics.filter(|diagnostic| diagnostic.level.starts_with(level));
    wanted
        .filter_map(|diagnostic| diagnostic.rendered.as_deref())
        .collect()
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
