//! The problems: those of the workspace, and those of the course that only the binary has.

use course::{Progress, Record};
use problem::{Problem, Role, Workspace};
use serde::Serialize;
use toml_edit::DocumentMut;

use super::or_warning;
use crate::markdown::web_address;
use crate::{Site, text_of};

/// What is said of a problem in a list.
#[derive(Default, Serialize)]
pub(super) struct Listing {
    pub id: String,
    title: Option<String>,
    url: Option<String>,
    /// Its first topic.
    topic: Option<String>,
    difficulty: Option<u8>,
    status: Stage,
    /// Whether it is a problem of the course.
    is_model: bool,
    in_workspace: bool,
    has_rules: bool,
}

/// As in `nimkit list`.
#[derive(Default, Serialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    #[default]
    New,
    Started,
    Solved,
}

impl Listing {
    pub(super) fn of(problem: &Problem, record: Record, ids: &[String]) -> Self {
        let settings = &problem.settings;
        Self {
            id: problem.id.clone(),
            title: settings.title.clone(),
            url: settings
                .url
                .as_deref()
                .and_then(web_address)
                .map(str::to_owned),
            topic: settings.topics.first().cloned(),
            difficulty: settings.difficulty,
            status: match record.solved_at {
                Some(_) => Stage::Solved,
                None if record.hints > 0 || ids.contains(&problem.attempt_id()) => Stage::Started,
                None => Stage::New,
            },
            is_model: problem.is_model(),
            in_workspace: true,
            has_rules: problem.has(Role::Rules),
        }
    }

    pub(super) fn released(id: &str, manifest: &str) -> Option<Self> {
        let manifest: DocumentMut = manifest.parse().ok()?;
        let settings = manifest.get("package")?.get("metadata")?.get("problem")?;
        let text = |key| Some(settings.get(key)?.as_str()?.to_owned());
        Some(Self {
            id: id.to_owned(),
            title: text("title"),
            url: text("url"),
            topic: settings.get("topics")?.get(0)?.as_str().map(str::to_owned),
            difficulty: settings.get("difficulty")?.as_integer()?.try_into().ok(),
            is_model: true,
            ..Self::default()
        })
    }
}

impl Site {
    /// Every problem, by difficulty and then id.
    pub(super) fn listings(&self, warnings: &mut Vec<String>) -> Vec<Listing> {
        let own = self
            .workspace
            .as_ref()
            .and_then(|workspace| own_listings(workspace, warnings));
        let own = own.unwrap_or_default();
        let released = self.files.iter().filter_map(|(path, manifest)| {
            let id = path
                .strip_prefix("problems/")?
                .strip_suffix("/Cargo.toml")?;
            let is_missing = own.iter().all(|listing| listing.id != id);
            is_missing.then(|| Listing::released(id, &text_of(manifest)))?
        });
        let mut all = Vec::from_iter(released);
        all.extend(own);
        all.sort_by(|a, b| (a.difficulty, &a.id).cmp(&(b.difficulty, &b.id)));
        all
    }
}

fn own_listings(workspace: &Workspace, warnings: &mut Vec<String>) -> Option<Vec<Listing>> {
    let progress = or_warning(Progress::of(workspace), warnings);
    let ids = or_warning(workspace.ids(), warnings)?;
    let listing = |problem| {
        let problem: Problem = or_warning(problem, warnings)?;
        let record = progress.as_ref().map(|progress| progress.on(&problem));
        Some(Listing::of(&problem, record.unwrap_or_default(), &ids))
    };
    Some(
        workspace
            .problems()
            .ok()?
            .into_iter()
            .filter_map(listing)
            .collect(),
    )
}
