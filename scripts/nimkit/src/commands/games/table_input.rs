//! The table that `guess` and `plot` read.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use lab::data::{Layout, Reading, Table};

use crate::terminal;

const MAX_BYTES: u64 = 256 << 20;

/// How to read the table, to be flattened into a subcommand's `Args`.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct TableArgs {
    /// Read every number as a value, from 0 on, however the lines break
    #[arg(long)]
    sequence: bool,
    /// Read field b of line a as the value at (a, b), both from 0
    #[arg(long, conflicts_with = "sequence")]
    grid: bool,
    /// Read each line as a list of any length, and then its value
    #[arg(long, conflicts_with_all = ["sequence", "grid"])]
    lists: bool,
    /// Keep only who wins: a value of 0 is a loss, and any other a win
    #[arg(long)]
    pub(crate) outcomes: bool,
}

impl TableArgs {
    /// Reads `file`, or without one stdin.
    pub(crate) fn read(&self, file: Option<&Path>) -> Result<Table> {
        let file = file.filter(|path| path.as_os_str() != "-");
        let name = file.map_or("stdin".to_owned(), |path| path.display().to_string());
        let bytes = read_all(file).with_context(|| format!("cannot read {name}"))?;
        let asked =
            (self.sequence.then_some(Layout::Sequence)).or(self.grid.then_some(Layout::Grid));
        let asked = asked.or(self.lists.then_some(Layout::Lists));
        let Reading {
            table,
            layout,
            skipped,
        } = Table::read(&bytes, asked).context(name)?;
        match skipped[..] {
            [] => {}
            [line] => terminal::note(format_args!("Skipped line {line} as a heading.")),
            [first, .., last] => {
                terminal::note(format_args!("Skipped lines {first} to {last} as headings."));
            }
        }
        let is_crowded = |line: &[u8]| {
            line.split(|byte| !byte.is_ascii_digit())
                .filter(|digits| !digits.is_empty())
                .nth(2)
                .is_some()
        };
        let mut crowded = bytes
            .split(|&byte| byte == b'\n')
            .filter(|line| is_crowded(line));
        if asked.is_none() && layout == Layout::Sequence && crowded.nth(1).is_some() {
            terminal::note("Read the lines as one sequence. If they are a grid, pass --grid.");
        }
        Ok(if self.outcomes {
            table.outcomes()
        } else {
            table
        })
    }
}

fn read_all(file: Option<&Path>) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = match file {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    if file.is_none() && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        terminal::note(format_args!("Type or paste the table, then press {end}."));
    }
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is over 256MB");
    Ok(bytes)
}
