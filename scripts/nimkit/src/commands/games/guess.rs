//! `nimkit guess`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use lab::data::{DRAW, Meaning, Table};
use lab::guess::{Conjecture, Search};
use lab::number::whole_number;

use super::advice::{self, Source};
use super::table_input::TableArgs;
use crate::commands::Status;
use crate::terminal::{self, CAUTION, STRONG, paint};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimkit table kayles --to 300 | nimkit guess
  echo 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 | nimkit guess --at 10^18
  nimkit guess positions.txt --lists --at 5 1 8")]
pub(crate) struct Args {
    /// The table [default: stdin]
    file: Option<PathBuf>,
    #[command(flatten)]
    table: TableArgs,
    /// Also give the formula's value at these arguments or this list, such as 123456789, 1e18 or 2^60
    #[arg(long, num_args = 1.., value_name = "ARGS", value_delimiter = ',', value_parser = argument, allow_negative_numbers = true)]
    at: Option<Vec<u64>>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
pub(super) struct Json {
    pub found: bool,
    pub formula: Option<String>,
    pub rust: Option<String>,
    pub at: Option<i128>,
    /// The range of each argument on which the formula holds.
    pub holds: Option<String>,
}

/// A number, which may open or close a list that is typed as `[5, 1, 8]`.
fn argument(text: &str) -> Result<u64, &'static str> {
    whole_number(text.trim_matches(['[', ']', '(', ')', ' ']))
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let table = args.table.read(args.file.as_deref())?;
    let conjecture = guess(&table);
    let found = conjecture.as_ref();
    let at = found.zip(args.at.as_ref()).map(|(found, at)| found.at(at));
    let at = at.transpose().context("--at")?;
    if args.json {
        let json = serde_json::to_string(&Json {
            found: found.is_some(),
            formula: found.map(|found| found.formula().join("; ")),
            rust: found.map(Conjecture::rust),
            at,
            holds: found.map(Conjecture::extent),
        })?;
        terminal::print(format_args!("{json}\n"));
    } else if let Some(found) = found {
        terminal::print(format_args!("{}\n{}", statement(found), found.rust()));
        if let (Some(arguments), Some(value)) = (&args.at, at) {
            let value = match found.meaning() {
                Meaning::Numbers if table.has_draws() && value == DRAW => "draw".to_owned(),
                Meaning::Numbers if !table.has_draws() => value.to_string(),
                Meaning::Numbers | Meaning::Outcomes => {
                    ["loss", "win"][usize::from(value != 0)].to_owned()
                }
                Meaning::Grundy => value.to_string(),
            };
            let (position, value) = (table.position(arguments), paint(STRONG, value));
            terminal::print(format_args!(
                "\nAt {position}, the conjecture gives {value}\n"
            ));
        }
    } else {
        let rows = table.rows().len();
        terminal::print(format_args!("No formula found for these {rows} rows.\n"));
        terminal::note(advice::after_a_miss(&table, Source::Input));
    }
    Ok(Status::success_if(found.is_some()))
}

fn guess(table: &Table) -> Option<Conjecture> {
    let spinner = terminal::progress(None);
    let progress = &|stage, stages| {
        // The first stage is over before a spinner could be read.
        if stage > 1 {
            spinner.set_message(format!("seeking a formula, stage {stage} of {stages}"));
            spinner.enable_steady_tick(Duration::from_millis(100));
        }
    };
    Search {
        progress,
        ..Search::default()
    }
    .guess(table)
}

/// The formula, and how far it is known to hold.
pub(super) fn statement(conjecture: &Conjecture) -> String {
    let case = |case: &String| format!("  {}\n", paint(STRONG, case));
    format!(
        "{}, not proved:\n{}{}It holds for {}: fitted on {} rows, checked on {} more.\n",
        paint(CAUTION, "Conjecture"),
        conjecture.formula().iter().map(case).collect::<String>(),
        String::from_iter(
            conjecture
                .legend()
                .map(|legend| format!("Here {legend}.\n"))
        ),
        conjecture.extent(),
        conjecture.fitted(),
        conjecture.checked(),
    )
}
