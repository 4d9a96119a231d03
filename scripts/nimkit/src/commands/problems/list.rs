//! `nimkit list`

use std::collections::BTreeSet;

use anyhow::Result;
use clap::value_parser;
use course::{Progress, TOPICS};
use problem::{Judges, Problem, Unknown};
use serde::Serialize;

use crate::commands::Status;
use crate::locate;
use crate::terminal::{self, CAUTION, GOOD, paint};

/// The version of the JSON, which coaches' scripts read.
const JSON_VERSION: u32 = 1;

/// Show the course in learning order, and what you have solved
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nimkit list --topic grundy --unsolved
  nimkit list --json > progress.json

Topics and difficulties are model-labelled: they are not a judge's ratings.")]
pub(crate) struct Args {
    /// Only problems with this topic
    #[arg(long, value_name = "NAME")]
    topic: Option<String>,
    /// Only problems from this judge
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// Only problems of this difficulty, from 1 (trivial) to 5 (very hard)
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=5))]
    difficulty: Option<u8>,
    /// Only problems that you have not solved
    #[arg(long)]
    unsolved: bool,
    /// Print the list as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Export<'a> {
    version: u32,
    problems: &'a [Entry<'a>],
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    title: Option<&'a str>,
    url: Option<&'a str>,
    judge: &'a str,
    topics: &'a [String],
    difficulty: Option<u8>,
    status: Stage,
    hints: usize,
    solved_at: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    New,
    Started,
    Solved,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let workspace = locate::workspace()?;
    locate::warn_of_faults(&workspace);
    let (models, ids) = (course::in_learning_order(&workspace)?, workspace.ids()?);
    let (judges, progress) = (workspace.judges()?, Progress::of(&workspace)?);
    let entry = |model| Entry::of(model, &judges, &progress, &ids);
    let mut entries: Vec<_> = models.iter().map(entry).collect();

    let topics = entries.iter().flat_map(|entry| entry.topics);
    let topic = known(
        "topic",
        args.topic.as_deref(),
        topics.map(String::as_str).chain(TOPICS),
    )?;
    let sources = entries.iter().map(|entry| entry.judge);
    let profiles = judges.iter().map(|profile| profile.name.as_str());
    let judge = known("judge", args.judge.as_deref(), sources.chain(profiles))?;
    entries.retain(|entry| {
        topic.is_none_or(|topic| entry.topics.iter().any(|own| own == topic))
            && judge.is_none_or(|judge| entry.judge == judge)
            && (args.difficulty.is_none() || entry.difficulty == args.difficulty)
            && !(args.unsolved && entry.status == Stage::Solved)
    });

    if args.json {
        let export = Export {
            version: JSON_VERSION,
            problems: &entries,
        };
        terminal::print(serde_json::to_string(&export)? + "\n");
    } else if models.is_empty() {
        terminal::note("This workspace has no course: no problem has a `difficulty`.");
    } else if entries.is_empty() {
        terminal::note("No problem fits.");
    } else {
        show(&entries, topic);
    }
    Ok(Status::Success)
}

impl<'a> Entry<'a> {
    fn of(model: &'a Problem, judges: &'a Judges, progress: &Progress, ids: &[String]) -> Self {
        let (settings, record) = (&model.settings, progress.on(model));
        // A judge with no profile, such as POJ, is known by the start of its ids.
        let profile = judges
            .of(model)
            .ok()
            .filter(|profile| profile.name != judges.portable().name);
        let prefix = model.id.split('-').next().unwrap_or_default();
        Self {
            id: &model.id,
            title: settings.title.as_deref(),
            url: settings.url.as_deref(),
            judge: profile.map_or(prefix, |profile| &profile.name),
            topics: &settings.topics,
            difficulty: settings.difficulty,
            status: match record.solved_at {
                Some(_) => Stage::Solved,
                None if record.hints > 0 || ids.contains(&model.attempt_id()) => Stage::Started,
                None => Stage::New,
            },
            hints: record.hints,
            solved_at: record.solved_at,
        }
    }

    /// Its topic is the one `asked` for, or else its first.
    fn row(&self, asked: Option<&str>) -> [String; 5] {
        let status = match self.status {
            Stage::New => String::new(),
            Stage::Started => paint(CAUTION, "started").to_string(),
            Stage::Solved => paint(GOOD, "solved").to_string(),
        };
        [
            asked
                .or(self.topics.first().map(String::as_str))
                .unwrap_or_default()
                .to_owned(),
            self.difficulty
                .map(|level| level.to_string())
                .unwrap_or_default(),
            self.id.to_owned(),
            status,
            self.title.unwrap_or_default().to_owned(),
        ]
    }
}

/// The one of `names` that was asked for. A misspelt filter is an error, not an empty list.
fn known<'a>(
    kind: &'static str,
    wanted: Option<&str>,
    names: impl Iterator<Item = &'a str>,
) -> Result<Option<&'a str>, Unknown> {
    let names: BTreeSet<_> = names.collect();
    let find = |wanted| {
        let found = names.iter().find(|name| name.eq_ignore_ascii_case(wanted));
        found
            .copied()
            .ok_or_else(|| Unknown::among_few(kind, wanted, names.iter().copied()))
    };
    wanted.map(find).transpose()
}

fn show(entries: &[Entry], topic: Option<&str>) {
    let header = ["topic", "difficulty", "id", "status", "title"].map(String::from);
    terminal::print(terminal::table(
        header,
        entries.iter().map(|entry| entry.row(topic)),
    ));
    let is_solved = |entry: &&Entry| entry.status == Stage::Solved;
    let (solved, all) = (entries.iter().filter(is_solved).count(), entries.len());
    let next = entries.iter().find(|entry| !is_solved(entry));
    let next = next.map(|entry| format!(" Next: nimkit practice {}", entry.id));
    terminal::note(format_args!(
        "\n{solved} of {all} solved. Difficulties (1 to 5) are model-labelled.{}",
        next.unwrap_or_default()
    ));
}
