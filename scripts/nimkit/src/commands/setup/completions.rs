//! `nimkit completions`

use std::io::Write;

use anyhow::{Context, Result};
use clap::{Arg, CommandFactory};
use clap_complete::Shell;
use intake::Archive;

use crate::commands::{Cli, Status};
use crate::{locate, terminal};

/// Print a script that makes your shell complete nimkit's commands, flags and problems
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  nimkit completions fish > ~/.config/fish/completions/nimkit.fish")]
pub(crate) struct Args {
    /// Your shell
    #[arg(required_unless_present = "ids_after")]
    shell: Option<Shell>,
    /// For those scripts: print the ids that can follow these words of a command line
    #[arg(long, hide = true, num_args = 0.., allow_hyphen_values = true)]
    ids_after: Option<Vec<String>>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let text = match (args.shell, &args.ids_after) {
        (Some(shell), _) => script(shell)?,
        (None, words) => {
            let ids = ids_after(words.as_deref().unwrap_or_default());
            String::from_iter(ids.unwrap_or_default().into_iter().map(|id| id + "\n"))
        }
    };
    let mut out = terminal::stdout();
    out.write_all(text.as_bytes())?;
    out.flush()?;
    Ok(Status::Success)
}

/// Clap's script, which knows the commands and flags, with a few lines that ask for ids.
fn script(shell: Shell) -> Result<String> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "nimkit", &mut script);
    let script = String::from_utf8(script)?;
    let (after, lines) = match shell {
        Shell::Bash => ("_nimkit() {\n", include_str!("completions/ids.bash")),
        Shell::Zsh => ("_nimkit() {\n", include_str!("completions/ids.zsh")),
        Shell::Elvish => ("{|@words|\n", include_str!("completions/ids.elv")),
        Shell::PowerShell => ("$cursorPosition)\n", include_str!("completions/ids.ps1")),
        Shell::Fish => ("", include_str!("completions/ids.fish")),
        _ => return Ok(script),
    };
    let (start, rest) = (script.split_once(after)).context("clap's script has changed its form")?;
    Ok(format!("{start}{after}{lines}{rest}"))
}

/// The ids that the next word can be, after `nimkit` and `words`. `None` if it is something else.
fn ids_after(words: &[String]) -> Option<Vec<String>> {
    let mut cli = Cli::command();
    cli.build();
    let (name, words) = words.split_first()?;
    let command = cli.find_subcommand(name)?;
    let wants_value = |word: &str| {
        let is_it = |arg: &Arg| {
            arg.get_long()
                .is_some_and(|long| word == format!("--{long}"))
                || arg
                    .get_short()
                    .is_some_and(|short| word == format!("-{short}"))
        };
        (command.get_arguments()).any(|arg| is_it(arg) && arg.get_action().takes_values())
    };
    let (mut rest, mut given) = (words.iter(), 0);
    while let Some(word) = rest.next() {
        if wants_value(word) {
            rest.next()?;
        } else if !word.starts_with('-') {
            given += 1;
        }
    }
    let takes_many = |arg: &&Arg| arg.get_num_args().is_some_and(|it| it.max_values() > 1);
    let next = command.get_positionals().nth(given);
    let next = next.or_else(|| command.get_positionals().last().filter(takes_many))?;
    if !matches!(next.get_id().as_str(), "id" | "ids") {
        return None;
    }
    let workspace = locate::workspace().ok()?;
    let mut ids = if words.iter().any(|word| word == "--restore") {
        Archive::of(&workspace).ids().ok()?
    } else {
        workspace.ids().ok()?
    };
    // A shell may expand any other folder's name.
    ids.retain(|id| problem::check_id(id).is_ok());
    Some(ids)
}
