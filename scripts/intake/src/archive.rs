//! Problems that are out of cargo's way, in `archive/`.

use std::fs;
use std::path::{Path, PathBuf};

use problem::{Catalog, Unknown, Workspace};

use crate::contest::Contest;
use crate::error::Error;

/// The folder beside `problems/` that holds the problems that are not built.
#[derive(Clone, Debug)]
pub struct Archive {
    dir: PathBuf,
    problems_dir: PathBuf,
}

impl Archive {
    /// That of `workspace`. Its folder need not exist yet.
    pub fn of(workspace: &Workspace) -> Self {
        Self {
            dir: workspace.root().join("archive"),
            problems_dir: workspace.problems_dir(),
        }
    }

    /// Its folder.
    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// The ids in it, in natural order.
    pub fn ids(&self) -> Result<Vec<String>, Error> {
        if !self.dir.exists() {
            return Ok(Vec::new());
        }
        Ok(Catalog::of(&self.dir)?.ids().to_vec())
    }

    /// The ids in it that `name`, a problem or a contest, stands for.
    pub fn find(&self, name: &str) -> Result<Vec<String>, Error> {
        if !self.dir.exists() {
            return Err(not_archived(name, &[]));
        }
        let catalog = Catalog::of(&self.dir)?;
        select(&catalog, name).map_err(|error| match error {
            problem::Error::Unknown(_) => not_archived(name, catalog.ids()),
            other => other.into(),
        })
    }

    /// Moves in the problems and contests with these names, all or none. Returns their ids.
    pub fn put(&self, names: &[String]) -> Result<Vec<String>, Error> {
        let catalog = Catalog::of(&self.problems_dir)?;
        let ids = each_once(names, |name| Ok(select(&catalog, name)?))?;
        if ids.len() == catalog.ids().len() {
            return Err(Error::LastProblem);
        }
        move_all(&ids, &self.problems_dir, &self.dir)?;
        Ok(ids)
    }

    /// Moves back the problems and contests with these names, all or none. Returns their ids.
    pub fn restore(&self, names: &[String]) -> Result<Vec<String>, Error> {
        let ids = each_once(names, |name| self.find(name))?;
        move_all(&ids, &self.dir, &self.problems_dir)?;
        Ok(ids)
    }
}

fn not_archived(name: &str, ids: &[String]) -> Error {
    let unknown = Unknown::new("archived problem", name, ids.iter().map(String::as_str));
    problem::Error::from(unknown).into()
}

fn select(catalog: &Catalog, name: &str) -> Result<Vec<String>, problem::Error> {
    let contest = Contest::named(name).ok();
    // A bare number may be a problem of BOJ as well as a contest of Codeforces.
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    let contest = contest.filter(|_| !is_number && catalog.exactly(name).is_none());
    let whole = contest.and_then(|contest| catalog.find_all(contest.name()).ok());
    let ids = whole.map_or_else(|| catalog.find_all(name), Ok)?;
    Ok(ids.into_iter().map(str::to_owned).collect())
}

fn each_once(
    names: &[String],
    find: impl Fn(&str) -> Result<Vec<String>, Error>,
) -> Result<Vec<String>, Error> {
    let mut ids = Vec::new();
    for name in names {
        let mut found = find(name)?;
        found.retain(|id| !ids.contains(id));
        ids.extend(found);
    }
    Ok(ids)
}

fn move_all(ids: &[String], from: &Path, to: &Path) -> Result<(), Error> {
    let mut places = ids.iter().map(|id| to.join(id));
    if let Some(taken) = places.find(|place| place.symlink_metadata().is_ok()) {
        return Err(Error::InTheWay(taken));
    }
    fs::create_dir_all(to).map_err(Error::at(to))?;
    for (moved, id) in ids.iter().enumerate() {
        if let Err(error) = fs::rename(from.join(id), to.join(id)) {
            for id in &ids[..moved] {
                _ = fs::rename(to.join(id), from.join(id));
            }
            return Err(Error::at(&from.join(id))(error));
        }
    }
    Ok(())
}
