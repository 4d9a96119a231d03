//! `nimkit test`

mod json;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge::{Case, Judge, Program, Report, Verdict};
use problem::{CommandLine, Problem, Role, Workspace};

use crate::commands::Status;
use crate::judging::attempt::Attempt;
use crate::judging::options::RuleFlags;
use crate::judging::selection::{Failures, Selection};
use crate::judging::{self, cases, saving, watch};
use crate::locate::{self, ProblemArg};
use crate::terminal::{self, FAINT, paint};

/// Judge a solution on its cases, or any program on any folder of cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nimkit test 4342
  nimkit test 4342 --case 2 --stderr
  nimkit test c --interactor 'python3 judge.py 0' --protocol codejam --save
  nimkit test --command 'python3 a.py' --dir cases --time-limit 5s --tolerance 1e-6")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[command(flatten)]
    selection: Selection,
    /// Show stderr in full, and for the cases that pass too
    #[arg(long, conflicts_with = "json")]
    stderr: bool,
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
    /// Keep the rules and limits that you give here in the problem's Cargo.toml
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

type Located = (Workspace, Problem);

pub(crate) fn run(args: &Args) -> Result<Status> {
    let located = args.locate()?;
    if let Some((_, problem)) = &located {
        args.rules.warn_of_missing_scripts(problem);
    }
    let mut rules = &args.rules;
    let none = RuleFlags::default();
    if args.save {
        let (_, problem) = located.as_ref().context("--save needs a problem")?;
        saving::save(rules, problem)?;
        // Going by the manifest shows at once whether what was saved works.
        rules = &none;
    }
    if args.watch {
        Ok(watch::repeat(
            || args.watched(located.as_ref()),
            || test(args, rules),
        ))
    } else {
        test(args, rules)
    }
}

fn test(args: &Args, rules: &RuleFlags) -> Result<Status> {
    let located = args.locate()?;
    let (workspace, problem) = located.as_ref().map(|(it, problem)| (it, problem)).unzip();
    let dir = (args.dir.clone()).or_else(|| problem.map(Problem::samples_dir));
    let mut attempt = match &located {
        Some((workspace, problem)) if args.dir.is_none() && !args.no_hidden => {
            Attempt::of(workspace, problem)?
        }
        _ => None,
    };
    let stated = rules.apply(problem.map(Problem::own_rules).unwrap_or_default(), problem);
    let mut cases = cases::in_folder(dir.as_deref(), &stated)?;
    let dir = dir.unwrap_or(".".into());
    ensure!(
        !cases.is_empty() || attempt.is_some(),
        cases::none_in(&dir, &stated, problem)
    );
    if args.dir.is_some() {
        args.warn_of_unread_rules(&dir);
    }

    let (failures, all) = (Failures::of(&dir, workspace), cases.len());
    if let Some(chosen) = args.selection.among(&cases, &failures)? {
        (cases, attempt) = (chosen, None);
    }
    let prepared = args.prepare(located.as_ref(), rules)?;
    let uncompiled = Report::new(Verdict::CompileError, "does not compile");
    let mut reports = match &prepared {
        None => vec![uncompiled.clone(); cases.len()],
        Some((judge, solution)) if args.json || cases.is_empty() => cases
            .iter()
            .map(|case| judge.case(solution, case))
            .collect::<Result<_, _>>()?,
        Some((judge, solution)) => {
            let title = problem.map_or(dir.display().to_string(), |problem| problem.id.clone());
            cases::judge_and_print(&title, judge, solution, &cases)?
        }
    };
    failures.update(&cases, &reports);
    if cases.len() < all && prepared.is_some() {
        let count = cases.len();
        let reminder = format!("Only {count} of the {all} cases ran.");
        terminal::note(paint(FAINT, reminder));
    }

    let mut names: Vec<_> = cases.iter().map(|case| case.name.as_str()).collect();
    if let Some(attempt) = attempt.filter(|_| reports.iter().all(Report::passed)) {
        names.push("hidden");
        reports.push(match &prepared {
            Some((_, solution)) => args.judge_hidden(&attempt, solution, rules, problem)?,
            None => uncompiled,
        });
    }
    if args.json {
        terminal::print(serde_json::to_string(&json::Summary::of(&names, &reports))? + "\n");
    }
    cases::status(&cases, &reports)
}

