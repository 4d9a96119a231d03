//! The problems in one folder, and the names that users call them by.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use judge::names::natural_key;

use crate::contest::{Placing, is_letter};
use crate::{Error, Problem, Settings, Unknown, attempt};

/// The ids in a folder of problems. A folder with a broken manifest can be found too.
#[derive(Clone, Debug)]
pub struct Catalog {
    dir: PathBuf,
    ids: Vec<String>,
}

struct Entry<'a> {
    id: &'a str,
    placing: Placing,
    is_model: bool,
    added: Option<SystemTime>,
}

impl Catalog {
    /// Lists `dir`, without the folders that are set aside.
    pub fn of(dir: &Path) -> Result<Self, Error> {
        let mut ids = Vec::new();
        for entry in fs::read_dir(dir).map_err(Error::at(dir))? {
            let entry = entry.map_err(Error::at(dir))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with(['.', '_']) && entry.path().is_dir() {
                ids.push(name);
            }
        }
        ids.sort_by_cached_key(|id| natural_key(id));
        Ok(Self {
            dir: dir.to_owned(),
            ids,
        })
    }

    /// The ids, in natural order.
    pub fn ids(&self) -> &[String] {
        &self.ids
    }

    /// This whole id as it is spelt here. As on some file systems, case is ignored.
    pub fn exactly(&self, id: &str) -> Option<&str> {
        let ids = || self.ids.iter().map(String::as_str);
        (ids().find(|known| *known == id))
            .or_else(|| ids().find(|known| known.eq_ignore_ascii_case(id)))
    }

    /// The id that `name` stands for. It is taken for the first of these that fits:
    ///
    /// 1. a whole id, or the path of its folder;
    /// 2. a letter of the contest that was added last, or of a single problem added since;
    /// 3. a part of just one id.
    ///
    /// A part or a letter that fits both a model answer and the attempt at it means the attempt.
    pub fn find(&self, name: &str) -> Result<&str, Error> {
        let folder = Path::new(name).file_name().and_then(|name| name.to_str());
        let name = folder.unwrap_or(name);
        if let Some(id) = self.exactly(name) {
            return Ok(id);
        }
        if is_letter(name)
            && let Some(id) = self.with_letter(name)?
        {
            return Ok(self.attempt_at(id).unwrap_or(id));
        }
        let (part, ids) = (name.to_lowercase(), self.ids.iter().map(String::as_str));
        let fits = |id: &&str| id.to_lowercase().contains(&part) && self.attempt_at(id).is_none();
        match ids.clone().filter(fits).collect::<Vec<_>>()[..] {
            [] => Err(Unknown::new("problem", name, ids).into()),
            [id] => Ok(id),
            ref several => Err(Error::Ambiguous {
                ids: several.iter().map(|&id| id.to_owned()).collect(),
                part,
            }),
        }
    }

    /// The user's problems of the contest `name`, such as `atcoder-abc350` or just `abc350`, or
    /// else the one problem that [`find`](Self::find) gives.
    pub fn find_all(&self, name: &str) -> Result<Vec<&str>, Error> {
        let ending = format!("-{}", name.to_lowercase());
        let is_named = |whole: &str| format!("-{whole}").ends_with(&ending);
        let mut entries = self.entries();
        entries.retain(|entry| {
            !entry.is_model && entry.placing.contest.as_deref().is_some_and(is_named)
        });
        let Some(first) = entries.first().filter(|_| self.exactly(name).is_none()) else {
            return Ok(vec![self.find(name)?]);
        };
        let is_one = (entries.iter()).all(|entry| entry.placing.contest == first.placing.contest);
        let mut ids: Vec<_> = entries.iter().map(|entry| entry.id).collect();
        // `1008` may be both a contest of Codeforces and a problem of BOJ.
        let namesakes = self.ids.iter().filter(|id| is_named(id));
        ids.extend(namesakes.map(String::as_str));
        if is_one && ids.len() == entries.len() {
            return Ok(ids);
        }
        Err(Error::Ambiguous {
            part: name.to_owned(),
            ids: ids.into_iter().map(str::to_owned).collect(),
        })
    }

    fn attempt_at(&self, id: &str) -> Option<&str> {
        self.exactly(&format!("{id}{}", attempt::SUFFIX))
    }

    /// Once the user has a contest of their own, the model answers do not count, and a letter is
    /// never taken for a part of an id, as `j` is of `boj-4342`.
    fn with_letter(&self, letter: &str) -> Result<Option<&str>, Unknown> {
        let mut entries = self.entries();
        entries.retain(|entry| entry.placing.letter.is_some());
        let is_own = |entry: &Entry| !entry.is_model && !entry.id.ends_with(attempt::SUFFIX);
        let has_own = entries.iter().any(is_own);
        entries.retain(|entry| !(has_own && entry.is_model));

        let same_contest = |one: &Entry| {
            let contest = one.placing.contest.clone();
            entries
                .iter()
                .filter(move |other| contest.is_some() && other.placing.contest == contest)
        };
        let contest_added = |one: &Entry| {
            same_contest(one)
                .map(|other| other.added)
                .fold(one.added, Ord::max)
        };
        // Past the latest round, a slip such as `b` for `b1` would find an old solution that passes.
        let is_round = |one: &&Entry| {
            has_own && is_own(one) && same_contest(one).filter(|it| is_own(it)).count() > 1
        };
        let latest_round = entries.iter().filter(is_round).map(contest_added).max();
        let current = || {
            entries
                .iter()
                .filter(|entry| Some(contest_added(entry)) >= latest_round)
        };
        let wanted = Some(letter.to_lowercase());
        let latest = current()
            .filter(|entry| entry.placing.letter == wanted)
            .max_by_key(|entry| (contest_added(entry), entry.added));
        if latest.is_none() && has_own && letter.len() == 1 {
            let letters = current().flat_map(|it| it.placing.letter.as_deref());
            let letters = std::collections::BTreeSet::from_iter(letters);
            return Err(Unknown::among_few("problem of a contest", letter, letters));
        }
        Ok(latest.map(|entry| entry.id))
    }

    fn entries(&self) -> Vec<Entry<'_>> {
        self.ids.iter().map(|id| self.entry(id)).collect()
    }

    fn entry<'a>(&self, id: &'a str) -> Entry<'a> {
        let dir = self.dir.join(id);
        let problem = Problem::load(&dir).ok();
        let made = fs::metadata(&dir).and_then(|it| it.created().or_else(|_| it.modified()));
        Entry {
            id,
            is_model: problem.as_ref().is_some_and(Problem::is_model),
            placing: Placing::of(
                id,
                &problem.map_or_else(Settings::default, |it| it.settings),
            ),
            added: made.ok(),
        }
    }
}
