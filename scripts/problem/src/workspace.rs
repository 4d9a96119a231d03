//! A workspace, and finding a problem in it.

use std::path::{Path, PathBuf};

use crate::{Catalog, Error, Judges, Problem};

/// A cargo workspace with a `problems/` folder.
#[derive(Clone, Debug)]
pub struct Workspace {
    root: PathBuf,
}

impl Workspace {
    /// The workspace that holds the absolute path `dir`.
    pub fn around(dir: &Path) -> Result<Self, Error> {
        let is_root =
            |dir: &&Path| dir.join("problems").is_dir() && dir.join("Cargo.toml").is_file();
        let root = dir
            .ancestors()
            .find(is_root)
            .ok_or_else(|| Error::NoWorkspace(dir.into()))?;
        Ok(Self {
            root: root.to_owned(),
        })
    }

    /// Its top folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder that holds the problems.
    pub fn problems_dir(&self) -> PathBuf {
        self.root.join("problems")
    }

    /// The built-in judges, with the changes in its `judges.toml`.
    pub fn judges(&self) -> Result<Judges, Error> {
        Judges::with_overrides(&self.root.join("judges.toml"))
    }

    /// Its problems, by name.
    pub fn catalog(&self) -> Result<Catalog, Error> {
        Catalog::of(&self.problems_dir())
    }

    /// The name of each folder under `problems/` that is not set aside, in natural order.
    pub fn ids(&self) -> Result<Vec<String>, Error> {
        Ok(self.catalog()?.ids().to_vec())
    }

    /// Each problem, or what is wrong with its folder.
    pub fn problems(&self) -> Result<Vec<Result<Problem, Error>>, Error> {
        Ok(self.ids()?.iter().map(|id| self.load(id)).collect())
    }

    /// The problem whose folder holds the absolute path `dir`, if there is one.
    pub fn problem_around(&self, dir: &Path) -> Result<Option<Problem>, Error> {
        let within = dir.strip_prefix(self.problems_dir()).ok();
        let folder = within.and_then(|path| path.iter().next());
        folder
            .map(|folder| self.load(&folder.to_string_lossy()))
            .transpose()
    }

    /// The problem that `name` stands for, by the rules of [`Catalog::find`].
    pub fn find(&self, name: &str) -> Result<Problem, Error> {
        self.load(self.catalog()?.find(name)?)
    }

    /// The problem with this whole id, if there is one. As on some file systems, case is ignored.
    pub fn exactly(&self, id: &str) -> Result<Option<Problem>, Error> {
        let catalog = self.catalog()?;
        catalog.exactly(id).map(|id| self.load(id)).transpose()
    }

    fn load(&self, id: &str) -> Result<Problem, Error> {
        Problem::load(&self.problems_dir().join(id))
    }
}
