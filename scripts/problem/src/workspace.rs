//! A workspace, and finding a problem in it.

use std::fs;
use std::path::{Path, PathBuf};

use judge::names::natural_key;

use crate::{Error, Judges, Problem, Unknown, attempt};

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

    /// The name of each folder under `problems/` that is not set aside, in natural order.
    pub fn ids(&self) -> Result<Vec<String>, Error> {
        let dir = self.problems_dir();
        let mut ids = Vec::new();
        for entry in fs::read_dir(&dir).map_err(Error::at(&dir))? {
            let entry = entry.map_err(Error::at(&dir))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with(['.', '_']) && entry.path().is_dir() {
                ids.push(name);
            }
        }
        ids.sort_by_cached_key(|id| natural_key(id));
        Ok(ids)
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

    /// The problem that `name` stands for: its id or folder, else a part of just one id, else
    /// its letter in the contest that was added last. A part or a letter that fits both a model
    /// answer and the attempt at it means the attempt.
    pub fn find(&self, name: &str) -> Result<Problem, Error> {
        let ids = self.ids()?;
        let name = Path::new(name)
            .file_name()
            .and_then(|name| name.to_str())
            .unwrap_or(name);
        let part = name.to_lowercase();
        let exact = |wanted: &str| ids.iter().find(|id| id.eq_ignore_ascii_case(wanted));
        let attempt_at = |id: &str| exact(&format!("{id}{}", attempt::SUFFIX));
        let partial: Vec<_> = ids
            .iter()
            .filter(|id| id.to_lowercase().contains(&part) && attempt_at(id).is_none())
            .collect();
        let found = (ids.iter().find(|id| *id == name))
            .or_else(|| exact(name))
            .or_else(|| partial.first().copied().filter(|_| partial.len() == 1))
            .or_else(|| {
                let id = format!("{}{name}", self.latest_contest(&ids)?);
                attempt_at(&id).or_else(|| exact(&id))
            });
        match found {
            Some(id) => self.load(id),
            None if partial.is_empty() => {
                Err(Unknown::new("problem", name, ids.iter().map(String::as_str)).into())
            }
            None => Err(Error::Ambiguous {
                part,
                ids: partial.into_iter().cloned().collect(),
            }),
        }
    }

    /// The problem with this whole id, if there is one. As on some file systems, case is ignored.
    pub fn exactly(&self, id: &str) -> Result<Option<Problem>, Error> {
        let ids = self.ids()?;
        let found = (ids.iter().find(|known| *known == id))
            .or_else(|| ids.iter().find(|known| known.eq_ignore_ascii_case(id)));
        found.map(|id| self.load(id)).transpose()
    }

    fn load(&self, id: &str) -> Result<Problem, Error> {
        Problem::load(&self.problems_dir().join(id))
    }

    /// What the ids of the newest problem from a contest and of its siblings start with.
    fn latest_contest<'a>(&self, ids: &'a [String]) -> Option<&'a str> {
        let dated = ids.iter().filter_map(|id| {
            let folder = fs::metadata(self.problems_dir().join(id)).ok()?;
            Some((
                folder.created().or_else(|_| folder.modified()).ok()?,
                contest_of(id)?,
            ))
        });
        dated.max().map(|(_, contest)| contest)
    }
}

/// `id` without its letter, as in `atcoder-abc206-f`, `codeforces-15c` or `codeforces-1527b2`.
fn contest_of(id: &str) -> Option<&str> {
    let id = id.strip_suffix(attempt::SUFFIX).unwrap_or(id);
    let without_part = id.strip_suffix(|c: char| c.is_ascii_digit()).unwrap_or(id);
    let contest = without_part.strip_suffix(|c: char| c.is_ascii_alphabetic())?;
    contest
        .ends_with(|c: char| c == '-' || c.is_ascii_digit())
        .then_some(contest)
}
