//! The `nimkit` command. It joins the other crates, and it alone prints.
//!
//! It is a library only so that two binaries can share it.

// Some of what the commands share is used by the game commands alone.
#![cfg_attr(not(feature = "games"), allow(dead_code))]

mod commands;
mod judging;
mod locate;
mod question;
mod shipping;
mod terminal;

use std::process::ExitCode;

use commands::{Cli, Status, UsersFault};

/// Does what the command line says.
pub fn main() -> ExitCode {
    if let Some(code) = commands::act_as_compiler() {
        return code;
    }
    match Cli::run() {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::Failure) => ExitCode::from(1),
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(&error);
            ExitCode::from(if error.is::<UsersFault>() { 1 } else { 2 })
        }
    }
}
