//! Verdicts, and the evidence for them.

use std::fmt::{self, Write};
use std::io;

use crate::process::Run;
use crate::spool::Spool;
use crate::{Usage, excerpt};

/// What a judge says of one case. It displays as the usual code, such as `WA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// `AC`
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `TLE`
    TimeLimit,
    /// `MLE`
    MemoryLimit,
    /// `OLE`
    OutputLimit,
    /// `RE`
    RuntimeError,
    /// `CE`
    CompileError,
    /// `FAIL`: the case or its checker is broken, which says nothing of the solution.
    Broken,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Broken => "FAIL",
        })
    }
}

/// How one case went. It stays small however large the case was.
#[derive(Clone, Debug)]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// What the solution used: nothing, if it never ran.
    pub usage: Usage,
    /// One line that says what went wrong. Empty for an accepted case.
    pub reason: String,
    /// The score that a checker or an interactor gave.
    pub points: Option<f64>,
    evidence: String,
}

impl Report {
    /// A report with no evidence yet.
    pub fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self {
            verdict,
            usage: Usage::default(),
            reason: reason.into(),
            points: None,
            evidence: String::new(),
        }
    }

    /// Whether the case was accepted.
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Plain text that shows a failure: the input, both outputs with the first difference marked
    /// (or the dialogue), and stderr. An accepted case has at most its stderr.
    pub fn details(&self) -> &str {
        &self.evidence
    }

    pub(crate) fn accepted() -> Self {
        Self::new(Verdict::Accepted, "")
    }

    pub(crate) fn with_points(self, points: Option<f64>) -> Self {
        Self { points, ..self }
    }

    pub(crate) fn show(&mut self, title: &str, excerpt: &str) {
        let empty = if excerpt.is_empty() { " (empty)" } else { "" };
        _ = write!(self.evidence, "  {title}:{empty}\n{excerpt}");
    }

    pub(crate) fn show_file(&mut self, title: &str, file: &Spool) -> io::Result<()> {
        self.show(
            title,
            &excerpt::head(&file.head(excerpt::ENOUGH)?, file.len()?),
        );
        Ok(())
    }

    /// Shows the end of what a program said, unless it said nothing.
    pub(crate) fn show_log(&mut self, title: &str, log: &[u8]) {
        if !log.trim_ascii().is_empty() {
            self.show(title, &excerpt::tail(log));
        }
    }

    /// Adds what the run used, and to a failure the input before all else and stderr after.
    ///
    /// With `all_stderr` every line of it that was kept is shown, whatever the verdict.
    pub(crate) fn of_run(mut self, run: &Run, input: &Spool, all_stderr: bool) -> io::Result<Self> {
        self.usage = run.usage;
        if !self.passed() {
            let rest = std::mem::take(&mut self.evidence);
            self.show_file("input", input)?;
            self.evidence += &rest;
        }
        if all_stderr && !run.stderr.is_empty() {
            let is_cut = run.stderr.len() as u64 == excerpt::ENOUGH;
            let title = if is_cut { "end of stderr" } else { "stderr" };
            self.show(title, &excerpt::whole(&run.stderr));
        } else if !self.passed() {
            self.show_log("stderr", &run.stderr);
        }
        Ok(self)
    }
}
