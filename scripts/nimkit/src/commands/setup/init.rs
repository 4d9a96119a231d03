//! `nimkit init`

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use problem::Workspace;

use crate::commands::Status;
use crate::terminal;

/// A file's path in the workspace, and its contents.
type Entry = (&'static str, &'static [u8]);

/// A workspace with the whole course, from `build.rs`.
const FILES: &[Entry] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
const README: Entry = ("README.md", include_bytes!("workspace_readme.md"));
const EXAMPLE: &str = "boj-4342";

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
    let wanted = |(path, _): &Entry| args.course || problem_of(path).is_none_or(|id| id == EXAMPLE);
    let mut files: Vec<_> = FILES.iter().copied().filter(wanted).collect();
    files.push(README);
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

fn problem_of(path: &str) -> Option<&str> {
    path.strip_prefix("problems/")?.split('/').next()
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
    let existing = absolute.ancestors().find_map(|dir| dir.canonicalize().ok());
    let existing = existing.unwrap_or(absolute);
    ensure!(
        !Workspace::around(&existing).is_ok_and(|outer| existing.starts_with(outer.problems_dir())),
        "{shown} is among the problems of a workspace, where it would stop cargo: name a folder elsewhere"
    );
    Ok(())
}

/// Writes all the files or none. `dir` may be a shell's current folder, so it is filled in place.
fn write_all(dir: &Path, files: &[Entry]) -> Result<()> {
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
        let clashing = [("a/b", &b"file"[..]), ("a/b/c", b"below a file")];
        let error = super::write_all(&scratch.path().join("new/folder"), &clashing).unwrap_err();
        assert!(error.to_string().starts_with("cannot write"), "{error}");
        assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
    }
}
