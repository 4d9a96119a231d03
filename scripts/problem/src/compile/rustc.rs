//! Compiling one of the programs beside a solution, unless it is up to date.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use judge::Program;

use super::{Build, output_of, tool};
use crate::{Error, Role};

pub(super) fn compile(build: &Build, role: Role) -> Result<Program, Error> {
    let dir = build
        .executable
        .with_file_name("helpers")
        .join(&build.problem.id);
    let base = dir.join(role.stem());
    let executable = base.with_extension(env::consts::EXE_EXTENSION);
    let (dep_info, stamp_file) = (base.with_extension("d"), base.with_extension("stamp"));
    let stamp = || stamp(build, &dep_info);
    if executable.exists()
        && stamp()
            .is_some_and(|now| fs::read_to_string(&stamp_file).is_ok_and(|then| then == now.text))
    {
        return Ok(Program::new(executable));
    }

    fs::create_dir_all(&dir).map_err(Error::at(&dir))?;
    _ = fs::remove_file(&stamp_file);
    let source = build.problem.path_of(role);
    let mut rustc = tool("rustc");
    rustc
        .current_dir(&build.root)
        .arg(source.strip_prefix(&build.root).unwrap_or(&source));
    rustc.args([
        "--edition",
        &build.edition,
        "--emit=link,dep-info",
        "--color=always",
        "-Awarnings",
    ]);
    rustc
        .args([
            "-Copt-level=2",
            "-Coverflow-checks",
            "-Cstrip=debuginfo",
            "--out-dir",
        ])
        .arg(&dir);
    for (name, library) in libraries(build) {
        rustc.arg(joined(&format!("--extern={name}="), library));
    }
    for folder in build
        .libraries
        .values()
        .filter_map(|file| file.parent())
        .collect::<BTreeSet<_>>()
    {
        rustc.arg(joined("-Ldependency=", folder));
    }
    let started = SystemTime::now();
    let output = output_of(&mut rustc)?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr)
            .trim_end()
            .to_owned();
        return Err(Error::Helper { role, errors });
    }
    // A file that was saved during the build may not be in it.
    if let Some(stamp) = stamp().filter(|stamp| stamp.newest < started) {
        fs::write(&stamp_file, stamp.text).map_err(Error::at(&stamp_file))?;
    }
    Ok(Program::new(executable))
}

/// The libraries that the solution may use, by the names that it knows them by.
fn libraries(build: &Build) -> impl Iterator<Item = (&String, &PathBuf)> {
    build.problem.dependencies.iter().filter_map(|name| {
        let key = name.replace('-', "_");
        // A package such as ac-library-rs names its crate without the suffix.
        let known = |name| build.libraries.get_key_value(name);
        known(key.as_str()).or_else(|| known(key.strip_suffix("_rs")?))
    })
}

/// The state of all the files that went into a program.
struct Stamp {
    text: String,
    newest: SystemTime,
}

fn stamp(build: &Build, dep_info: &Path) -> Option<Stamp> {
    // In this makefile each source has a rule of its own, with nothing after the colon.
    let rules = fs::read_to_string(dep_info).ok()?;
    let sources = rules.lines().filter_map(|line| line.strip_suffix(':'));
    let sources = sources.map(|path| build.root.join(path.replace("\\ ", " ")));
    let mut stamp = Stamp {
        text: build.edition.clone(),
        newest: SystemTime::UNIX_EPOCH,
    };
    for path in sources.chain(libraries(build).map(|(_, library)| library.clone())) {
        let file = fs::metadata(&path).ok()?;
        let modified = file.modified().ok()?;
        stamp.text += &format!("\n{} {} {modified:?}", path.display(), file.len());
        stamp.newest = stamp.newest.max(modified);
    }
    Some(stamp)
}

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}
