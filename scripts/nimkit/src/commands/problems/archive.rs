//! `nimkit archive`

use anyhow::Result;
use intake::Archive;

use crate::commands::Status;
use crate::locate;
use crate::terminal::{self, GOOD, paint};

/// Move problems or contests to archive/, where cargo does not build them, or bring them back
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nimkit archive abc350 1008
  nimkit archive --restore abc350
  nimkit archive --list")]
pub(crate) struct Args {
    /// Problems, by their ids or parts of them, and contests, by their names
    #[arg(value_name = "ID|CONTEST", required_unless_present = "list")]
    ids: Vec<String>,
    /// Move them back to problems/
    #[arg(long)]
    restore: bool,
    /// Print the ids in the archive
    #[arg(long, exclusive = true)]
    list: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let workspace = locate::workspace()?;
    let archive = Archive::of(&workspace);
    if args.list {
        let ids = archive.ids()?;
        if ids.is_empty() {
            terminal::note("The archive is empty.");
        }
        terminal::print(String::from_iter(ids.into_iter().map(|id| id + "\n")));
        return Ok(Status::Success);
    }
    let (ids, verb, dir) = if args.restore {
        (
            archive.restore(&args.ids)?,
            "Restored",
            workspace.problems_dir(),
        )
    } else {
        (
            archive.put(&args.ids)?,
            "Archived",
            archive.dir().to_owned(),
        )
    };
    for id in ids {
        let dir = dir.join(id);
        terminal::print(format!(
            "{} {}\n",
            paint(GOOD, verb),
            locate::relative(&dir)
        ));
    }
    if !args.restore {
        terminal::note("The same command with --restore brings them back.");
    }
    locate::warn_of_faults(&workspace);
    Ok(Status::Success)
}
