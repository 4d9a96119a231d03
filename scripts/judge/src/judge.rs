//! From a run to a verdict.

use crate::named_files::Output;
use crate::process::Run;
use crate::referee::Referee;
use crate::spool::Spool;
use crate::{
    Case, CaseSet, Comparison, Error, Limits, NamedFiles, Program, Protocol, Report, Unused,
    Verdict,
};
use crate::{excerpt, interaction};

/// The rules that a solution is judged by.
#[derive(Clone, Debug, Default)]
pub struct Judge {
    /// What one run may use.
    pub limits: Limits,
    /// How output is compared, where there is neither a checker nor an interactor.
    pub comparison: Comparison,
    /// A program that says whether an output is right.
    pub checker: Option<Program>,
    /// A program that talks with the solution.
    pub interactor: Option<Program>,
    /// How those two are called.
    pub protocol: Protocol,
    /// The files that the solution reads and writes, in place of stdin and stdout.
    pub files: NamedFiles,
    /// Whether every report shows the solution's stderr, up to its last 64 KB.
    pub show_stderr: bool,
}

/// What is known of the right output.
#[derive(Clone, Copy)]
pub(crate) enum Expectation<'a> {
    Given(&'a Spool),
    /// The case has no file for it.
    Missing,
    /// The input is generated, and no reference has answered it.
    Unknown,
}

impl Judge {
    /// Runs `solution` on `case`.
    pub fn case(&self, solution: &Program, case: &Case) -> Result<Report, Error> {
        let files = Spool::cleaned(&case.input)
            .and_then(|input| Ok((input, case.answer.as_deref().map(Spool::open).transpose()?)));
        match files {
            Ok((input, answer)) => {
                let expected = answer
                    .as_ref()
                    .map_or(Expectation::Missing, Expectation::Given);
                let mut report = self.judge_input(solution, &input, expected)?;
                // A save that failed leaves an empty file, which is easy to blame on the solution.
                let (name, suspect) = match report.verdict {
                    Verdict::RuntimeError if self.interactor.is_none() => ("input", Some(&input)),
                    Verdict::WrongAnswer if self.needs_answers() => {
                        ("expected output", answer.as_ref())
                    }
                    _ => return Ok(report),
                };
                if suspect.map(Spool::len).transpose()? == Some(0) {
                    report.reason += &format!(" (the {name} file is empty)");
                }
                Ok(report)
            }
            Err(Error::Read { path, source }) => {
                let reason = format!("cannot read {}: {source}", path.display());
                Ok(Report::new(Verdict::Broken, reason))
            }
            Err(error) => Err(error),
        }
    }

    /// Whether a case can be judged only with its expected output.
    pub fn needs_answers(&self) -> bool {
        self.checker.is_none() && self.interactor.is_none()
    }

    /// The one case of an interactor that has been told which of its own tests to run.
    pub fn built_in_case(&self) -> Option<Case> {
        let number = self.protocol.test_set(self.interactor.as_ref()?)?;
        Some(Case::without_files(format!("test-set-{number}")))
    }

    /// The cases to run: those that were `found`, unless there is a [built-in one](Self::built_in_case).
    pub fn cases_among(&self, mut found: CaseSet) -> CaseSet {
        if let Some(built_in) = self.built_in_case() {
            let files = std::mem::replace(&mut found.cases, vec![built_in]);
            found.unused.extend(files.into_iter().map(|case| Unused {
                path: case.input,
                reason: "the interactor's command already names its test set".to_owned(),
            }));
        }
        found
    }

    pub(crate) fn judge_input(
        &self,
        solution: &Program,
        input: &Spool,
        expected: Expectation,
    ) -> Result<Report, Error> {
        let answer = match expected {
            Expectation::Given(answer) => Some(answer),
            Expectation::Missing | Expectation::Unknown => None,
        };
        if let Some(interactor) = &self.interactor {
            return self.judge_dialogue(solution, interactor, input, answer);
        }
        let (run, output) = self.files.run(solution, input, self.limits)?;
        let report = match (run.fault(), output) {
            (Some(mut fault), output) => {
                if let (Verdict::RuntimeError, Some(file)) = (fault.verdict, &self.files.input) {
                    fault.reason += &format!(" (stdin is empty: the input is in {file})");
                }
                with_output(fault, &output.into_any())?
            }
            (None, Output::Missing { mut report, stdout }) => {
                report.show_file("stdout, which is not judged", &stdout)?;
                report
            }
            // As its own answer, an output can still be shown invalid by a checker.
            (None, Output::Made(output)) if matches!(expected, Expectation::Unknown) => {
                self.judge_output(input, &output, Some(&output))?
            }
            (None, Output::Made(output)) => self.judge_output(input, &output, answer)?,
        };
        self.complete(report, &run, input)
    }

    fn judge_dialogue(
        &self,
        solution: &Program,
        interactor: &Program,
        input: &Spool,
        answer: Option<&Spool>,
    ) -> Result<Report, Error> {
        if !self.files.is_empty() {
            let reason =
                "an interactor talks on stdin and stdout: remove input-file and output-file";
            return Ok(Report::new(Verdict::Broken, reason));
        }
        let referee = Referee::new(self.protocol, input, answer)?;
        let interactor = match referee.interactor(interactor, input)? {
            Ok(interactor) => interactor,
            Err(report) => return Ok(report),
        };
        let (mut report, run) =
            interaction::interact(solution, &interactor, &referee, self.limits)?;
        if let Some(checker) = self.checker.as_ref().filter(|_| report.passed()) {
            let earned = report.points;
            report = referee.check(checker, &referee.result()?, self.limits)?;
            report.points = report.points.or(earned.filter(|_| report.passed()));
        }
        self.complete(report, &run, input)
    }

    fn complete(&self, report: Report, run: &Run, input: &Spool) -> Result<Report, Error> {
        Ok(report.of_run(run, input, self.show_stderr)?)
    }

    /// Whether the output of a run that ended well is right.
    fn judge_output(
        &self,
        input: &Spool,
        output: &Spool,
        answer: Option<&Spool>,
    ) -> Result<Report, Error> {
        match (&self.checker, answer) {
            (Some(checker), _) => {
                let referee = Referee::new(self.protocol, input, answer)?;
                with_output(referee.check(checker, output, self.limits)?, output)
            }
            (None, Some(answer)) => Ok(self.compare(&answer.read()?, &output.read()?)),
            (None, None) => {
                let reason = "no expected output: save it beside the input, as a .out file";
                with_output(Report::new(Verdict::Broken, reason), output)
            }
        }
    }

    fn compare(&self, expected: &[u8], actual: &[u8]) -> Report {
        let [expected, actual] = self.comparison.prepare(expected, actual);
        let Some(at) = self.comparison.difference(&expected, &actual) else {
            return Report::accepted();
        };
        let mut reason = format!("line {} differs", excerpt::line_number(&actual, at.actual));
        if let Some(near_miss) = self.comparison.near_miss(&expected, &actual) {
            reason = format!("{reason} ({near_miss})");
        }
        let mut report = Report::new(Verdict::WrongAnswer, reason);
        report.show("expected", &excerpt::around(&expected, at.expected));
        report.show("actual", &excerpt::around(&actual, at.actual));
        report
    }
}

fn with_output(mut report: Report, output: &Spool) -> Result<Report, Error> {
    if !report.passed() {
        report.show_file("output", output)?;
    }
    Ok(report)
}
