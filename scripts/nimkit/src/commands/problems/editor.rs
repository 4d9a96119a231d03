//! Opening new solutions in the editor that `nimkit.toml` names.

use std::path::PathBuf;
use std::process::Command;
use std::thread;

use anyhow::{Context, Result, ensure};
use problem::{CommandLine, Preferences, Workspace};

use crate::terminal;

/// The `--no-edit` flag, to be flattened into a subcommand's `Args`.
#[derive(clap::Args)]
#[group(skip)]
pub(super) struct EditorArg {
    /// Do not open the new main.rs in the editor that nimkit.toml names
    #[arg(long)]
    no_edit: bool,
}

/// The user's editor, if there is one to start.
pub(super) struct Editor(Option<CommandLine>);

impl EditorArg {
    pub(super) fn editor(&self, workspace: &Workspace) -> Result<Editor> {
        if self.no_edit {
            return Ok(Editor(None));
        }
        Ok(Editor(Preferences::of(workspace)?.editor))
    }
}

impl Editor {
    /// Lends it the terminal until it ends. The problems are made by now, so a failure only warns.
    pub(super) fn open(&self, files: &[PathBuf]) {
        if let Some(mut command) = self.command(files) {
            run(&mut command).unwrap_or_else(|error| terminal::warn(format_args!("{error:#}")));
        }
    }

    /// As [`Self::open`], for a command that goes on meanwhile.
    pub(super) fn open_beside(&self, files: Vec<PathBuf>) {
        let editor = Self(self.0.clone());
        thread::spawn(move || editor.open(&files));
    }

    fn command(&self, files: &[PathBuf]) -> Option<Command> {
        let line = self.0.as_ref().filter(|_| !files.is_empty())?;
        let mut command = line.command();
        command.args(files);
        Some(command)
    }
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = (command.status())
        .with_context(|| format!("cannot start `{name}`, the `editor` of nimkit.toml"))?;
    ensure!(status.success(), "the editor `{name}` failed ({status})");
    Ok(())
}
