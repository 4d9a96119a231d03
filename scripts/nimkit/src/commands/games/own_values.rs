//! The tables of a partisan `rules.rs`, for `table` and `explore`.

use std::fmt::Write;
use std::rc::Rc;

use anyhow::{Result, bail};
use lab::appraisal::MOST_BYTES;
use own_rules::{Form, Rows, RulesProgram, Survey, ValueRows};
use snippets::Side;
use snippets::partisan::OutcomeClass;

use super::own_game;
use crate::commands::Status;
use crate::terminal::{self, STRONG, paint};

/// The rows that `explore` shows, and the longest value in them.
const MOST_SHOWN: usize = 16;
const MOST_SHOWN_BYTES: usize = 50;

/// The partisan games in the rules of the problem `id`.
pub(super) fn surveys(rules: &Rc<RulesProgram>, id: &str) -> Result<Vec<Survey>> {
    let all = Survey::all(rules, &format!("rules:{id}"));
    let mut all = all.map_err(own_game::blame)?;
    all.retain(|survey| survey.form() == Form::Partisan);
    Ok(all)
}

/// Prints each row's numbers and its value. Of several games, each comes under its name.
pub(super) fn print_tables(surveys: &[Survey], rows: Rows) -> Result<Status> {
    let mut text = String::new();
    for survey in surveys {
        if surveys.len() > 1 {
            writeln!(text, "# {}", survey.name())?;
        }
        for (numbers, value) in values(survey, rows)?.rows {
            let row = spaced(&numbers);
            let Some(value) = value.to_text_within(MOST_BYTES.saturating_sub(text.len())) else {
                bail!(
                    "the values are too long to print: they pass {MOST_BYTES} characters at {row}"
                );
            };
            writeln!(text, "{row} {value}")?;
        }
    }
    terminal::print(text);
    Ok(Status::Success)
}

/// Gives the tables of who wins each game with Left and with Right to move, as surveys print them. It
/// may also show the first values of each.
pub(super) fn outcome_tables(surveys: &[Survey], shows_values: bool) -> Result<String> {
    let mut text = String::new();
    for survey in surveys {
        let table = values(survey, Rows::default())?;
        if shows_values {
            show(survey, &table);
        }
        let names = match table.rows.first().map_or(1, |(numbers, _)| numbers.len()) {
            1 => "n".to_owned(),
            count => String::from_iter(('a'..='z').take(count).flat_map(|name| [name, ' '])),
        };
        let parameters = survey.parameters().split_terminator(',');
        let parameters = String::from_iter(parameters.map(|one| one.replace('=', " = ") + ", "));
        for mover in [Side::Left, Side::Right] {
            writeln!(
                text,
                "# survey: {parameters}{mover:?} to move\n{} outcome",
                names.trim_end()
            )?;
            for (numbers, value) in &table.rows {
                writeln!(
                    text,
                    "{} {}",
                    spaced(numbers),
                    value.outcome(mover).pick('W', 'L')
                )?;
            }
            text.push('\n');
        }
    }
    Ok(text)
}

/// It may end early only where the user has not said how far it is to go.
fn values(survey: &Survey, rows: Rows) -> Result<ValueRows> {
    let table = own_game::running(survey.program(), || survey.values(rows))?;
    match (&table.stopped, rows.last) {
        (Some(stopped), Some(_)) => bail!("the table ends before {stopped}; lower --to"),
        (Some(stopped), None) => terminal::warn(format_args!("the table ends before {stopped}")),
        (None, _) => {}
    }
    Ok(table)
}

fn show(survey: &Survey, table: &ValueRows) {
    let rows = table.rows.iter().take(MOST_SHOWN).map(|(numbers, value)| {
        let winner = match value.outcome_class() {
            OutcomeClass::Left => "Left",
            OutcomeClass::Right => "Right",
            OutcomeClass::First => "first",
            OutcomeClass::Second => "second",
        };
        let text = value.to_text_within(MOST_SHOWN_BYTES);
        [
            spaced(numbers),
            winner.to_owned(),
            text.unwrap_or_else(|| "(long)".to_owned()),
        ]
    });
    let header = ["Position", "Winner", "Value"].map(str::to_owned);
    let title = paint(STRONG, format!("Values of {}", survey.name()));
    terminal::print(format_args!("{title}\n{}\n", terminal::table(header, rows)));
}

fn spaced(numbers: &[u64]) -> String {
    Vec::from_iter(numbers.iter().map(u64::to_string)).join(" ")
}
