//! The `[package.metadata.problem]` table.

use judge::{Bytes, Comparison, FileName, Limits, Mode, Protocol, Seconds, Tolerance};

use crate::CommandLine;
use crate::from_table::from_table;
use crate::toml_file::{parsed, some_parsed};

/// What a manifest says of its problem. Every key is optional, and a misspelt one is an error.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The problem's name on its judge.
    pub title: Option<String>,
    /// Its page, which also selects the judge.
    pub url: Option<String>,
    /// The name of a judge's profile, where the URL does not tell it.
    pub judge: Option<String>,
    /// CPU time for one case.
    pub time_limit: Seconds,
    /// Peak memory for one case.
    pub memory_limit: Bytes,
    /// The ideas that it takes.
    pub topics: Vec<String>,
    /// From 1 (trivial) to 5 (very hard).
    pub difficulty: Option<u8>,
    /// Which whitespace counts in the output.
    pub compare: Mode,
    /// Whether `YES` equals `yes`.
    pub ignore_case: bool,
    /// The error that a number in the output may have.
    pub tolerance: Option<Tolerance>,
    /// The file that the solution reads, in place of stdin.
    pub input_file: Option<FileName>,
    /// The file that the solution writes, in place of stdout.
    pub output_file: Option<FileName>,
    /// A checker in place of `checker.rs`. It runs in the problem's folder.
    pub checker: Option<CommandLine>,
    /// An interactor in place of `interactor.rs`. It runs in the problem's folder.
    pub interactor: Option<CommandLine>,
    /// How its checker and interactor are called.
    pub protocol: Protocol,
}

from_table!(closed Settings {
    "title" => title,
    "url" => url,
    "judge" => judge,
    "time-limit" => time_limit by parsed,
    "memory-limit" => memory_limit by parsed,
    "topics" => topics,
    "difficulty" => difficulty by some_parsed,
    "compare" => compare by parsed,
    "ignore-case" => ignore_case,
    "tolerance" => tolerance by some_parsed,
    "input-file" => input_file by some_parsed,
    "output-file" => output_file by some_parsed,
    "checker" => checker,
    "interactor" => interactor,
    "protocol" => protocol by parsed,
});

impl Default for Settings {
    fn default() -> Self {
        let limits = Limits::default();
        Self {
            title: None,
            url: None,
            judge: None,
            time_limit: limits.time,
            memory_limit: limits.memory,
            topics: Vec::new(),
            difficulty: None,
            compare: Mode::default(),
            ignore_case: false,
            tolerance: None,
            input_file: None,
            output_file: None,
            checker: None,
            interactor: None,
            protocol: Protocol::default(),
        }
    }
}

impl Settings {
    /// How output is compared.
    pub fn comparison(&self) -> Comparison {
        Comparison {
            mode: self.compare,
            ignore_case: self.ignore_case,
            tolerance: self.tolerance,
        }
    }
}
