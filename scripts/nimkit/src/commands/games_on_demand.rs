//! The game commands of a `nimkit` that was built without them, as `cargo nimkit` is.
//!
//! They link the user's library, which is slow to build and may be half written. So they are built
//! when first needed, as `nimkit-games`, and the whole command line is handed to that.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;

use crate::commands::Status;
use crate::{judging, terminal};

pub(super) use super::games_on_demand::{
    self as explore, self as guess, self as period, self as play, self as plot, self as serve,
    self as solve, self as table, self as value,
};

const BINARY: &str = "nimkit-games";

// Any arguments at all, `--help` among them.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub(crate) struct Args {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true, hide = true)]
    words: Vec<OsString>,
}

pub(crate) fn run(_: &Args) -> Result<Status> {
    hand_over(&built()?)
}

/// The command line to parse. Those that ask about the flags of game commands are handed over too.
pub(super) fn command_line() -> Vec<OsString> {
    let mut words: Vec<_> = env::args_os().collect();
    let is_shell =
        |word: &OsString| clap_complete::Shell::from_str(&word.to_string_lossy(), false).is_ok();
    match &words[..] {
        [_, first, name] if first == "help" && name != "help" => {
            words.remove(1);
            words.push("--help".into());
        }
        [_, first, shell] if first == "completions" && is_shell(shell) => {
            if let Err(error) = built().and_then(|binary| hand_over(&binary)) {
                terminal::warn(format_args!(
                    "the flags of the game commands are left out: {error:#}"
                ));
            }
        }
        _ => {}
    }
    words
}

/// The binary with the game commands, built from the library as it is now.
fn built() -> Result<PathBuf> {
    let checkout = checkout()?;
    let tools = checkout.join("scripts");
    // Where this binary was built, so that the two share their crates.
    let (target, profile, folder) = if cfg!(debug_assertions) {
        (tools.join("target"), "dev", "debug")
    } else {
        (checkout.join("target"), "release", "release")
    };
    let binary = (target.join(folder).join(BINARY)).with_extension(env::consts::EXE_EXTENSION);
    if cargo_build::is_current(&binary, &tools) {
        return Ok(binary);
    }

    terminal::note(if binary.exists() {
        "Building the game commands again, as their sources have changed."
    } else {
        "Building the game commands on their first use. This takes a minute or two."
    });
    let mut cargo = cargo_build::cargo();
    cargo
        .args(["build", "--quiet", "--package=nimkit", "--bin", BINARY])
        .args(["--features", BINARY, "--profile", profile])
        .args(["--message-format=json-diagnostic-rendered-ansi"])
        .arg("--target-dir")
        .arg(target)
        .current_dir(&tools);
    let build = || cargo_build::build(&mut cargo, &tools);
    let outcome = judging::while_building("the game commands", build)?;
    if let Some(binary) = outcome.messages.executable(BINARY) {
        return Ok(binary.to_owned());
    }
    let diagnostics = outcome.messages.diagnostics.iter();
    let errors: String = diagnostics.filter_map(|said| said.error()).collect();
    bail!(
        "the game commands use the library in {}, and cannot be built until this is mended:\n{errors}{}",
        checkout.join("src").display(),
        outcome.stderr
    )
}

/// The checkout that this binary is in, or else the one that it was built from.
fn checkout() -> Result<PathBuf> {
    let binary = env::current_exe();
    let built_in = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut places =
        (binary.iter().flat_map(|binary| binary.ancestors())).chain(built_in.ancestors());
    let found = places.find(|place| place.join("scripts/nimkit/Cargo.toml").is_file());
    found.map(Path::to_owned).with_context(|| {
        format!(
            "this nimkit builds its game commands from {}, which is gone: \
             `cargo install` gives one that needs no checkout",
            built_in.display()
        )
    })
}

/// Lets `binary` take this process's place. It returns only if that cannot be started.
fn hand_over(binary: &Path) -> Result<Status> {
    let mut command = Command::new(binary);
    command.args(env::args_os().skip(1));
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    let error = match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(2)),
        Err(error) => error,
    };
    Err(error).with_context(|| format!("cannot start {}", binary.display()))
}
