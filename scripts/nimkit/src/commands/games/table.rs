//! `nimkit table`

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use lab::data::{Meaning, Table};
use lab::games::Game;
use lab::number::whole_number;
use lab::values::{Reach, Summary, Values, ValuesError, misere_outcomes};
use own_rules::{Form, Rows};
use snippets::{Outcome, Play};

use super::{own_game, own_values, table_progress};
use crate::commands::Status;
use crate::terminal;

/// The values in a row on a terminal.
const COLUMNS: u64 = 10;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nimkit table kayles --to 100
  nimkit table sub:1,3,4 --to 50 | nimkit guess
  nimkit table kayles --to 30 --misere
  nimkit table grundy --to 2^20 --summary")]
pub(crate) struct Args {
    /// A game of one heap, such as sub:1,3,4, octal:0.137 or grundy; or rules:ID for a problem's rules.rs
    game: String,
    /// The last heap, such as 1000, 1e6 or 2^20; at most 1e8
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    to: u64,
    /// The last move loses: print W or L for the player to move
    #[arg(long)]
    misere: bool,
    /// Print only the largest value and the count of zeros; with --misere, the count of losses
    #[arg(long)]
    summary: bool,
    /// The most work to do; a step is roughly a nanosecond
    #[arg(long, value_name = "STEPS", value_parser = whole_number, default_value = "3e11")]
    budget: u64,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    if let Some(survey) = own_game::named(&args.game)? {
        let rows = Rows {
            last: Some(args.to),
            length: None,
        };
        if survey.form() == Form::Partisan {
            ensure!(
                !args.summary,
                "partisan values have no largest: leave out --summary"
            );
            ensure!(
                !args.misere,
                "partisan values are for normal play: leave out --misere"
            );
            return own_values::print_tables(&[survey], rows);
        }
        let play = if args.misere {
            Play::Misere
        } else {
            Play::Normal
        };
        let table = own_game::table(&survey, rows, play)?;
        return match own_game::single_heaps(&table) {
            Some(values) => print_values(Values::listed(values), args.summary),
            None => print_rows(&table, args.summary),
        };
    }
    let game: Game = args.game.parse()?;
    let reach = Reach {
        last: args.to,
        budget: args.budget,
    };
    if args.misere {
        let outcomes = misere_outcomes(&game, reach, &mut table_progress::reporter(reach));
        return print_outcomes(&outcomes.map_err(with_advice)?, args.summary);
    }
    let values = Values::of(&game, reach, &mut table_progress::reporter(reach));
    print_values(values.map_err(with_advice)?, args.summary)
}

fn with_advice(error: ValuesError) -> anyhow::Error {
    match error {
        ValuesError::OverBudget { .. } => anyhow::anyhow!("{error}; lower --to or raise --budget"),
        other => other.into(),
    }
}

fn print_outcomes(outcomes: &[Outcome], is_summary: bool) -> Result<Status> {
    let mut out = terminal::stdout();
    let letters = outcomes.iter().map(|outcome| outcome.pick('W', 'L'));
    if is_summary {
        writeln!(
            out,
            "losses: {}",
            letters.filter(|&letter| letter == 'L').count()
        )?;
    } else if io::stdout().is_terminal() {
        write_grid(&mut out, letters, outcomes.len() as u64 - 1, 1)?;
    } else {
        write_lines(&mut out, letters)?;
    }
    out.flush()?;
    Ok(Status::Success)
}

/// A table of the user's rules that is more than the Grundy values of the heaps from 0 on.
fn print_rows(table: &Table, is_summary: bool) -> Result<Status> {
    let mut out = terminal::stdout();
    if is_summary {
        ensure!(
            table.meaning() != Meaning::Outcomes && !table.has_draws(),
            "this table holds outcomes, which have no largest value: leave out --summary"
        );
        let values = || table.rows().map(|row| row.value);
        let (largest, zeros) = (
            values().max().unwrap_or(0),
            values().filter(|&value| value == 0).count(),
        );
        writeln!(out, "largest value: {largest}\nzeros: {zeros}")?;
    } else {
        for row in table.rows() {
            row.arguments
                .iter()
                .try_for_each(|number| write!(out, "{number} "))?;
            writeln!(out, "{}", table.text(row.value))?;
        }
    }
    out.flush()?;
    Ok(Status::Success)
}

fn print_values(mut values: Values, is_summary: bool) -> Result<Status> {
    let mut out = terminal::stdout();
    if is_summary {
        let Summary { largest, zeros } = values.summary();
        writeln!(out, "largest value: {largest}\nzeros: {zeros}")?;
    } else if io::stdout().is_terminal() {
        let (last, width) = (values.last(), values.summary().largest.to_string().len());
        write_grid(&mut out, values.iter(), last, width)?;
    } else {
        write_lines(&mut out, values.iter())?;
    }
    out.flush()?;
    Ok(Status::Success)
}

fn write_lines(out: &mut impl Write, values: impl Iterator<Item: Display>) -> io::Result<()> {
    let mut lines = values.enumerate();
    lines.try_for_each(|(heap, value)| writeln!(out, "{heap} {value}"))
}

/// Rows of ten values of the given `width`, each row after its first heap.
fn write_grid(
    out: &mut impl Write,
    values: impl Iterator<Item: Display>,
    last: u64,
    width: usize,
) -> io::Result<()> {
    let margin = last.to_string().len();
    for (heap, value) in (0..).zip(values) {
        if heap % COLUMNS == 0 {
            write!(out, "{heap:>margin$}:")?;
        }
        write!(out, " {value:>width$}")?;
        if heap % COLUMNS == COLUMNS - 1 || heap == last {
            writeln!(out)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_lines_up_its_columns() {
        let mut out = Vec::new();
        write_grid(&mut out, 0..=11, 11, 2).unwrap();
        assert_eq!(out, b" 0:  0  1  2  3  4  5  6  7  8  9\n10: 10 11\n");
    }
}
