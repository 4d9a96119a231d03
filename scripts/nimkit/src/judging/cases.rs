//! Judging a list of cases, and showing the results.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use judge::{Case, CaseSet, Judge, Program, Report, Usage, Verdict};
use problem::Problem;

use crate::commands::Status;
use crate::locate;
use crate::terminal::{self, BAD, GOOD, paint};

/// Further failures get only their line, so that the first does not scroll away.
const FAILURES_IN_FULL: usize = 3;

/// The cases for `rules`, from `dir` if that exists. Warns of each file there that is not used.
pub(crate) fn in_folder(dir: Option<&Path>, rules: &Judge) -> Result<Vec<Case>> {
    let mut found = CaseSet::default();
    if let Some(dir) = dir.filter(|dir| dir.exists()) {
        let shown = locate::relative(dir);
        ensure!(!dir.is_file(), "{shown} is a file, not a folder of cases");
        found = CaseSet::find(dir)?;
    }
    Ok(warn_of_unused(rules.cases_among(found)))
}

/// The cases of `problem`. Warns of each file among them that is not used.
pub(crate) fn of(problem: &Problem) -> Result<Vec<Case>> {
    Ok(warn_of_unused(problem.find_cases()?))
}

/// As [`of`], and it is an error if there are none.
pub(crate) fn required(problem: &Problem) -> Result<Vec<Case>> {
    let cases = of(problem)?;
    ensure!(
        !cases.is_empty(),
        none_in(&problem.samples_dir(), &problem.own_rules(), Some(problem))
    );
    Ok(cases)
}

/// What to say of a folder with no cases, which were to be judged by `rules`.
pub(crate) fn none_in(dir: &Path, rules: &Judge, problem: Option<&Problem>) -> String {
    let advice = match problem {
        _ if rules.interactor.is_some() || problem.is_some_and(Problem::is_interactive) => {
            "put an input for the interactor there as 1.in. Code Jam's judge needs none: \
             end its command with the test set's number, and set the protocol to codejam"
                .to_owned()
        }
        Some(problem) if intake::has_dialogues(problem) => need_of_interactor(problem),
        _ => "put an input there as 1.in, and its answer as 1.out".to_owned(),
    };
    format!("no cases in {}: {advice}", locate::relative(dir))
}

/// What to say of an interactive problem that has no interactor yet.
pub(crate) fn need_of_interactor(Problem { id, .. }: &Problem) -> String {
    format!(
        "{id} is interactive. Save the contest's judge with `nimkit test {id} --interactor 'COMMAND' --save`, \
         or write one with `nimkit template interactor {id}`."
    )
}

fn warn_of_unused(found: CaseSet) -> Vec<Case> {
    for unused in &found.unused {
        let path = locate::relative(&unused.path);
        terminal::warn(format_args!("{path} is not used: {}", unused.reason));
    }
    found.cases
}

/// Judges the cases, and prints a line for each as it ends, then the failures and a summary.
pub(crate) fn judge_and_print(
    title: &str,
    judge: &Judge,
    solution: &Program,
    cases: &[Case],
) -> Result<Vec<Report>> {
    let widths = cases.iter().map(|case| case.name.chars().count());
    let width = widths.max().unwrap_or(0);
    let mut reports = Vec::new();
    for case in cases {
        let report = judge.case(solution, case)?;
        terminal::print(line(&format!("{:width$}", case.name), &report));
        if report.passed() {
            terminal::print(report.details());
        }
        reports.push(report);
    }

    let results = cases.iter().zip(&reports);
    let failures = Vec::from_iter(results.filter(|(_, report)| !report.passed()));
    let in_full = if judge.show_stderr {
        failures.len()
    } else {
        FAILURES_IN_FULL
    };
    for (case, report) in failures.iter().take(in_full) {
        let place = locate::relative(case.place()).to_string();
        terminal::print(format!("\n{}", super::failure(&place, report)));
    }
    let (gap, style) = if failures.is_empty() {
        ("", GOOD)
    } else {
        ("\n", BAD)
    };
    let mut score = format!("{} of {} passed", cases.len() - failures.len(), cases.len());
    if let Some(total) = total_points(&reports) {
        score += &format!(", {} in all", points(total));
    }
    let usages = reports.iter().map(|report| report.usage);
    let most = super::usage(usages.fold(Usage::default(), Usage::max));
    let score = paint(style, score);
    terminal::print(format!("{gap}{title}: {score} (at most {most})\n"));
    Ok(reports)
}

fn line(name: &str, report: &Report) -> String {
    let verdict = super::verdict(report.verdict);
    let time = report.usage.time.as_millis();
    let memory = (report.usage.memory).map_or_else(String::new, |memory| memory.to_string());
    let remark = report.points.map_or_else(|| report.reason.clone(), points);
    let line = format!("{verdict:4}  {name}  {time:5}ms  {memory:>7}  {remark}");
    format!("{}\n", line.trim_end())
}

fn points(count: f64) -> String {
    format!("{count} point{}", if count == 1.0 { "" } else { "s" })
}

/// The sum of the points, if any case has some.
pub(crate) fn total_points(reports: &[Report]) -> Option<f64> {
    let points = reports.iter().filter_map(|report| report.points);
    let total = points.reduce(|sum, points| sum + points)?;
    // Cut to the digits that a float holds for sure, 0.1 and 0.2 make 0.3. Whole sums are exact.
    let is_whole = total.fract() == 0.0;
    let rounded = format!("{total:.14e}").parse().ok().filter(|_| !is_whole);
    Some(rounded.unwrap_or(total))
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
