//! The child process, which does one job.

mod commands;
pub(crate) mod drill;
mod line;
mod play;
mod study;

use std::io::{self, Write};
use std::{process, thread};

use anyhow::Result;
use lab::games::{Game, Position};
use serde::{Deserialize, Serialize};
use snippets::Play;

/// Reads a game's name and the words after it, as `nimkit solve` does.
pub type ReadGame = fn(&str, &[String], Play) -> Result<(Game, Position)>;

/// Work that may be slow.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Job {
    Play(play::Request),
    Drill(drill::Request),
    Table(study::Request),
    Formula(study::Request),
    Verdict { id: String },
}

/// The answer as JSON, or why there is none.
pub(crate) type Reply = Result<String, String>;

impl Job {
    /// Whether it may compile the user's code.
    pub(crate) fn builds(&self) -> bool {
        match self {
            Self::Play(request) => request.start.to_lowercase().contains("rules"),
            Self::Table(request) | Self::Formula(request) => request.problem().is_some(),
            Self::Drill(_) => false,
            Self::Verdict { .. } => true,
        }
    }

    fn answer(&self, read: ReadGame) -> Result<String> {
        let answer = match self {
            Self::Play(request) => request.answer(read),
            Self::Drill(request) => request.answer(),
            Self::Table(request) => request.table(),
            Self::Formula(request) => request.formula(),
            Self::Verdict { id } => commands::verdict(id),
        };
        Ok(answer?.to_string())
    }
}

/// Reads a job from stdin, and writes its answer to stdout. The running program must be `nimkit`,
/// whose other commands some jobs run.
///
/// The process ends as soon as stdin is closed: that is how the server cancels a job.
pub fn work(read: ReadGame) -> Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let job: Job = serde_json::from_str(&line)?;
    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(2);
    });
    let reply: Reply = job.answer(read).map_err(|error| format!("{error:#}"));
    let mut out = io::stdout();
    out.write_all(&serde_json::to_vec(&reply)?)?;
    Ok(out.flush()?)
}

fn convention(is_misere: bool) -> Play {
    if is_misere {
        Play::Misere
    } else {
        Play::Normal
    }
}
