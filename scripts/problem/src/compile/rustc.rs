//! Compiling one of the programs beside a solution, unless it is up to date.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

use cargo_build::Stamp;
use judge::Program;

use super::{Build, CompileError};
use crate::{Error, Role, whole_file};

pub(super) fn compile(build: &Build, role: Role) -> Result<Program, Error> {
    compile_against(build, role, &Vec::from_iter(libraries(build)))
}

impl Build {
    /// Compiles one of the problem's programs with a stand-in for the library `name`.
    ///
    /// `sources` are the stand-in's files with their paths, its root first. It is of edition 2021, and
    /// may use every library of the build, the real `name` among them.
    pub fn helper_over(
        &self,
        role: Role,
        name: &str,
        sources: &[(&str, &str)],
    ) -> Result<Program, Error> {
        let mut used = Vec::from_iter(libraries(self));
        let Some(replaced) = used.iter().position(|(used, _)| *used == name) else {
            return compile(self, role);
        };
        let dir = out_dir(self).join("stand_in");
        for (path, text) in sources {
            let path = dir.join(path);
            if fs::read(&path)
                .ok()
                .is_none_or(|old| old != text.as_bytes())
            {
                let folder = path.parent().unwrap_or(&dir);
                fs::create_dir_all(folder).map_err(Error::at(folder))?;
                whole_file::replace(&path, text.as_bytes())?;
            }
        }
        let all = Vec::from_iter(&self.libraries);
        let mut rustc = command(self, &dir.join(sources[0].0), "2021", &all);
        rustc.args(["--crate-type=rlib", "--crate-name=nimkit"]);
        let stand_in = vec![out_dir(self).join("libnimkit.rlib")];
        let dep_info = out_dir(self).join("nimkit.d");
        run(self, role, rustc, [&stand_in[0], &dep_info], &all)?;
        used[replaced].1 = &stand_in;
        compile_against(self, role, &used)
    }

    /// Compiles another solution of the problem, into an executable beside `source`. Overflow
    /// wraps in it, as it does on a judge.
    pub fn unchecked(
        &self,
        source: &Path,
        opt_level: u8,
    ) -> Result<Result<Program, CompileError>, Error> {
        let used = Vec::from_iter(libraries(self));
        let executable = source.with_extension(env::consts::EXE_EXTENSION);
        let mut rustc = bare_command(self, source, &self.edition, &used);
        rustc.arg(format!("-Copt-level={opt_level}"));
        rustc
            .args(["-Cdebug-assertions=off", "-o"])
            .arg(&executable);
        Ok(execute(&mut rustc)?.map(|()| Program::built(executable)))
    }
}

/// A crate's name and files.
type Library<'a> = (&'a String, &'a Vec<PathBuf>);

fn compile_against(build: &Build, role: Role, used: &[Library]) -> Result<Program, Error> {
    let base = out_dir(build).join(role.stem());
    let executable = base.with_extension(env::consts::EXE_EXTENSION);
    let rustc = command(build, &build.problem.path_of(role), &build.edition, used);
    run(
        build,
        role,
        rustc,
        [&executable, &base.with_extension("d")],
        used,
    )?;
    Ok(Program::built(executable))
}

fn out_dir(build: &Build) -> PathBuf {
    // No problem's id starts with a dot, so no solution has this name.
    let helpers = build.executable.with_file_name(".helpers");
    helpers.join(&build.problem.id)
}

/// Runs `rustc`, unless its product is up to date.
fn run(
    build: &Build,
    role: Role,
    mut rustc: Command,
    [product, dep_info]: [&Path; 2],
    used: &[Library],
) -> Result<(), Error> {
    let recipe = format!("{rustc:?}");
    if Stamp::holds(product, &build.root, &recipe) {
        return Ok(());
    }

    let dir = out_dir(build);
    fs::create_dir_all(&dir).map_err(Error::at(&dir))?;
    let started = SystemTime::now();
    execute(&mut rustc)?.map_err(|CompileError(errors)| Error::Helper { role, errors })?;
    let Some(mut inputs) = cargo_build::sources_in(dep_info, &build.root) else {
        return Ok(());
    };
    inputs.extend(used.iter().flat_map(|(_, files)| files.iter().cloned()));
    let stamp = Stamp::take(product, &inputs, &build.root, &recipe);
    // A file that was saved during the build may not be in it.
    let has_changed = |input: &PathBuf| cargo_build::changed_since(input, started);
    if let Some(stamp) = stamp.filter(|_| !inputs.iter().any(has_changed)) {
        stamp.save();
    }
    Ok(())
}

fn execute(rustc: &mut Command) -> Result<Result<(), CompileError>, Error> {
    let output = rustc.output().map_err(|source| judge::Error::Start {
        path: rustc.get_program().into(),
        source,
    })?;
    if output.status.success() {
        return Ok(Ok(()));
    }
    let errors = String::from_utf8_lossy(&output.stderr);
    Ok(Err(CompileError(errors.trim_end().to_owned())))
}

fn command(build: &Build, source: &Path, edition: &str, used: &[Library]) -> Command {
    let mut rustc = bare_command(build, source, edition, used);
    rustc
        .args(["--emit=link,dep-info", "-Copt-level=2", "-Coverflow-checks"])
        .arg("--out-dir")
        .arg(out_dir(build));
    rustc
}

/// A call of `rustc` that says neither how to optimise nor where to write.
fn bare_command(build: &Build, source: &Path, edition: &str, used: &[Library]) -> Command {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .current_dir(&build.root)
        .arg(source.strip_prefix(&build.root).unwrap_or(source))
        .args(["--edition", edition])
        .args(["--color=always", "-Awarnings", "-Cstrip=debuginfo"]);
    for (name, files) in used {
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

/// The libraries that the solution may use, by the names that it knows them by.
fn libraries(build: &Build) -> impl Iterator<Item = Library<'_>> {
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
