//! `nimkit import`

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use intake::{Draft, Package};
use judge::Unused;
use problem::{Problem, Workspace};

use super::arrival;
use crate::commands::Status;
use crate::{locate, terminal};

/// Add the cases and limits in a folder, zip or package to a problem, which is made if it is missing
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  nimkit import cses-1094 tests.zip\n  nimkit import c ../abc096_c/test"
)]
pub(crate) struct Args {
    /// The problem: its id, the end of its id, or the URL of its page
    id: String,
    /// A folder or zip of cases, a Kattis or Polygon package, cph's .prob or cargo-compete's .yml
    path: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let workspace = locate::workspace()?;
    let package = Package::open(&args.path, &workspace)?;
    let problem = existing(&workspace, &args.id)?;
    let draft = package.describe(match problem {
        Some(_) => Draft::default(),
        None => Draft::named(&args.id)?,
    });
    let arrival = match problem {
        Some(problem) => draft.complete(&problem, package.samples())?,
        None => draft.add_to(&workspace, package.samples())?,
    };
    locate::warn_of_faults(&workspace);
    arrival::announce(&workspace, &arrival);
    if draft.interactive {
        arrival::explain_interaction(&arrival);
    }
    warn_of_left_out(&package.left_out);
    if !package.orphans.is_empty() {
        terminal::warn(format_args!(
            "left out answers that have no input: {}",
            arrival::some_of(&package.orphans)
        ));
    }
    Ok(Status::Success)
}

/// One warning for each reason.
fn warn_of_left_out(left_out: &[Unused]) {
    let mut by_reason = BTreeMap::<&str, Vec<String>>::new();
    for Unused { path, reason } in left_out {
        let paths = by_reason.entry(reason).or_default();
        paths.push(path.display().to_string());
    }
    for (reason, paths) in by_reason {
        let paths = arrival::some_of(&paths);
        terminal::warn(format_args!("left out, from {paths}: {reason}"));
    }
}

/// The problem that `name` means. A new id may well be a part of an old one, as `sum` is of
/// `kattis-checksum`, so a name that could be an id must be the old one's last words or letter.
fn existing(workspace: &Workspace, name: &str) -> Result<Option<Problem>> {
    let could_be_new = Draft::named(name).is_ok();
    let is_meant = |problem: &Problem| {
        let id = format!("-{}", problem.id.to_lowercase());
        problem.letter() == Some(name.to_lowercase())
            || [id.as_str(), id.trim_end_matches("-try")].iter().any(|id| {
                let start = id.strip_suffix(&name.to_lowercase());
                start.is_some_and(|start| start.ends_with('-'))
            })
    };
    match workspace.find(name) {
        _ if name.contains("://") => Ok(None),
        Ok(problem) => Ok((!could_be_new || is_meant(&problem)).then_some(problem)),
        Err(problem::Error::Unknown(_) | problem::Error::Ambiguous { .. }) if could_be_new => {
            Ok(None)
        }
        Err(error) => Err(error.into()),
    }
}
