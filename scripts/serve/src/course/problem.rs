//! One problem: its task, samples and hints, and the attempt at it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::{Lesson, Progress};
use intake::Draft;
use judge::Case;
use problem::{Problem, Workspace};
use serde::Serialize;
use serde_json::{Value, json};

use super::listing::Listing;
use crate::{Site, text_of};

const MOST_SAMPLES: usize = 3;
/// The most that is shown of an input or an answer.
const MOST_SHOWN: usize = 2000;

/// The start of a case.
#[derive(Serialize)]
struct Sample {
    input: String,
    answer: Option<String>,
}

/// All that is shown of a problem, wherever it is kept.
struct Sheet {
    listing: Listing,
    readme: Lesson,
    samples: Vec<Sample>,
    /// How many hints are taken, if progress is kept of them.
    hints: Option<usize>,
    /// The problem that the user solves it in: its attempt, or itself if it is their own.
    attempt: Option<Problem>,
}

impl Sample {
    fn of(case: &Case) -> Self {
        let start = |path: &Path| {
            let mut bytes = Vec::new();
            File::open(path)
                .ok()?
                .take(MOST_SHOWN as u64 + 1)
                .read_to_end(&mut bytes)
                .ok()?;
            Some(shown(&bytes))
        };
        Self {
            input: start(&case.input).unwrap_or_default(),
            answer: case.answer.as_deref().and_then(start),
        }
    }
}

fn shown(bytes: &[u8]) -> String {
    match bytes.split_at_checked(MOST_SHOWN) {
        Some((start, [_, ..])) => text_of(start) + "…",
        _ => text_of(bytes),
    }
}

/// The problem with just this `id`. Nothing that the page sends is used as a path.
pub(crate) fn own_problem(workspace: &Workspace, id: &str) -> Result<Problem> {
    workspace
        .exactly(id)?
        .with_context(|| format!("this workspace has no problem {id:?}"))
}

impl Site {
    pub(crate) fn problem(&self, id: &str, hints: usize) -> Result<Value> {
        let own = self
            .workspace
            .as_ref()
            .map(|workspace| own_sheet(workspace, id));
        let sheet = own
            .transpose()?
            .flatten()
            .or_else(|| self.released_sheet(id));
        let sheet = sheet.with_context(|| format!("there is no problem {id:?}"))?;
        let folder = format!("problems/{}", sheet.listing.id);
        let taken = sheet.readme.hints.iter().take(sheet.hints.unwrap_or(hints));
        let attempt = sheet.attempt.map(|attempt| {
            json!({ "id": attempt.id, "path": attempt.solution_path().to_string_lossy() })
        });
        Ok(json!({
            "listing": sheet.listing,
            "task": self.tree(&sheet.readme.task, &folder),
            "samples": sheet.samples,
            "hints": Vec::from_iter(taken.map(|hint| self.tree(hint, &folder))),
            "hint_count": sheet.readme.hints.len(),
            "attempt": attempt,
        }))
    }

    pub(crate) fn take_hint(&self, id: &str) -> Result<Value> {
        let (workspace, model) = self.model(id)?;
        let all = Lesson::of(&model)?.hints.len();
        Progress::update(workspace, &model, |record| {
            record.hints = record.hints.saturating_add(1).min(all);
        })?;
        Ok(Value::Null)
    }

    /// As `nimkit practice`. An attempt that is there already is left as it is.
    pub(crate) fn start_attempt(&self, id: &str) -> Result<Value> {
        let (workspace, model) = self.model(id)?;
        Draft::named(&model.id)?.add_to(workspace, [])?;
        Ok(Value::Null)
    }

    /// Not of the cases, as judging may add one.
    pub(crate) fn stamp(&self, id: &str) -> Result<Value> {
        let entries = fs::read_dir(own_problem(self.workspace()?, id)?.dir)?.flatten();
        let is_source = |path: &Path| {
            path.extension()
                .is_some_and(|ending| ending == "rs" || ending == "toml")
        };
        let sources = entries
            .map(|entry| entry.path())
            .filter(|path| is_source(path));
        let mut stamps = Vec::from_iter(sources.filter_map(|path| {
            let metadata = fs::metadata(path).ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        }));
        stamps.sort();
        Ok(format!("{stamps:?}").into())
    }

    fn model(&self, id: &str) -> Result<(&Workspace, Problem)> {
        let workspace = self.workspace()?;
        let model = own_problem(workspace, id)?;
        ensure!(model.is_model(), "{id} is no problem of the course");
        Ok((workspace, model))
    }

    fn released_sheet(&self, id: &str) -> Option<Sheet> {
        let file = |name: &str| self.file(&format!("problems/{id}/{name}"));
        let sample = |number| {
            let part = |ending| {
                Some(shown(
                    file(&format!("samples/{number}.{ending}"))?.as_bytes(),
                ))
            };
            Some(Sample {
                input: part("in")?,
                answer: part("out"),
            })
        };
        Some(Sheet {
            listing: Listing::released(id, &file("Cargo.toml")?)?,
            readme: Lesson::parse(&file("README.md")?),
            samples: (1..=MOST_SAMPLES).filter_map(sample).collect(),
            hints: None,
            attempt: None,
        })
    }
}

fn own_sheet(workspace: &Workspace, id: &str) -> Result<Option<Sheet>> {
    let Some(problem) = workspace.exactly(id)? else {
        return Ok(None);
    };
    let record = Progress::of(workspace)?.on(&problem);
    Ok(Some(Sheet {
        listing: Listing::of(&problem, record, &workspace.ids()?),
        readme: Lesson::of(&problem)?,
        samples: problem
            .cases()?
            .iter()
            .take(MOST_SAMPLES)
            .map(Sample::of)
            .collect(),
        hints: problem.is_model().then_some(record.hints),
        attempt: match problem.is_model() {
            true => workspace.exactly(&problem.attempt_id())?,
            false => Some(problem),
        },
    }))
}
