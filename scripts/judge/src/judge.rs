//! From a run to a verdict.

use crate::checker::Hearing;
use crate::process::Run;
use crate::spool::Spool;
use crate::{Case, Comparison, Error, Limits, Program, Protocol, Report, Verdict};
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
                let mut report = self.trial(solution, &input, expected)?;
                // A save that failed leaves an empty file, which is easy to blame on the solution.
                let (name, suspect) = match report.verdict {
                    Verdict::RuntimeError => ("input", Some(&input)),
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

    pub(crate) fn trial(
        &self,
        solution: &Program,
        input: &Spool,
        expected: Expectation,
    ) -> Result<Report, Error> {
        let answer = match expected {
            Expectation::Given(answer) => Some(answer),
            Expectation::Missing | Expectation::Unknown => None,
        };
        let (report, run) = match &self.interactor {
            Some(interactor) => self.converse(solution, interactor, input, answer)?,
            None => {
                let (run, output) = solution.run(input.stdio()?, self.limits)?;
                let report = match run.fault() {
                    Some(fault) => with_output(fault, &output)?,
                    // As its own answer, an output can still be shown invalid by a checker.
                    None if matches!(expected, Expectation::Unknown) => {
                        self.assess(input, &output, Some(&output))?
                    }
                    None => self.assess(input, &output, answer)?,
                };
                (report, run)
            }
        };
        Ok(report.of_run(&run, input)?)
    }

    fn converse(
        &self,
        solution: &Program,
        interactor: &Program,
        input: &Spool,
        answer: Option<&Spool>,
    ) -> Result<(Report, Run), Error> {
        let hearing = Hearing::new(self.protocol, input, answer)?;
        let (mut report, run) = interaction::interact(solution, interactor, &hearing, self.limits)?;
        if let Some(checker) = self.checker.as_ref().filter(|_| report.passed()) {
            report = hearing.check(checker, &hearing.result()?, self.limits)?;
        }
        Ok((report, run))
    }

    /// Whether the output of a run that ended well is right.
    fn assess(
        &self,
        input: &Spool,
        output: &Spool,
        answer: Option<&Spool>,
    ) -> Result<Report, Error> {
        match (&self.checker, answer) {
            (Some(checker), _) => {
                let hearing = Hearing::new(self.protocol, input, answer)?;
                with_output(hearing.check(checker, output, self.limits)?, output)
            }
            (None, Some(answer)) => Ok(self.compare(&answer.read()?, &output.read()?)),
            (None, None) => {
                let reason = "no expected output: save it beside the input, as a .out file";
                with_output(Report::new(Verdict::Broken, reason), output)
            }
        }
    }

    fn compare(&self, expected: &[u8], actual: &[u8]) -> Report {
        let [expected, actual] = [expected, actual].map(|text| self.comparison.prepare(text));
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
