//! `nimkit submit`

mod command;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use problem::{Build, Profile, whole_file};

use super::desktop;
use crate::commands::Status;
use crate::judging::{self, cases};
use crate::locate::{self, ProblemArg};
use crate::shipping::{JudgeArgs, samples, toolchain};
use crate::terminal;
use command::SubmitCommand;

/// Test and bundle a solution, then copy it and open the judge's page, or run your submit command
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimkit submit 4342\n  nimkit submit c --force")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Go on even if a case fails, or there is none
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    judge: JudgeArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (workspace, problem) = args.problem.locate()?;
    let judges = workspace.judges()?;
    let profile = args.judge.profile(&judges, Some(&problem))?;
    let dir = workspace.root().join("target").join("submit");
    let path = dir.join(format!("{}.rs", problem.id));
    let command = SubmitCommand::of(profile, &problem, &path)?;

    let Some(build) = judging::build(&workspace, &problem)? else {
        return Ok(Status::Failure);
    };
    locate::warn_of_faults(&workspace);
    match (test(&build, profile), args.force) {
        (Ok(Status::Success), _) => {}
        (Ok(Status::Failure), true) => terminal::warn("a case fails; going on, as --force says"),
        (Err(error), true) => terminal::warn(format_args!("{error:#}; going on, as --force says")),
        (Ok(Status::Failure), false) => {
            terminal::error(&anyhow!("not submitted without --force: a case fails"));
            return Ok(Status::Failure);
        }
        (Err(error), false) => return Err(error.context("not submitted without --force")),
    }

    if args.judge.rustc.is_none() {
        toolchain::offer(&workspace, profile);
    }
    let submission = args.judge.submission(&problem.manifest_path(), profile)?;
    let with_samples = (!args.force).then_some((&workspace, &problem));
    let Some(bundle) = submission.bundle_and_report(with_samples)? else {
        return Ok(Status::Failure);
    };
    fs::create_dir_all(&dir).map_err(problem::Error::at(&dir))?;
    whole_file::replace(&path, bundle.source.as_bytes())?;

    if let Some(command) = command {
        let left = || format!("the bundle is left in {}", locate::relative(&path));
        command.run(workspace.root()).with_context(left)?;
    } else {
        let page = |url| judges.for_url(url).unwrap_or(profile).submit_page(url);
        hand_over(&path, problem.settings.url.as_deref().map(page).as_deref());
    }
    if bundle.editions.len() < profile.editions.len() {
        let edition = bundle.editions[0];
        terminal::print(format!(
            "edition: {edition} (choose it on the submit page)\n"
        ));
    }
    Ok(Status::Success)
}

fn test(build: &Build, profile: &Profile) -> Result<Status> {
    let cases = cases::required(&build.problem)?;
    let judge = judging::while_building("the checker", || build.judge(profile))?;
    let judge = samples::without_assumed_limits(judge, &build.problem);
    let reports = cases::judge_and_print(&build.problem.id, &judge, &build.solution(), &cases)?;
    cases::status(&cases, &reports)
}

/// Does what the desktop allows. The path and the page are printed in any case.
fn hand_over(path: &Path, page: Option<&str>) {
    let say = |label: &str, place: &dyn std::fmt::Display, done: &str, outcome: Result<()>| {
        let remark = outcome.map_or_else(|why| format!("not {done}: {why:#}"), |()| done.into());
        terminal::print(format!("{label} {place} ({remark})\n"));
    };
    let copied = desktop::copy(path);
    say(
        "file:",
        &locate::relative(path),
        "copied to the clipboard",
        copied,
    );
    match page {
        Some(page) => {
            let opened = ensure_web_page(page).and_then(|()| desktop::open(page));
            say("page:", &page, "opened", opened);
        }
        None => terminal::note("The problem has no `url`, so there is no page to open."),
    }
}

/// A manifest may be a stranger's, and programs take other texts for an option or a local file.
fn ensure_web_page(url: &str) -> Result<()> {
    let is_web = url.starts_with("https://") || url.starts_with("http://");
    ensure!(
        is_web,
        "the problem's `url` must start with https:// or http://"
    );
    Ok(())
}
