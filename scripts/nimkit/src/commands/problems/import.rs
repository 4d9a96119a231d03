//! `nimkit import`

use std::path::PathBuf;

use anyhow::Result;
use intake::{Arrival, Draft, Package};
use problem::{Problem, Workspace};

use super::arrival;
use crate::commands::Status;
use crate::{locate, terminal};

/// Add the cases in a folder or zip to a problem, which is made if it is missing
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  nimkit import cses-1094 tests.zip\n  nimkit import c ../abc096_c/test"
)]
pub(crate) struct Args {
    /// The problem: its id, the end of its id, or the URL of its page
    id: String,
    /// A folder or zip of cases, as CSES, oj, Kattis, AtCoder or Polygon lays them out
    path: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let workspace = locate::workspace()?;
    let package = Package::open(&args.path, &workspace)?;
    let arrival = match existing(&workspace, &args.id)? {
        Some(problem) => Arrival {
            samples: package.add_to(&problem)?,
            problem,
            is_new: false,
        },
        None => Draft::named(&args.id)?.add_to(&workspace, package.samples())?,
    };
    locate::warn_of_faults(&workspace);
    arrival::announce(&arrival);
    if !package.orphans.is_empty() {
        terminal::warn(format_args!(
            "left out answers that have no input: {}",
            arrival::some_of(&package.orphans)
        ));
    }
    Ok(Status::Success)
}

/// The problem that `name` means. A new id may well be a part of an old one, as `sum` is of
/// `kattis-checksum`, so a name that could be an id must be the old one's last words or letter.
fn existing(workspace: &Workspace, name: &str) -> Result<Option<Problem>> {
    let could_be_new = Draft::named(name).is_ok();
    let is_meant = |problem: &Problem| {
        let id = format!("-{}", problem.id.to_lowercase());
        let is_letter = name.len() <= 2;
        [id.as_str(), id.trim_end_matches("-try")].iter().any(|id| {
            let start = id.strip_suffix(&name.to_lowercase());
            start.is_some_and(|start| {
                start.ends_with(|c: char| c == '-' || is_letter && c.is_ascii_digit())
            })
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
