//! `nimkit verify`

mod steps;

use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};
use clap::value_parser;
use judge::Verdict;
use problem::{Build, CompileError, Judges, Problem, Workspace};

use crate::commands::Status;
use crate::judging::{self, cases};
use crate::locate::{self, ProblemArg};
use crate::shipping::JudgeArgs;
use crate::terminal::{self, BAD, GOOD, paint};
use steps::{Finding, STEPS, Subject};

/// Check a solution in every way: samples, stress test, largest inputs and bundle
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimkit verify 4342\n  nimkit verify --all --time-percent 50")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Verify every problem, and end with one table
    #[arg(long, conflicts_with = "id")]
    all: bool,
    /// Fail a largest input that takes more than this share of the time limit
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1000))]
    time_percent: u32,
    /// The generator's first seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    judge: JudgeArgs,
}

/// One problem's findings: one for each step, or just the one that kept the steps from running.
struct Row {
    id: String,
    findings: Vec<Finding>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (workspace, problems) = if args.all {
        let workspace = locate::workspace()?;
        let problems = workspace
            .ids()?
            .into_iter()
            .zip(workspace.problems()?)
            .collect();
        (workspace, problems)
    } else {
        let (workspace, problem) = args.problem.locate()?;
        // `required` also warns of unused files, which the step for samples will do by itself.
        if problem.cases()?.is_empty() {
            cases::required(&problem)?;
        }
        (workspace, vec![(problem.id.clone(), Ok(problem))])
    };
    ensure!(
        !problems.is_empty(),
        "there are no problems in {}",
        workspace.problems_dir().display()
    );
    let rows = verify(&workspace, problems, args)?;

    for row in &rows {
        for finding in row.findings.iter().filter(|finding| finding.failed()) {
            terminal::print(format!("{}: {}\n\n", row.id, finding.details.trim_end()));
        }
    }
    terminal::print(table(&rows));
    let with = |wanted: fn(&Finding) -> bool| {
        rows.iter()
            .filter(|row| row.findings.iter().any(wanted))
            .count()
    };
    let (failed, broken) = (
        with(Finding::failed),
        with(|finding| finding.verdict == Some(Verdict::Broken)),
    );
    if args.all {
        let score = format!("{} of {} passed", rows.len() - failed, rows.len());
        terminal::print(format!(
            "\n{}\n",
            paint(if failed == 0 { GOOD } else { BAD }, score)
        ));
    }
    ensure!(
        broken == 0,
        "the steps marked FAIL could not be carried out"
    );
    Ok(Status::success_if(failed == 0))
}

/// Builds all solutions at once, then takes one problem on each core.
fn verify(
    workspace: &Workspace,
    problems: Vec<(String, Result<Problem, problem::Error>)>,
    args: &Args,
) -> Result<Vec<Row>> {
    let judges = workspace.judges()?;
    // A slip in `--judge` is refused before the long build.
    args.judge.profile(&judges, None)?;
    let readable: Vec<_> = problems.iter().flat_map(|(_, problem)| problem).collect();
    let mut builds =
        judging::while_building("the solutions", || workspace.build_all(&readable))?.into_iter();
    let mut rows = Vec::new();
    let mut pending = Vec::new();
    for (index, (id, problem)) in problems.into_iter().enumerate() {
        let findings = match problem.map(|_| builds.next().expect("each problem has a result")) {
            Err(error) => vec![Finding::broken(&error.into())],
            Ok(Err(CompileError(errors))) => vec![Finding::failure(
                Verdict::CompileError,
                format!("does not compile\n{errors}"),
            )],
            Ok(Ok(build)) => {
                pending.push((index, build));
                Vec::new()
            }
        };
        rows.push(Row { id, findings });
    }

    let bar = terminal::progress(Some(pending.len() as u64));
    let (pending, rows) = (Mutex::new(pending.into_iter()), Mutex::new(rows));
    let next = || pending.lock().expect("no worker panics").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((index, build)) = next() {
                    bar.set_message(build.problem.id.clone());
                    let findings = examine(&build, &judges, args)
                        .unwrap_or_else(|error| vec![Finding::broken(&error)]);
                    rows.lock().expect("no worker panics")[index].findings = findings;
                    bar.inc(1);
                }
            });
        }
    });
    Ok(rows.into_inner()?)
}

fn examine(build: &Build, judges: &Judges, args: &Args) -> Result<Vec<Finding>> {
    let profile = judges.of(&build.problem)?;
    let subject = Subject {
        build,
        profile: args.judge.profile(judges, Some(&build.problem))?,
        judge: build.judge(profile)?,
        args,
    };
    Ok(STEPS
        .map(|(_, step)| step(&subject).unwrap_or_else(|error| Finding::broken(&error)))
        .into())
}

fn table(rows: &[Row]) -> String {
    const COLUMNS: usize = 1 + STEPS.len();
    let line = |first: &str, cell: &dyn Fn(usize) -> String| -> [String; COLUMNS] {
        std::array::from_fn(|column| column.checked_sub(1).map_or(first.to_owned(), cell))
    };
    let cells = |row: &Row| {
        line(&row.id, &|step| {
            row.findings
                .get(step)
                .map_or("not run".to_owned(), Finding::cell)
        })
    };
    terminal::table(
        line("problem", &|step| STEPS[step].0.to_owned()),
        rows.iter().map(cells),
    )
}
