//! The course: its lessons, its problems and the user's progress.

mod listing;
mod problem;

use anyhow::{Context, Result, ensure};
use course::{FinishedLessons, TOPICS};
use serde::Deserialize;
use serde_json::{Value, json};

use ::problem::Workspace;
pub(crate) use problem::own_problem;

use crate::{Site, markdown};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    En,
    Ko,
}

/// A lesson's file.
struct Source {
    folder: &'static str,
    language: &'static str,
    text: String,
}

impl Site {
    /// Every lesson and problem, and how far the user has got.
    pub(crate) fn outline(&self, language: Language) -> Result<Value> {
        let mut warnings = Vec::new();
        let finished = self.workspace.as_ref().map(FinishedLessons::of).transpose();
        let finished = or_warning(finished, &mut warnings).flatten();
        let lessons = TOPICS.map(|topic| {
            let source = self.source(topic, language);
            let title = source
                .as_ref()
                .and_then(|source| source.text.lines().next()?.strip_prefix("# "));
            json!({
                "topic": topic,
                "title": title,
                "finished": finished.as_ref().is_some_and(|finished| finished.has(topic)),
            })
        });
        Ok(json!({
            "workspace": self.workspace.as_ref().map(|workspace| workspace.root().to_string_lossy()),
            "lessons": lessons.as_slice(),
            "problems": self.listings(&mut warnings),
            "warnings": warnings,
        }))
    }

    /// The lesson in `language`, or else in English.
    pub(crate) fn lesson(&self, topic: &str, language: Language) -> Result<Value> {
        let source = self
            .source(topic, language)
            .with_context(|| format!("there is no lesson {topic:?}"))?;
        Ok(json!({ "language": source.language, "body": self.tree(&source.text, source.folder) }))
    }

    pub(crate) fn finish(&self, topic: &str, finished: bool) -> Result<Value> {
        ensure!(TOPICS.contains(&topic), "there is no lesson {topic:?}");
        FinishedLessons::mark(self.workspace()?, topic, finished)?;
        Ok(Value::Null)
    }

    pub(crate) fn manual(&self, name: &str) -> Result<Value> {
        let text = self.file(&format!("docs/{name}.md"));
        let text = text.with_context(|| format!("the manual has no page {name:?}"))?;
        Ok(json!({ "language": "en", "body": self.tree(&text, "docs") }))
    }

    fn source(&self, topic: &str, language: Language) -> Option<Source> {
        let found = |folder, language| {
            let text = self.file(&format!("{folder}/{topic}.md"))?;
            Some(Source {
                folder,
                language,
                text,
            })
        };
        let korean = matches!(language, Language::Ko).then(|| found("docs/lessons/ko", "ko"));
        korean.flatten().or_else(|| found("docs/lessons", "en"))
    }

    fn tree(&self, text: &str, folder: &str) -> Vec<markdown::Node> {
        markdown::tree(text, folder, |path| self.file(path))
    }

    fn workspace(&self) -> Result<&Workspace> {
        self.workspace.as_ref().context(NO_WORKSPACE)
    }
}

pub(crate) const NO_WORKSPACE: &str = "this needs a workspace: make one with `nimkit init DIR --course`, and run `nimkit serve` in it";

/// One damaged file should not take the whole course away.
fn or_warning<T>(
    result: Result<T, impl Into<anyhow::Error>>,
    warnings: &mut Vec<String>,
) -> Option<T> {
    result
        .map_err(|error| warnings.push(format!("{:#}", error.into())))
        .ok()
}
