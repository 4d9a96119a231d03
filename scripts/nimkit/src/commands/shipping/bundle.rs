//! `nimkit bundle`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use bundler::Bundle;
use problem::{Problem, Workspace, whole_file};

use crate::commands::Status;
use crate::locate::{self, ProblemArg};
use crate::shipping::JudgeArgs;
use crate::terminal;

/// Make one file for the judge, compile it as the judge will, and run the samples on it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  nimkit bundle 4342 -o submission.rs\n  nimkit bundle --manifest-path ../other/Cargo.toml --bin a --judge codeforces"
)]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Write the bundle to this file [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    judge: JudgeArgs,
    /// Strip the libraries' whitespace even if the bundle would fit without
    #[arg(long)]
    minify: bool,
    /// Do not compile the bundle or run the samples
    #[arg(long)]
    no_check: bool,
    /// Bundle this cargo package in place of a problem
    #[arg(long, value_name = "PATH", conflicts_with = "id")]
    manifest_path: Option<PathBuf>,
    /// The package's binary, where it has several
    #[arg(long, value_name = "NAME", requires = "manifest_path")]
    bin: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (manifest, located) = match &args.manifest_path {
        Some(manifest) => (manifest.clone(), problem_of(manifest)),
        None => args
            .problem
            .locate()
            .map(|(workspace, problem)| (problem.manifest_path(), Some((workspace, problem))))?,
    };
    let judges = located
        .as_ref()
        .map_or_else(locate::judges, |(workspace, _)| Ok(workspace.judges()?))?;
    let problem = located
        .as_ref()
        .map(|(workspace, problem)| (workspace, problem));
    let profile = args
        .judge
        .profile(&judges, problem.map(|(_, problem)| problem))?;
    let mut submission = args.judge.submission(&manifest, profile)?;
    let request = &mut submission.request;
    (request.bin, request.minify, request.check) = (args.bin.clone(), args.minify, !args.no_check);

    let Some(bundle) = submission.bundle_and_report(problem)? else {
        return Ok(Status::Failure);
    };
    match &args.output {
        Some(path) => {
            ensure_replaceable(path, &bundle)?;
            whole_file::replace(path, bundle.source.as_bytes())?;
            terminal::note(format_args!("wrote {}", path.display()));
        }
        None => {
            let mut stdout = terminal::stdout();
            stdout.write_all(bundle.source.as_bytes())?;
            stdout.flush()?;
        }
    }
    Ok(Status::Success)
}

/// A problem that is named by its manifest still has its judge and its samples.
fn problem_of(manifest: &Path) -> Option<(Workspace, Problem)> {
    let path = dunce::canonicalize(manifest).ok()?;
    let folder = if path.is_dir() { &path } else { path.parent()? };
    let workspace = Workspace::around(folder).ok()?;
    let problem = workspace.problem_around(folder).ok()??;
    Some((workspace, problem))
}

/// A slip such as `-o main.rs` must not cost the user their work, wherever that lies.
fn ensure_replaceable(path: &Path, bundle: &Bundle) -> Result<()> {
    let Some(existing) = dunce::canonicalize(path).ok().filter(|path| path.is_file()) else {
        return Ok(());
    };
    let is_at = |other: &Path| dunce::canonicalize(other).is_ok_and(|other| other == existing);
    // A solution may have begun as a bundle, and an empty file may be a case's answer.
    let is_work = bundle.inputs.iter().any(|input| is_at(input))
        || problem_of(&existing).is_some_and(|(_, problem)| {
            is_at(&problem.solution_path())
                || existing
                    .parent()
                    .is_some_and(|folder| folder.starts_with(problem.samples_dir()))
        });
    let content = std::fs::read(&existing).map_err(problem::Error::at(path))?;
    let is_output =
        content.is_empty() || bundler::is_bundle(String::from_utf8_lossy(&content).trim_end());
    ensure!(
        is_output && !is_work,
        "{} is one of your own files, and the bundle would replace it; choose another name, or delete it first",
        path.display()
    );
    Ok(())
}
