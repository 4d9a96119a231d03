//! The questions that the page asks. `page/types.js` has the shapes of the answers.

use std::sync::Arc;

use anyhow::Result;
use lab::games::{Ending, catalogue, read_game};
use serde::Deserialize;
use serde_json::{Value, json};
use snippets::Play;
use tokio::task::spawn_blocking;

use crate::course::Language;
use crate::work::{Job, drill};
use crate::{Site, automaton, jobs};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Question {
    Quick(Quick),
    Job(Job),
}

/// What takes a bounded moment, and is answered in place.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Quick {
    /// The named games and the drills.
    Catalogue {},
    /// The lessons and the problems, with the user's progress.
    Course {
        language: Language,
    },
    Lesson {
        topic: String,
        language: Language,
    },
    Finish {
        topic: String,
        finished: bool,
    },
    Manual {
        name: String,
    },
    /// `hints` counts only where there is no progress to say how many are taken.
    Problem {
        id: String,
        hints: usize,
    },
    Hint {
        id: String,
    },
    Attempt {
        id: String,
    },
    /// Something that changes whenever a source file of the problem is saved.
    Stamp {
        id: String,
    },
    Automaton {},
}

/// The answer as JSON.
pub(crate) async fn answer(question: Question, site: Arc<Site>) -> Result<String> {
    match question {
        Question::Job(job) => jobs::run(&site.worker, &job).await,
        // Files may be slow, and the lock on the progress may be held.
        Question::Quick(quick) => Ok(spawn_blocking(move || quick.answer(&site))
            .await??
            .to_string()),
    }
}

impl Quick {
    fn answer(self, site: &Site) -> Result<Value> {
        match self {
            Self::Catalogue {} => Ok(games_and_drills()),
            Self::Course { language } => site.outline(language),
            Self::Lesson { topic, language } => site.lesson(&topic, language),
            Self::Finish { topic, finished } => site.finish(&topic, finished),
            Self::Manual { name } => site.manual(&name),
            Self::Problem { id, hints } => site.problem(&id, hints),
            Self::Hint { id } => site.take_hint(&id),
            Self::Attempt { id } => site.start_attempt(&id),
            Self::Stamp { id } => site.stamp(&id),
            Self::Automaton {} => Ok(automaton::steps()),
        }
    }
}

fn games_and_drills() -> Value {
    let games = catalogue().map(|entry| {
        let (name, words) = entry.example.split_once(' ').unwrap_or((entry.example, ""));
        let example = read_game(name, &[words], Play::Normal, str::parse).ok();
        json!({
            "pattern": entry.pattern,
            "position": entry.position,
            "rule": entry.rule,
            "example": entry.example,
            "family": match entry.abilities.ending {
                Ending::Partisan => "partisan",
                Ending::Score { .. } | Ending::LastMoveThenScore => "scoring",
                _ if entry.abilities.numbers.is_some() => "heaps",
                _ => "shapes",
            },
            "scene": example.and_then(|(_, position)| position.scene()),
            "has_table": entry.abilities.numbers.is_some(),
        })
    });
    json!({ "games": Vec::from_iter(games), "drills": drill::names() })
}
