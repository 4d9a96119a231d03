//! Compiling one of the programs beside a solution, unless it is up to date.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

use cargo_build::Stamp;
use judge::Program;

use super::Build;
use crate::{Error, Role};

pub(super) fn compile(build: &Build, role: Role) -> Result<Program, Error> {
    // No problem's id starts with a dot, so no solution has this name.
    let dir = build
        .executable
        .with_file_name(".helpers")
        .join(&build.problem.id);
    let executable = dir
        .join(role.stem())
        .with_extension(env::consts::EXE_EXTENSION);
    let mut rustc = command(build, role, &dir);
    let recipe = format!("{rustc:?}");
    if Stamp::holds(&executable, &build.root, &recipe) {
        return Ok(Program::new(executable));
    }

    fs::create_dir_all(&dir).map_err(Error::at(&dir))?;
    let started = SystemTime::now();
    let output = rustc.output().map_err(|source| judge::Error::Start {
        path: rustc.get_program().into(),
        source,
    })?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr)
            .trim_end()
            .to_owned();
        return Err(Error::Helper { role, errors });
    }
    if let Some(stamp) = stamp(build, &executable, &recipe, started) {
        stamp.save();
    }
    Ok(Program::new(executable))
}

fn command(build: &Build, role: Role, out_dir: &Path) -> Command {
    let source = build.problem.path_of(role);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .current_dir(&build.root)
        .arg(source.strip_prefix(&build.root).unwrap_or(&source))
        .args(["--edition", &build.edition])
        .args(["--emit=link,dep-info", "--color=always", "-Awarnings"])
        .args(["-Copt-level=2", "-Coverflow-checks", "-Cstrip=debuginfo"])
        .arg("--out-dir")
        .arg(out_dir);
    for (name, files) in libraries(build) {
        rustc.args(
            files
                .iter()
                .map(|file| joined(&format!("--extern={name}="), file)),
        );
    }
    let files = build.libraries.values().flatten();
    for folder in BTreeSet::from_iter(files.filter_map(|file| file.parent())) {
        rustc.arg(joined("-Ldependency=", folder));
    }
    rustc
}

/// `None` if a file was saved during the build, and so may not be in it.
fn stamp(build: &Build, executable: &Path, recipe: &str, started: SystemTime) -> Option<Stamp> {
    let mut inputs = cargo_build::sources_in(&executable.with_extension("d"), &build.root)?;
    inputs.extend(libraries(build).flat_map(|(_, files)| files.clone()));
    let stamp = Stamp::take(executable, &inputs, &build.root, recipe);
    stamp.filter(|_| {
        !inputs
            .iter()
            .any(|input| cargo_build::changed_since(input, started))
    })
}

/// The libraries that the solution may use, by the names that it knows them by.
fn libraries(build: &Build) -> impl Iterator<Item = (&String, &Vec<PathBuf>)> {
    build.problem.dependencies.iter().filter_map(|name| {
        let key = name.replace('-', "_");
        // A package such as ac-library-rs names its crate without the suffix.
        let known = |name| build.libraries.get_key_value(name);
        known(key.as_str()).or_else(|| known(key.strip_suffix("_rs")?))
    })
}

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}
