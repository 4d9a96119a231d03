//! `nimkit test`

use std::path::PathBuf;

use anyhow::{Context, Result};
use judge::{Case, Judge, Program, Report, Verdict};
use problem::{Problem, Role, Workspace};
use serde::Serialize;

use crate::commands::Status;
use crate::judging::attempt::Attempt;
use crate::judging::options::{CommandLine, RuleFlags};
use crate::judging::{self, cases, watch};
use crate::locate::ProblemArg;
use crate::terminal;

/// Judge a solution on its cases, or any program on any folder of cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nimkit test 4342
  nimkit test --command 'python3 a.py' --dir cases --time-limit 5s --tolerance 1e-6")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Judge again whenever a file is saved
    #[arg(long)]
    watch: bool,
    /// Print the verdicts as one line of JSON
    #[arg(long)]
    json: bool,
    /// Judge this program instead of the problem's solution
    #[arg(long, value_name = "CMD")]
    command: Option<CommandLine>,
    /// Take the cases from this folder instead of the problem's
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Of an attempt, judge only the cases in its folder
    #[arg(long)]
    no_hidden: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    judging::note_shortcomings();
    let located = args.locate()?;
    if args.watch {
        Ok(watch::repeat(
            || args.watched(located.as_ref()),
            || test(args),
        ))
    } else {
        test(args)
    }
}

fn test(args: &Args) -> Result<Status> {
    let located = args.locate()?;
    let dir = args
        .dir
        .clone()
        .or_else(|| Some(located.as_ref()?.1.samples_dir()));
    let dir = dir.expect("without a problem there is a --dir");
    let attempt = match &located {
        Some((workspace, problem)) if args.dir.is_none() && !args.no_hidden => {
            Attempt::of(workspace, problem)?
        }
        _ => None,
    };
    let cases = match (&located, &attempt) {
        (Some((_, problem)), Some(_)) => problem.cases()?,
        _ => cases::find(&dir)?,
    };
    let title = located
        .as_ref()
        .map_or(dir.display().to_string(), |(_, problem)| problem.id.clone());

    let prepared = args.prepare(located.as_ref())?;
    let uncompiled = Report::new(Verdict::CompileError, "does not compile");
    let mut reports = match &prepared {
        None => vec![uncompiled.clone(); cases.len()],
        Some((judge, solution)) if args.json || cases.is_empty() => cases
            .iter()
            .map(|case| judge.case(solution, case))
            .collect::<Result<_, _>>()?,
        Some((judge, solution)) => cases::judge_aloud(&title, judge, solution, &cases)?,
    };
    let mut names: Vec<_> = cases.iter().map(|case| case.name.as_str()).collect();
    if let Some(attempt) = attempt.filter(|_| reports.iter().all(Report::passed)) {
        names.push("hidden");
        reports.push(match &prepared {
            Some((_, solution)) => args.judge_hidden(&attempt, solution)?,
            None => uncompiled,
        });
    }
    if args.json {
        terminal::print(serde_json::to_string(&Summary::of(&names, &reports))? + "\n");
    }
    cases::status(&cases, &reports)
}

impl Args {
    /// The problem, unless both the program and the cases are given instead.
    fn locate(&self) -> Result<Option<(Workspace, Problem)>> {
        match (&self.command, &self.dir, &self.problem.id) {
            (Some(_), Some(_), None) => Ok(None),
            (Some(_), None, None) => self
                .problem
                .locate()
                .map(Some)
                .context("--command needs --dir, or a problem"),
            _ => self.problem.locate().map(Some),
        }
    }

    /// The rules and the program to judge, or `None` if that does not compile.
    fn prepare(&self, located: Option<&(Workspace, Problem)>) -> Result<Option<(Judge, Program)>> {
        let (mut judge, mut solution) = (
            Judge::default(),
            self.command.as_ref().map(CommandLine::program),
        );
        if let Some((workspace, problem)) = located {
            let judges = workspace.judges()?;
            let profile = judges.of(problem)?;
            judge = problem.judge(profile);
            if solution.is_none() || problem.has(Role::Checker) || problem.has(Role::Interactor) {
                let Some(build) = judging::build(workspace, problem)? else {
                    return Ok(None);
                };
                judge = judging::while_building("the checker", || build.judge(profile))?;
                solution.get_or_insert(build.solution());
            }
        }
        Ok(solution.map(|solution| (self.rules.apply(judge), solution)))
    }

    /// Only the attempt's own solution, under the problem's own rules, counts as solving it.
    fn judge_hidden(&self, attempt: &Attempt, solution: &Program) -> Result<Report> {
        let finding = attempt.judge(solution, |judge| self.rules.apply(judge))?;
        if !self.json {
            terminal::print(finding.account);
        }
        if finding.report.passed() && self.command.is_none() && self.rules == RuleFlags::default() {
            attempt.record_as_solved();
        }
        Ok(finding.report)
    }

    fn watched(&self, located: Option<&(Workspace, Problem)>) -> Vec<PathBuf> {
        let commands = [&self.command, &self.rules.checker, &self.rules.interactor];
        let mut paths: Vec<_> = commands
            .into_iter()
            .flatten()
            .flat_map(CommandLine::files)
            .collect();
        // Only the cases: the program may write other files in their folder.
        for case in self
            .dir
            .iter()
            .flat_map(|dir| Case::find_all(dir))
            .flatten()
        {
            paths.extend(case.answer.into_iter().chain([case.input]));
        }
        if let Some((workspace, problem)) = located {
            paths.extend(["src", "judges.toml"].map(|name| workspace.root().join(name)));
            paths.push(problem.dir.clone());
        }
        paths
    }
}

#[derive(Serialize)]
struct Summary<'a> {
    passed: bool,
    cases: Vec<CaseSummary<'a>>,
}

#[derive(Serialize)]
struct CaseSummary<'a> {
    name: &'a str,
    verdict: String,
    time_ms: u128,
    memory_kib: Option<u64>,
    reason: Option<&'a str>,
}

impl<'a> Summary<'a> {
    fn of(names: &[&'a str], reports: &'a [Report]) -> Self {
        let summary = |(&name, report): (&&'a str, &'a Report)| CaseSummary {
            name,
            verdict: report.verdict.to_string(),
            time_ms: report.usage.time.as_millis(),
            memory_kib: report.usage.memory.map(|memory| memory.0 / 1024),
            reason: (!report.passed()).then_some(&report.reason),
        };
        Self {
            passed: reports.iter().all(Report::passed),
            cases: names.iter().zip(reports).map(summary).collect(),
        }
    }
}
