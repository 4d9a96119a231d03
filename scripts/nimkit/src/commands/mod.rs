//! The subcommands, one file each.
//!
//! A subcommand's module has `Args`, whose doc comment is its help and whose `after_help` is an
//! example, and `fn run(args: &Args) -> Result<Status>`.

#[cfg(feature = "games")]
mod games;
#[cfg(not(feature = "games"))]
mod games_on_demand;
mod judging;
mod problems;
mod setup;
mod shipping;

use anyhow::Result;
use clap::Parser;

#[cfg(not(feature = "games"))]
use games_on_demand::{self as games, command_line};
#[cfg(feature = "games")]
use std::env::args_os as command_line;

pub(crate) use shipping::doctor::builds::act_as_compiler;

/// How a subcommand that did its job ends. One that could not returns an error: exit code 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// Exit code 0.
    Success,
    /// Exit code 1: the user's program is at fault, or a search found nothing.
    Failure,
}

impl Status {
    pub(crate) fn success_if(all_is_well: bool) -> Self {
        if all_is_well {
            Self::Success
        } else {
            Self::Failure
        }
    }
}

/// An error that the user's own code is to blame for: exit code 1.
#[derive(Debug)]
pub(crate) struct UsersFault(pub(crate) String);

impl std::fmt::Display for UsersFault {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for UsersFault {}

macro_rules! subcommands {
    ($($(#[$summary:meta])* $name:ident => $group:ident::$module:ident,)*) => {
        #[derive(clap::Subcommand)]
        enum Command {
            $($(#[$summary])* $name($group::$module::Args),)*
        }

        impl Cli {
            pub(crate) fn run() -> Result<Status> {
                match Self::parse_from(command_line()).command {
                    $(Command::$name(args) => $group::$module::run(&args),)*
                }
            }
        }
    };
}

// In the order of `--help`.
subcommands! {
    // Judging a solution
    Test => judging::test,
    Run => judging::run,
    Debug => judging::debug,
    Stress => judging::stress,
    Verify => judging::verify,
    Template => judging::template,
    Judges => judging::judges,

    // Handing it in
    Bundle => shipping::bundle,
    Submit => shipping::submit,

    // Getting and practising problems
    New => problems::new,
    Listen => problems::listen,
    Import => problems::import,
    Archive => problems::archive,
    List => problems::list,
    Practice => problems::practice,
    Hint => problems::hint,

    // Studying games. Their summaries are here, so that `--help` lists them before they are built.
    /// Say who wins a position of a game, by which move, and why
    Solve => games::solve,
    /// Play a game against an engine that makes no mistakes
    Play => games::play,
    /// Open the course, the games and the lab in your browser
    Serve => games::serve,
    /// Add and simplify the values of partisan games, and give their temperature and mean
    Value => games::value,
    /// Print the Grundy values of the heaps 0 to N: piped, one `n value` a line
    Table => games::table,
    /// Find the period of a game's Grundy values, and prove it
    Period => games::period,
    /// Tabulate the game in a problem's rules.rs and guess its formula; the first run writes that file
    Explore => games::explore,
    /// Guess the formula behind a table: rows of arguments and then the value, or a bare sequence
    Guess => games::guess,
    /// Draw a game or a table, in the terminal or as SVG
    Plot => games::plot,

    // Setting up
    Init => setup::init,
    Doctor => shipping::doctor,
    Upgrade => setup::upgrade,
    Completions => setup::completions,
}

/// Test, stress and bundle contest solutions, and study combinatorial games.
#[derive(clap::Parser)]
#[command(name = "nimkit", bin_name = "nimkit", version, after_help = AFTER_HELP)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Example:
  nimkit test 4342

Exit codes: 0 all is well, 1 your program is at fault or nothing was found, 2 nimkit could not do the job.";

#[cfg(all(test, feature = "games"))]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_subcommand_has_help_with_an_example() {
        let cli = super::Cli::command();
        cli.clone().debug_assert();
        for command in cli.get_subcommands() {
            let name = command.get_name();
            let help = command.clone().render_long_help().to_string();
            assert!(command.get_about().is_some(), "{name} has no help");
            assert!(
                help.contains(&format!("nimkit {name}")),
                "{name} has no example"
            );
        }
    }
}
