//! `nimkit completions`

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::commands::{Cli, Status};
use crate::terminal;

/// Print a script that makes your shell complete nimkit's commands and flags
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  nimkit completions fish > ~/.config/fish/completions/nimkit.fish")]
pub(crate) struct Args {
    /// Your shell
    shell: Shell,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    // Given stdout itself, clap would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "nimkit", &mut script);
    let mut out = terminal::stdout();
    out.write_all(&script)?;
    out.flush()?;
    Ok(Status::Success)
}
