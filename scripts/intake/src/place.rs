//! The folder that a problem belongs in.

use std::fs;

use problem::{Problem, Workspace, check_id, letter_in_title};

use crate::address::Address;
use crate::draft::{Draft, Naming};
use crate::error::Error;
use crate::{manifest, sites};

/// Where a problem is, or is to be made.
pub(crate) enum Place {
    Taken(Box<Problem>),
    /// With this id.
    Free(String),
}

/// The place of `draft`. Where that holds a model answer, it is the place of the attempt.
pub(crate) fn of(draft: &Draft, workspace: &Workspace) -> Result<Place, Error> {
    let place = match under_another_id(draft, workspace)? {
        Some(problem) => Place::Taken(problem.into()),
        None => by_id(draft, workspace)?,
    };
    match place {
        Place::Taken(model) if model.is_model() => {
            let id = model.attempt_id();
            let attempt = workspace.exactly(&id)?;
            Ok(attempt.map_or(Place::Free(id), |attempt| Place::Taken(attempt.into())))
        }
        place => Ok(place),
    }
}

/// The first id that is free or holds this very problem.
fn by_id(draft: &Draft, workspace: &Workspace) -> Result<Place, Error> {
    let numbered = (2..).map(|number| format!("{}-{number}", draft.id));
    for id in [draft.id.clone()].into_iter().chain(numbered) {
        match workspace.exactly(&id)? {
            Some(problem) if holds(&problem, draft) => return Ok(Place::Taken(problem.into())),
            Some(_) => {}
            None if is_a_crate(workspace, &id) => {
                if draft.naming == Naming::Given {
                    return Err(Error::CrateName(id));
                }
            }
            None => return Ok(check_id(&id).map(|()| Place::Free(id))?),
        }
    }
    unreachable!("numbers do not run out")
}

/// Whether `problem`, which has the id of `draft`, is the same problem.
fn holds(problem: &Problem, draft: &Draft) -> bool {
    let theirs = &problem.settings;
    match draft.naming {
        Naming::Given => true,
        // An AtCoder id may end in the letter of a contest or in that of a task's name.
        Naming::Page => {
            let ours = draft.address().and_then(|address| task_at(&address));
            ours.zip(task_of(problem)).is_none_or(|(a, b)| a.1 == b.1)
        }
        Naming::MadeUp => {
            let titles = draft.title.as_ref().zip(theirs.title.as_ref());
            let is_by_letter = theirs.title.is_none()
                && draft.title.as_deref().and_then(letter_in_title).is_some();
            (draft.url == theirs.url || is_by_letter) && titles.is_none_or(|(a, b)| a == b)
        }
    }
}

/// The folder of the same AtCoder task, if it is named after the task and the draft after its
/// letter, or the other way round. Each contest that has the task gets a folder, for its letter.
fn under_another_id(draft: &Draft, workspace: &Workspace) -> Result<Option<Problem>, Error> {
    let address = draft.address().filter(|_| draft.naming == Naming::Page);
    let Some((contest, task)) = address.as_ref().and_then(task_at) else {
        return Ok(None);
    };
    let is_it = |problem: &Problem| {
        let is_in_contest = |theirs: &str| theirs == contest || problem.is_model();
        task_of(problem).is_some_and(|theirs| theirs.1 == task && is_in_contest(&theirs.0))
    };
    Ok(workspace.problems()?.into_iter().flatten().find(is_it))
}

/// The contest and the task of an AtCoder page.
fn task_at(address: &Address) -> Option<(String, String)> {
    sites::atcoder_contest(address).zip(sites::id_of(address))
}

fn task_of(problem: &Problem) -> Option<(String, String)> {
    let task = task_at(&Address::parse(problem.settings.url.as_deref()?)?)?;
    (!manifest::has_assumed_url(problem)).then_some(task)
}

/// With two packages of one name, `cargo test -p NAME` would not know which is meant.
fn is_a_crate(workspace: &Workspace, id: &str) -> bool {
    let lock = fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
    let entry = format!("name = \"{id}\"");
    // A problem has no version, so the entry of one that was deleted does not count.
    let mut pairs = lock.lines().zip(lock.lines().skip(1));
    id == manifest::AC_LIBRARY
        || pairs.any(|(name, version)| name == entry && version != "version = \"0.0.0\"")
}
