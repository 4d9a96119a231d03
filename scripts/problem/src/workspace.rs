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
    /// the problem added last with that contest letter. A part or a letter that fits both a model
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
                let id = self.latest_with_letter(&ids, name)?;
                attempt_at(id).or(Some(id))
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

    /// The newest problem with this contest letter. Once the user has a contest of their own,
    /// the model answers do not count.
    fn latest_with_letter<'a>(&self, ids: &'a [String], letter: &str) -> Option<&'a String> {
        let is_model = |id: &str| self.load(id).is_ok_and(|problem| problem.is_model());
        let lettered = || ids.iter().filter_map(|id| Some((id, letter_of(id)?)));
        let has_own = lettered().any(|(id, _)| !id.ends_with(attempt::SUFFIX) && !is_model(id));
        let fitting = lettered()
            .filter(|(id, own)| own.eq_ignore_ascii_case(letter) && !(has_own && is_model(id)));
        let dated = fitting.filter_map(|(id, _)| {
            let folder = fs::metadata(self.problems_dir().join(id)).ok()?;
            Some((folder.created().or_else(|_| folder.modified()).ok()?, id))
        });
        dated.max().map(|(_, id)| id)
    }
}

/// The contest letter that ends `id`, as in `atcoder-abc206-f`, `codeforces-15c` or `codeforces-1527b2`.
fn letter_of(id: &str) -> Option<&str> {
    let id = id.strip_suffix(attempt::SUFFIX).unwrap_or(id);
    let without_part = id.strip_suffix(|c: char| c.is_ascii_digit()).unwrap_or(id);
    let contest = without_part.strip_suffix(|c: char| c.is_ascii_alphabetic())?;
    contest
        .ends_with(|c: char| c == '-' || c.is_ascii_digit())
        .then(|| &id[contest.len()..])
}