impl Args {
    /// The problem, unless both the program and the cases are given instead.
    fn locate(&self) -> Result<Option<Located>> {
        let built_in = self.rules.apply(Judge::default(), None).built_in_case();
        let has_cases = self.dir.is_some() || built_in.is_some();
        match (&self.command, &self.problem.id) {
            (Some(_), None) if has_cases && !self.save => Ok(None),
            (Some(_), None) if !self.save => self
                .problem
                .locate()
                .map(Some)
                .context("--command needs --dir, or a problem"),
            _ => self.problem.locate().map(Some),
        }
    }

    /// The rules and the program to judge, or `None` if that does not compile.
    fn prepare(
        &self,
        located: Option<&Located>,
        rules: &RuleFlags,
    ) -> Result<Option<(Judge, Program)>> {
        let mut judge = Judge::default();
        let mut solution = self.command.as_ref().map(CommandLine::program);
        if let Some((workspace, problem)) = located {
            let judges = workspace.judges()?;
            let profile = judges.of(problem)?;
            judge = problem.judge(profile);
            if solution.is_none() || problem.has_rust_referee() {
                let Some(build) = judging::build(workspace, problem)? else {
                    return Ok(None);
                };
                judge = judging::while_building("the checker", || build.judge(profile))?;
                solution.get_or_insert(build.solution());
            }
        }
        judge.show_stderr = self.stderr;
        let problem = located.map(|(_, problem)| problem);
        Ok(solution.map(|solution| (rules.apply(judge, problem), solution)))
    }

    /// Only the attempt's own solution, under the model's own rules, counts as solving it.
    fn judge_hidden(
        &self,
        attempt: &Attempt,
        solution: &Program,
        rules: &RuleFlags,
        problem: Option<&Problem>,
    ) -> Result<Report> {
        let finding = attempt.judge(solution, |judge| rules.apply(judge, problem))?;
        if !self.json {
            terminal::print(finding.account);
        }
        if finding.report.passed() && self.command.is_none() && *rules == RuleFlags::default() {
            attempt.record_as_solved();
        }
        Ok(finding.report)
    }

    /// Of a package, only the cases are read here, so its own rules might give other verdicts.
    fn warn_of_unread_rules(&self, dir: &Path) {
        let used = Vec::from_iter(self.given_files().flat_map(|file| file.canonicalize()));
        for path in intake::files_with_rules(dir) {
            if path.canonicalize().is_ok_and(|path| !used.contains(&path)) {
                terminal::warn(format_args!(
                    "{} is not used: give its limits or its checker as flags, or `nimkit import` the folder",
                    locate::relative(&path)
                ));
            }
        }
    }

    /// The files that the commands among the flags name.
    fn given_files(&self) -> impl Iterator<Item = PathBuf> {
        let given = [&self.command, &self.rules.checker, &self.rules.interactor];
        (given.into_iter().flatten()).flat_map(|command| command.files(Path::new("")))
    }

    fn watched(&self, located: Option<&Located>) -> Vec<PathBuf> {
        let mut paths = Vec::from_iter(self.given_files());
        // Only the cases: the program may write other files in their folder.
        for case in (self.dir.iter().flat_map(|dir| Case::find_all(dir))).flatten() {
            paths.extend(case.answer.into_iter().chain([case.input]));
        }
        if let Some((workspace, problem)) = located {
            paths.extend(["src", "judges.toml"].map(|name| workspace.root().join(name)));
            paths.push(problem.dir.clone());
            for command in Role::ALL
                .iter()
                .filter_map(|&role| problem.command_of(role))
            {
                paths.extend(command.files(&problem.dir));
            }
        }
        paths
    }
}
