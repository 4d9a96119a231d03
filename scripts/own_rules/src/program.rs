//! Compiles a `rules.rs`, and runs it.

use std::cell::OnceCell;
use std::path::Path;
use std::{fmt, fs};

use judge::{Bytes, Limits, Program, Seconds, TempFolder};
use probe::wire::{self, Question};
use problem::{Build, Role};

use crate::error::RulesError;
use crate::source::Source;

/// Files of this checkout, with their paths from its root.
macro_rules! files {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($((
            concat!($folder, $name, ".rs"),
            include_str!(concat!("../../../", $folder, $name, ".rs")),
        ),)*)*]
    };
}

/// The sources of [`probe`], its root first.
const PROBE: &[(&str, &str)] = files! {
    "scripts/probe/src/": "lib" "answer" "arguments" "folder" "forms" "graph" "printing" "rules"
        "survey" "wire";
    "src/solve/": "cyclic_survey" "scored_survey" "survey_text";
};

/// A `rules.rs` that compiled.
#[derive(Debug)]
pub struct RulesProgram {
    program: Program,
    pub(crate) source: Source,
    stray: OnceCell<StrayOutput>,
}

/// Something other than a table that the rules printed. It displays as a warning.
#[derive(Clone, Debug)]
pub struct StrayOutput {
    place: String,
    start: String,
}

impl RulesProgram {
    /// Compiles the `rules.rs` beside a solution, unless it is up to date.
    pub fn beside(build: &Build) -> Result<Self, RulesError> {
        let path = Path::new("problems").join(&build.problem.id);
        let path = path.join("rules.rs").display().to_string();
        let program = match build.helper_over(Role::Rules, "snippets", PROBE) {
            Err(problem::Error::Helper { errors, .. }) => {
                let place = path;
                return Err(RulesError::Compile { place, errors });
            }
            compiled => compiled?,
        };
        let text = fs::read_to_string(build.problem.path_of(Role::Rules))?;
        Ok(Self {
            program,
            source: Source { path, text },
            stray: OnceCell::new(),
        })
    }

    /// Its path from the workspace's root.
    pub fn path(&self) -> &str {
        &self.source.path
    }

    /// Its text.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// What it prints when run as it is: its tables.
    pub fn output(&self, time: Seconds) -> Result<String, RulesError> {
        self.run(&self.program, time)
    }

    /// The first thing other than a table that any run has printed. It changes no answer.
    pub fn stray_output(&self) -> Option<&StrayOutput> {
        self.stray.get()
    }

    /// The folder with the answer to `question` about `positions`.
    pub(crate) fn ask(
        &self,
        question: Question,
        positions: &str,
        time: Seconds,
    ) -> Result<TempFolder, RulesError> {
        let folder = TempFolder::new()?;
        fs::write(folder.path().join(wire::POSITIONS), positions)?;
        let asked = self.program.with_args([wire::FLAG]);
        let asked = asked.with_args([folder.path()]);
        self.run(&asked.with_args([question.write()]), time)?;
        match fs::read_to_string(folder.path().join(wire::REFUSAL)) {
            Ok(reason) => Err(self.refusal(reason)),
            Err(_) => Ok(folder),
        }
    }

    pub(crate) fn refusal(&self, reason: impl Into<String>) -> RulesError {
        let (place, reason) = (self.source.path.clone(), reason.into());
        RulesError::Refused { place, reason }
    }

    fn run(&self, program: &Program, time: Seconds) -> Result<String, RulesError> {
        let limits = Limits {
            time,
            memory: Bytes::mb(2048),
            ..Limits::default()
        };
        let output = program.output(limits)?;
        let output = output.map_err(|report| self.source.fault(&report, limits))?;
        let output = String::from_utf8_lossy(&output).into_owned();
        if let Some(line) = first_stray_line(&output) {
            self.stray.get_or_init(|| StrayOutput {
                place: self.source.place_of_print(),
                start: line.chars().take(40).collect(),
            });
        }
        Ok(output)
    }
}

/// A table runs from its heading to a blank line.
fn first_stray_line(output: &str) -> Option<&str> {
    let mut pieces = output.split("# survey");
    let before = pieces.next();
    let after = pieces.filter_map(|piece| Some(piece.split_once("\n\n")?.1));
    let mut lines = before.into_iter().chain(after).flat_map(str::lines);
    lines.find(|line| !line.trim().is_empty())
}

impl fmt::Display for StrayOutput {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { place, start } = self;
        write!(
            formatter,
            "{place}: what the rules print is ignored; it starts with {start:?}"
        )
    }
}
