//! Asking a checker or an interactor for the verdict.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::str::FromStr;

use tempfile::TempDir;

use crate::process::Run;
use crate::spool::Spool;
use crate::{Error, Expected, Limits, Program, Report, Verdict, names, os, text};

/// How a checker or an interactor is called, and what its exit code means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Protocol {
    /// `checker INPUT OUTPUT ANSWER` and `interactor INPUT RESULT_FILE`: 0 accepts, 1 and 2 reject.
    #[default]
    Testlib,
    /// `validator INPUT ANSWER FEEDBACK_DIR < OUTPUT`: 42 accepts, 43 rejects.
    Kattis,
}

impl FromStr for Protocol {
    type Err = Expected;

    fn from_str(name: &str) -> Result<Self, Expected> {
        names::choose(
            name,
            &[("testlib", Self::Testlib), ("kattis", Self::Kattis)],
        )
        .ok_or(Expected("testlib or kattis"))
    }
}

/// One case, laid out as the named files that a checker or an interactor is given.
pub(crate) struct Hearing {
    protocol: Protocol,
    dir: TempDir,
    _cleanup: os::Cleanup,
}

impl Hearing {
    /// A case with no answer gets an empty file for one.
    pub(crate) fn new(
        protocol: Protocol,
        input: &Spool,
        answer: Option<&Spool>,
    ) -> Result<Self, Error> {
        let _cleanup = os::Cleanup::begin();
        let hearing = Self {
            protocol,
            dir: TempDir::with_prefix("nimkit-")?,
            _cleanup,
        };
        input.save(&hearing.path("input"))?;
        let answer = answer.map(Spool::read).transpose()?.unwrap_or_default();
        fs::write(hearing.path("answer"), text::clean(&answer))?;
        Ok(hearing)
    }

    /// Runs `checker` on `output`.
    pub(crate) fn check(
        &self,
        checker: &Program,
        output: &Spool,
        limits: Limits,
    ) -> Result<Report, Error> {
        let (checker, stdin) = match self.protocol {
            Protocol::Testlib => {
                output.save(&self.path("output"))?;
                let files = ["input", "output", "answer"].map(|name| self.path(name));
                (checker.with_args(files), Stdio::null())
            }
            Protocol::Kattis => (self.validator(checker), output.stdio()?),
        };
        let (mut run, said) = checker.run(stdin, limits.relaxed())?;
        run.stderr.extend(said.tail(crate::excerpt::ENOUGH)?);
        Ok(self.ruling("checker", &run))
    }

    /// `interactor` with its arguments.
    pub(crate) fn interactor(&self, interactor: &Program) -> Program {
        match self.protocol {
            Protocol::Testlib => interactor.with_args([self.path("input"), self.path("result")]),
            Protocol::Kattis => self.validator(interactor),
        }
    }

    /// What an interactor left for the checker.
    pub(crate) fn result(&self) -> Result<Spool, Error> {
        Spool::open(&self.path("result")).or_else(|_| Ok(Spool::new()?))
    }

    /// The verdict that the run of a checker or an interactor stands for.
    pub(crate) fn ruling(&self, role: &str, run: &Run) -> Report {
        let code = run.status.code().filter(|_| run.excess.is_none());
        let mut report = match (self.protocol, code) {
            (Protocol::Testlib, Some(0)) | (Protocol::Kattis, Some(42)) => {
                return Report::accepted();
            }
            (Protocol::Testlib, Some(1 | 2)) | (Protocol::Kattis, Some(43)) => {
                Report::new(Verdict::WrongAnswer, format!("the {role} rejected it"))
            }
            _ => Report::new(
                Verdict::Broken,
                format!("the {role} is broken: it {}", run.ending()),
            ),
        };
        let feedback =
            ["judgemessage.txt", "teammessage.txt"].map(|name| fs::read(self.path(name)));
        let mut said = run.stderr.clone();
        said.extend(feedback.into_iter().flatten().flatten());
        report.show_log(role, &said);
        report
    }

    /// Kattis promises that the feedback folder ends with a separator, as joining nothing gives.
    fn validator(&self, validator: &Program) -> Program {
        validator.with_args(["input", "answer", ""].map(|name| self.path(name)))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }
}
