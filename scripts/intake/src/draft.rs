//! A problem on its way in, and the folder that it belongs in.

use std::fs;

use judge::{Bytes, Seconds};
use problem::{Problem, Workspace, check_id};

use crate::address::{Address, slug};
use crate::{Added, Error, Sample, folder, samples, sites};

/// An id that is made up is cut to this length, which leaves room for a number and for `-try`.
const LONGEST_ID: usize = 60;

/// What is known of a problem before it has a folder.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub(crate) id: String,
    /// Whether the id was made up from an unknown site's URL, so that another problem may have it.
    is_made_up: bool,
    /// Its name on the judge, on one line.
    pub title: Option<String>,
    /// Its page.
    pub url: Option<String>,
    /// CPU time for one case.
    pub time_limit: Option<Seconds>,
    /// Peak memory for one case.
    pub memory_limit: Option<Bytes>,
    /// Whether the solution talks with the judge.
    pub interactive: bool,
    /// What its author must know that no setting can say, a line each. They head its `main.rs`.
    pub cautions: Vec<String>,
}

/// A problem that has been taken in.
#[derive(Debug)]
pub struct Arrival {
    /// The problem, which is an attempt if a model answer has the draft's id.
    pub problem: Problem,
    /// Whether its folder was made just now.
    pub is_new: bool,
    /// What became of the samples.
    pub samples: Added,
}

impl Draft {
    /// The problem with this id, or at this URL.
    pub fn named(name: &str) -> Result<Self, Error> {
        if Address::parse(name).is_some() {
            return Self::of_page(name, None);
        }
        check_id(name)?;
        Ok(Self {
            id: name.to_owned(),
            url: sites::page_of(name),
            ..Self::default()
        })
    }

    /// The problem at `url`. The title tells apart problems that share a page.
    pub(crate) fn of_page(url: &str, title: Option<String>) -> Result<Self, Error> {
        let letter = title.as_deref().and_then(letter_of);
        let address = Address::parse(url).map(|address| {
            let own = letter.and_then(|letter| sites::page_within(&address, letter));
            own.unwrap_or(address)
        });
        let known = address.as_ref().and_then(sites::id_of);
        let is_made_up = known.is_none();
        let mut id = known
            .or_else(|| made_up_id(address.as_ref(), title.as_deref()))
            .ok_or_else(|| Error::NotAProblem(url.to_owned()))?;
        id.truncate(if is_made_up { LONGEST_ID } else { 90 });
        let id = slug(&id);
        check_id(&id)?;
        Ok(Self {
            id,
            is_made_up,
            title,
            url: address.map(|address| address.url),
            ..Self::default()
        })
    }

    /// Its id, before any `-try`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Makes the problem's folder unless it has one, and saves the samples that it lacks.
    ///
    /// Where the id is that of a model answer, the problem is the attempt `ID-try`.
    pub fn add_to(
        &self,
        workspace: &Workspace,
        samples: impl IntoIterator<Item = Result<Sample, Error>>,
    ) -> Result<Arrival, Error> {
        let (mut id, mut existing) = self.place(workspace)?;
        if let Some(model) = existing.take_if(|problem| problem.is_model()) {
            id = model.attempt_id();
            existing = workspace.exactly(&id)?;
        }
        let is_new = existing.is_none();
        let (problem, samples) = match existing {
            Some(problem) => {
                let added = samples::add(&problem, samples)?;
                (problem, added)
            }
            None => {
                refuse_crate_name(workspace, &id)?;
                let model = workspace.model_of(&id)?;
                folder::create(workspace, &id, self, model.as_ref(), samples)?
            }
        };
        Ok(Arrival {
            problem,
            is_new,
            samples,
        })
    }

    /// The first id that is free or holds this very problem, and what it holds.
    fn place(&self, workspace: &Workspace) -> Result<(String, Option<Problem>), Error> {
        let mut id = self.id.clone();
        for number in 2.. {
            match workspace.exactly(&id)? {
                Some(other) if self.is_made_up && !self.is(&other) => {
                    id = format!("{}-{number}", self.id);
                }
                existing => return Ok((id, existing)),
            }
        }
        unreachable!("numbers do not run out")
    }

    fn is(&self, problem: &Problem) -> bool {
        let theirs = &problem.settings;
        let titles = self.title.as_ref().zip(theirs.title.as_ref());
        self.url == theirs.url && titles.is_none_or(|(ours, theirs)| ours == theirs)
    }
}

/// The `C` of `C. Circus`, `C - Grid` or `C: Cactus`.
fn letter_of(title: &str) -> Option<&str> {
    let letter = &title[..[". ", " - ", ": "]
        .iter()
        .filter_map(|mark| title.find(mark))
        .min()?];
    matches!(
        letter.as_bytes(),
        [b'A'..=b'Z'] | [b'A'..=b'Z', b'0'..=b'9']
    )
    .then_some(letter)
}

/// The site's name and what tells the problem from its others, ending in its letter if it has one.
fn made_up_id(address: Option<&Address>, title: Option<&str>) -> Option<String> {
    let site = address.map_or("problem".to_owned(), Address::site_name);
    let words = address.map(Address::telling_words).unwrap_or_default();
    let Some(title) = title else {
        let is_a_problem = !words.is_empty() && !address.is_some_and(sites::is_contest);
        return is_a_problem.then(|| format!("{site}-{words}"));
    };
    let ending = match letter_of(title).map(slug) {
        _ if words.is_empty() => slug(title),
        Some(letter) if !words.ends_with(&letter) => letter,
        _ => String::new(),
    };
    Some(slug(&format!("{site}-{words}-{ending}")))
}

/// With two packages of one name, `cargo test -p NAME` would not know which is meant.
fn refuse_crate_name(workspace: &Workspace, id: &str) -> Result<(), Error> {
    let lock = fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
    let entry = format!("name = \"{id}\"");
    // A problem has no version, so the entry of one that was deleted does not count.
    let mut pairs = lock.lines().zip(lock.lines().skip(1));
    if pairs.any(|(name, version)| name == entry && version != "version = \"0.0.0\"") {
        return Err(Error::CrateName(id.to_owned()));
    }
    Ok(())
}
