//! Carrying out a plan, and undoing it if the workspace then does not build.

use std::fs;
use std::path::{Path, PathBuf};

use judge::interrupt;
use problem::whole_file;

use crate::error::Error;
use crate::plan::{Action, Change, Plan, contents};
use crate::record::RECORD;
use crate::release::LOCK;

/// Whether to have cargo check the library and the harness, if the user has changed any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checking {
    /// Yes, and undo the upgrade if they do not build.
    Build,
    /// No.
    Skip,
}

/// An upgrade that has been carried out.
#[derive(Debug)]
pub struct Applied {
    /// The files that were to be kept, and were merged since the workspace did not build otherwise.
    pub also_merged: Vec<String>,
    /// Holds `yours/`, with each merged file as it was, and `new/`, with this release's version of
    /// each file that was kept. `None` if there are none of either.
    pub copies: Option<PathBuf>,
}

impl Plan {
    /// Whether [`apply`](Self::apply) has a reason to check the build, which takes a while.
    pub fn needs_check(&self) -> bool {
        !self.edited.is_empty() && !self.changes.is_empty()
    }

    /// Carries it out. After an error or Ctrl-C every file is as it was.
    pub fn apply(mut self, checking: Checking) -> Result<Applied, Error> {
        let _guard = interrupt::Guard::begin();
        let mut also_merged = Vec::new();
        loop {
            let mut journal = Journal::new(&self.root);
            let copies = self.write(&mut journal)?;
            let errors = match checking {
                Checking::Build if self.needs_check() => self.build_errors(&mut journal)?,
                _ => None,
            };
            interrupt::check().map_err(problem::Error::at(&self.root))?;
            let Some(errors) = errors else {
                journal.put(Path::new(RECORD), Some(self.record.to_string().as_bytes()))?;
                journal.former.clear();
                return Ok(Applied {
                    also_merged,
                    copies,
                });
            };
            let can_merge = |it: &&mut Change| it.action == Action::Keep && it.merged.is_some();
            let before = also_merged.len();
            for change in self.changes.iter_mut().filter(can_merge) {
                change.action = Action::Merge;
                also_merged.push(change.path.clone());
            }
            if also_merged.len() == before {
                let files = self.edited;
                return Err(Error::DoesNotBuild { files, errors });
            }
        }
    }

    /// Returns the folder of copies, if it made any.
    fn write(&self, journal: &mut Journal) -> Result<Option<PathBuf>, Error> {
        let numbered = (1..).map(|number| Path::new(".nimkit").join(format!("upgrade-{number}")));
        let mut free = numbered.filter(|dir| !self.root.join(dir).exists());
        let copies = free.next().expect("numbers do not run out");
        for change in &self.changes {
            let path = Path::new(&change.path);
            let (present, offered) = (change.present.as_deref(), change.offered.as_deref());
            // The user may have saved it while reading the plan.
            if contents(&self.root.join(path))?.as_deref() != present {
                return Err(Error::Changed(change.path.clone()));
            }
            match change.action {
                Action::Add | Action::Update | Action::Remove => journal.put(path, offered)?,
                Action::Merge => {
                    journal.put(&copies.join("yours").join(path), present)?;
                    journal.put(path, change.merged.as_deref())?;
                }
                Action::Keep => journal.put(&copies.join("new").join(path), offered)?,
                Action::Orphan => {}
            }
        }
        let has_copies = self.root.join(&copies).exists();
        if has_copies {
            journal.put(&copies.join(".gitignore"), Some(b"*\n"))?;
        }
        Ok(has_copies.then(|| self.root.join(copies)))
    }

    /// Cargo's errors, if the library or the harness does not build.
    fn build_errors(&self, journal: &mut Journal) -> Result<Option<String>, Error> {
        journal.note(Path::new(LOCK))?;
        let mut cargo = cargo_build::cargo();
        cargo
            .current_dir(&self.root)
            .args([
                "check",
                "--quiet",
                "--package=snippets",
                "--package=harness",
            ])
            .args(["--color=never", "--message-format=json"]);
        let outcome = cargo_build::run(&mut cargo)?;
        let errors = outcome
            .messages
            .diagnostics
            .iter()
            .filter_map(|it| it.error());
        let said = String::from_iter(errors.take(5)) + &outcome.stderr;
        Ok((!outcome.succeeded).then_some(said))
    }
}

/// Changes files, and when dropped puts back what they held.
struct Journal {
    root: PathBuf,
    former: Vec<(PathBuf, Option<Vec<u8>>)>,
}

impl Journal {
    fn new(root: &Path) -> Self {
        Self {
            root: root.to_owned(),
            former: Vec::new(),
        }
    }

    fn note(&mut self, path: &Path) -> Result<(), Error> {
        let former = contents(&self.root.join(path))?;
        self.former.push((path.to_owned(), former));
        Ok(())
    }

    /// Writes the file at `path` within the workspace, or for `None` removes it.
    fn put(&mut self, path: &Path, text: Option<&[u8]>) -> Result<(), Error> {
        self.note(path)?;
        Ok(self.set(path, text)?)
    }

    fn set(&self, within: &Path, text: Option<&[u8]>) -> Result<(), problem::Error> {
        let path = self.root.join(within);
        let Some(text) = text else {
            fs::remove_file(&path).map_err(problem::Error::at(&path))?;
            // Only an empty folder can be removed so.
            let mut folders = path.ancestors().skip(1).take_while(|dir| *dir != self.root);
            _ = folders.try_for_each(fs::remove_dir);
            return Ok(());
        };
        let folder = path.parent().unwrap_or(&self.root);
        fs::create_dir_all(folder).map_err(problem::Error::at(folder))?;
        whole_file::replace(&path, text)
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        for (path, former) in self.former.iter().rev() {
            _ = self.set(path, former.as_deref());
        }
    }
}
