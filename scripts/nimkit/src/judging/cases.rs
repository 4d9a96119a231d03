//! Judging a list of cases, and showing the results.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use judge::{Case, Judge, Program, Report, Usage, Verdict};

use crate::commands::Status;
use crate::locate;
use crate::terminal::{self, BAD, GOOD, paint};

/// Further failures get only their line, so that the first does not scroll away.
const FAILURES_IN_FULL: usize = 3;

/// The cases in `dir`. It is an error if there are none.
pub(crate) fn find(dir: &Path) -> Result<Vec<Case>> {
    let shown = locate::relative(dir);
    ensure!(!dir.is_file(), "{shown} is a file, not a folder of cases");
    let cases = if dir.exists() {
        Case::find_all(dir)?
    } else {
        Vec::new()
    };
    ensure!(
        !cases.is_empty(),
        "no cases in {shown}: put an input there as 1.in, and its answer as 1.out"
    );
    Ok(cases)
}

/// Judges the cases, and prints a line for each as it ends, then the failures and a summary.
pub(crate) fn judge_aloud(
    title: &str,
    judge: &Judge,
    solution: &Program,
    cases: &[Case],
) -> Result<Vec<Report>> {
    let width = cases
        .iter()
        .map(|case| case.name.chars().count())
        .max()
        .unwrap_or(0);
    let mut reports = Vec::new();
    for case in cases {
        let report = judge.case(solution, case)?;
        let (verdict, Usage { time, memory }) = (super::verdict(report.verdict), report.usage);
        let (time, memory) = (
            time.as_millis(),
            memory.map(|memory| memory.to_string()).unwrap_or_default(),
        );
        let line = format!(
            "{verdict:4}  {:width$}  {time:5}ms  {memory:>7}  {}",
            case.name, report.reason
        );
        terminal::print(format!("{}\n", line.trim_end()));
        reports.push(report);
    }

    let failures: Vec<_> = cases
        .iter()
        .zip(&reports)
        .filter(|(_, report)| !report.passed())
        .collect();
    for (case, report) in failures.iter().take(FAILURES_IN_FULL) {
        let place = locate::relative(&case.input).to_string();
        terminal::print(format!("\n{}", super::failure(&place, report)));
    }
    let (gap, style) = if failures.is_empty() {
        ("", GOOD)
    } else {
        ("\n", BAD)
    };
    let score = paint(
        style,
        format!("{} of {} passed", cases.len() - failures.len(), cases.len()),
    );
    let most = reports
        .iter()
        .map(|report| report.usage)
        .fold(Usage::default(), Usage::max);
    terminal::print(format!(
        "{gap}{title}: {score} (at most {})\n",
        super::usage(most)
    ));
    Ok(reports)
}

/// A broken case says nothing of the solution, so it is an error rather than a failure.
pub(crate) fn status(cases: &[Case], reports: &[Report]) -> Result<Status> {
    if let Some((case, report)) = cases
        .iter()
        .zip(reports)
        .find(|(_, report)| report.verdict == Verdict::Broken)
    {
        bail!("case {} could not be judged: {}", case.name, report.reason);
    }
    Ok(Status::success_if(reports.iter().all(Report::passed)))
}
