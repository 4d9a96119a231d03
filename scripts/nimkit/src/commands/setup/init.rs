//! `nimkit init`

use std::collections::BTreeSet;
use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use problem::Workspace;
use upgrade::{EXAMPLE, RECORD, Record, problem_of};

use super::release;
use crate::commands::Status;
use crate::terminal;

/// Make a workspace of your own, with the library and one example
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nimkit init contests --course")]
pub(crate) struct Args {
    /// A new or empty folder
    dir: PathBuf,
    /// Add every problem of the course
    #[arg(long)]
    course: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let dir = &args.dir;
    check_place(dir)?;
    let mut release = release::whole();
    if !args.course {
        release = release.without_course();
    }
    let record = (RECORD.to_owned(), Record::of(&release).to_string().into());
    let files = [release.files(), &[record]].concat();
    write_all(dir, &files)?;

    let ids: BTreeSet<_> = files
        .iter()
        .flat_map(|(path, _)| problem_of(path))
        .collect();
    let problems = match ids.len() {
        1 => "one problem".to_owned(),
        count => format!("{count} problems"),
    };
    terminal::print(format!(
        "Made a workspace with {problems} in {}\n",
        dir.display()
    ));
    terminal::note(format_args!(
        "Go there, and try `nimkit test {EXAMPLE}` or `nimkit new URL`."
    ));
    Ok(Status::Success)
}

fn check_place(dir: &Path) -> Result<()> {
    let shown = dir.display();
    match fs::read_dir(dir).map(|mut entries| entries.next()) {
        Ok(None) => {}
        Ok(Some(entry)) => bail!(
            "{shown} is not empty (it holds {}): name a new or empty folder",
            entry?.file_name().display()
        ),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error).with_context(|| format!("cannot use {shown}")),
    }
    let absolute = path::absolute(dir)?;
    let existing = absolute
        .ancestors()
        .find_map(|dir| dunce::canonicalize(dir).ok());
    let existing = existing.unwrap_or(absolute.clone());
    for path in [&absolute, &existing] {
        if let Some(sign) = sign_that_stops_cargo(path) {
            let path = path.display();
            bail!("cargo cannot work in {path}, since its path has `{sign}`: name another folder");
        }
    }
    ensure!(
        !Workspace::around(&existing).is_ok_and(|outer| existing.starts_with(outer.problems_dir())),
        "{shown} is among the problems of a workspace, where it would stop cargo: name a folder elsewhere"
    );
    Ok(())
}

/// Cargo takes the path of the problems for a pattern, and puts that of its builds in a list of paths.
fn sign_that_stops_cargo(path: &Path) -> Option<char> {
    let is_bad =
        |sign: &char| "[*?".contains(*sign) || env::join_paths([sign.to_string()]).is_err();
    let mut folders = path
        .components()
        .filter(|part| matches!(part, Component::Normal(_)));
    folders.find_map(|folder| folder.as_os_str().to_string_lossy().chars().find(is_bad))
}

/// Writes all the files or none. `dir` may be a shell's current folder, so it is filled in place.
fn write_all(dir: &Path, files: &[upgrade::File]) -> Result<()> {
    let mut made = Vec::new();
    let written = files.iter().try_for_each(|(path, contents)| {
        let path = dir.join(path);
        create(&path, contents, &mut made)
            .with_context(|| format!("cannot write {}", path.display()))
    });
    if written.is_err() {
        for path in made.iter().rev() {
            _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    written
}

/// Creates a file and the folders on the way to it, and adds each to `made`.
fn create(path: &Path, contents: &[u8], made: &mut Vec<PathBuf>) -> io::Result<()> {
    let folders: Vec<_> = path.ancestors().skip(1).collect();
    for folder in folders.into_iter().rev() {
        if !folder.as_os_str().is_empty() && !folder.exists() {
            fs::create_dir(folder)?;
            made.push(folder.to_owned());
        }
    }
    let mut file = File::create_new(path)?;
    made.push(path.to_owned());
    file.write_all(contents)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_failed_write_leaves_nothing() {
        let scratch = tempfile::tempdir().unwrap();
        let clashing = ["a/b", "a/b/c"].map(|path| (path.to_owned(), Vec::new()));
        let error = super::write_all(&scratch.path().join("new/folder"), &clashing).unwrap_err();
        assert!(error.to_string().starts_with("cannot write"), "{error}");
        assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
    }
}
