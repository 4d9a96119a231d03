//! `nimkit new`

use anyhow::{Result, ensure};
use intake::Draft;

use super::arrival;
use crate::commands::Status;
use crate::{locate, terminal};

/// Make a problem's folder, from an id or a judge's URL
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nimkit new boj-1008
  nimkit new https://atcoder.jp/contests/abc096/tasks/abc096_c")]
pub(crate) struct Args {
    /// The problem's id, or the URL of its page
    #[arg(value_name = "ID|URL", required_unless_present = "write_template")]
    name: Option<String>,
    /// Start from the template for a solution that talks with the judge
    #[arg(long)]
    interactive: bool,
    /// Copy the template to problems/_template, for you to edit
    #[arg(long, conflicts_with_all = ["name", "interactive"])]
    write_template: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let workspace = locate::workspace()?;
    let Some(name) = &args.name else {
        let (dir, is_new) = intake::write_template(&workspace)?;
        let dir = locate::relative(&dir);
        ensure!(is_new, "{dir} exists already: edit it, or delete it first");
        terminal::print(format!("Wrote {dir}. New problems start from its files.\n"));
        return Ok(Status::Success);
    };
    let mut draft = Draft::named(name)?;
    draft.interactive = args.interactive;
    let arrival = draft.add_to(&workspace, [])?;
    locate::warn_of_faults(&workspace);
    let place = locate::relative(&arrival.problem.dir);
    ensure!(arrival.is_new, "{place} exists already, and was left alone");
    if let Some(model) = workspace.model_of(&arrival.problem.id)? {
        terminal::note(format_args!(
            "{} has a model answer, so this is an attempt at it.",
            model.id
        ));
    }
    arrival::announce(&arrival);
    Ok(Status::Success)
}
