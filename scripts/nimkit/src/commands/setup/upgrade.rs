//! `nimkit upgrade`

use std::collections::BTreeMap;

use anyhow::Result;
use upgrade::{Action, Applied, Checking, Plan};

use super::release;
use crate::commands::Status;
use crate::terminal::{self, CAUTION, GOOD, STRONG, paint};
use crate::{locate, question};

/// Bring a workspace from `nimkit init` up to this release, keeping all that is yours
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimkit upgrade --dry-run\n  nimkit upgrade")]
pub(crate) struct Args {
    /// Only list each file that would change
    #[arg(long, short = 'n')]
    dry_run: bool,
    /// At a terminal, do not ask first
    #[arg(long, short, conflicts_with = "dry_run")]
    yes: bool,
    /// Go on even if the library does not build with your changes
    #[arg(long, conflicts_with = "dry_run")]
    no_check: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let workspace = locate::workspace()?;
    let plan = Plan::new(&workspace, release::whole())?;
    if plan.changes.is_empty() {
        terminal::print("This workspace is up to date.\n");
        return Ok(Status::Success);
    }
    show(&plan, args.dry_run);
    let is_declined = || question::can_be_asked() && !question::ask("Go on?");
    if args.dry_run || !args.yes && is_declined() {
        terminal::note("Nothing was changed.");
        return Ok(Status::Success);
    }
    let checking = if args.no_check {
        Checking::Skip
    } else {
        Checking::Build
    };
    if checking == Checking::Build && plan.needs_check() {
        terminal::note("Checking that the library builds with your changes.");
    }
    report(&plan.apply(checking)?);
    locate::warn_of_faults(&workspace);
    Ok(Status::Success)
}

/// The user's files are always listed one by one. The others are counted, unless `in_full`.
fn show(plan: &Plan, in_full: bool) {
    let mut by_action = BTreeMap::<Action, Vec<&str>>::new();
    for change in &plan.changes {
        let paths = by_action.entry(change.action).or_default();
        paths.push(&change.path);
    }
    for (action, paths) in by_action {
        let (style, heading) = match action {
            Action::Add => (STRONG, "Add"),
            Action::Update => (STRONG, "Update, since you have not changed them"),
            Action::Remove => (STRONG, "Remove, since you have not changed them"),
            Action::Merge => (CAUTION, "Add this release's lines to yours"),
            Action::Keep => (
                CAUTION,
                "Keep as you have them, though this release changes them",
            ),
            Action::Orphan => (CAUTION, "Keep, though this release no longer uses them"),
        };
        terminal::print(format!("{}\n", paint(style, format!("{heading}:"))));
        let lines = if in_full || style == CAUTION {
            paths.iter().map(|&path| path.to_owned()).collect()
        } else {
            by_folder(&paths)
        };
        terminal::print(String::from_iter(
            lines.iter().map(|it| format!("  {it}\n")),
        ));
    }
}

/// `paths` are in order.
fn by_folder(paths: &[&str]) -> Vec<String> {
    fn top(path: &str) -> &str {
        path.split('/').next().unwrap_or(path)
    }
    let line = |group: &[&str]| match group {
        [only] => (*only).to_owned(),
        _ => format!("{} files in {}/", group.len(), top(group[0])),
    };
    paths.chunk_by(|a, b| top(a) == top(b)).map(line).collect()
}

fn report(
    Applied {
        also_merged,
        copies,
    }: &Applied,
) {
    for path in also_merged {
        terminal::print(format!(
            "Added this release's lines to {path} too, as the library did not build without them.\n"
        ));
    }
    terminal::print(format!("{} the workspace.\n", paint(GOOD, "Upgraded")));
    let kinds = [
        ("yours", "Your files as they were before the merge"),
        ("new", "This release's versions of the files that were kept"),
    ];
    for (folder, what) in kinds {
        let dir = copies.as_ref().map(|copies| copies.join(folder));
        if let Some(dir) = dir.filter(|dir| dir.exists()) {
            terminal::note(format_args!("{what} are in {}", locate::relative(&dir)));
        }
    }
}
