//! The lab: a game's table, and its formula.

use anyhow::{Context, Result, ensure};
use lab::data::Table;
use lab::games::{Game, Verdict};
use lab::guess::Search;
use lab::values::{PeriodSearch, Reach, Values};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use snippets::Play;
use snippets::solve::period::Period;
use snippets::solve::survey::lists;

use super::commands::{self, Printed};
use super::convention;

/// The most positions in a table that is shown.
const MOST_ROWS: u64 = 5000;
/// The steps that a table or a period may take: a second or two.
const BUDGET: u64 = 2_000_000_000;
/// The most values that are written out as Rust.
const MOST_WRITTEN: u64 = 1000;

#[derive(Deserialize, Serialize)]
pub(crate) struct Request {
    /// A name such as `kayles`, or `rules:ID`.
    game: String,
    /// The numbers in a position, and the largest of them. By default, enough to show the pattern.
    heaps: Option<usize>,
    last: Option<u64>,
    misere: bool,
}

impl Request {
    /// The id of the problem, if the game is its `rules.rs`.
    pub(super) fn problem(&self) -> Option<&str> {
        self.game.trim().strip_prefix("rules:")
    }

    pub(super) fn table(&self) -> Result<Value> {
        let Printed { results, notes } = match self.problem() {
            Some(id) => commands::explore(id, "--table")?,
            None => {
                let results = self.tabulated(&self.game.parse()?, self.last)?.to_string();
                Printed {
                    results,
                    notes: String::new(),
                }
            }
        };
        let mut lines = results
            .lines()
            .filter(|line| !line.starts_with('#'))
            .peekable();
        let header = lines.next_if(|line| line.starts_with(char::is_alphabetic));
        let rows = Vec::from_iter(lines.by_ref().take(MOST_ROWS as usize).map(row));
        let header = Vec::from_iter(header.unwrap_or_default().split_whitespace());
        Ok(json!({ "header": header, "rows": rows, "left_out": lines.count(), "notes": notes }))
    }

    /// In the fields of `nimkit explore --json`.
    pub(super) fn formula(&self) -> Result<Value> {
        if let Some(id) = self.problem() {
            return Ok(serde_json::from_str(
                &commands::explore(id, "--json")?.results,
            )?);
        }
        let game: Game = self.game.parse()?;
        let is_one_heap = self.heaps_of(&game)? == 1;
        if is_one_heap
            && !self.misere
            && let Some(periodic) = proved_period(&game)?
        {
            return Ok(periodic);
        }
        let table = self.tabulated(&game, None)?;
        let search = Search::default();
        let of_values = search.guess(&table);
        let may_fall_back =
            of_values.is_none() && table.rows().any(|row| row.value > 1) && !table.has_draws();
        let found = of_values.or_else(|| may_fall_back.then(|| search.guess(&table.outcomes()))?);
        let found = found.as_ref();
        Ok(json!({
            "found": found.is_some(),
            "formula": found.map(|found| found.formula().join("\n")),
            "rust": found.map(|found| found.rust()),
            "holds": found.map(|found| found.extent()),
            "proved": false,
            "outcomes_only": may_fall_back,
        }))
    }

    fn heaps_of(&self, game: &Game) -> Result<usize> {
        let usual = game.entry().abilities.numbers;
        let usual = usual
            .with_context(|| format!("{game} has no table, as its positions are not numbers"))?;
        let heaps = self.heaps.unwrap_or(usual);
        ensure!(
            (1..=3).contains(&heaps),
            "a table has positions of 1 to 3 numbers"
        );
        Ok(heaps)
    }

    /// The Grundy values if all positions have one, and else who wins.
    fn tabulated(&self, game: &Game, last: Option<u64>) -> Result<Table> {
        let (heaps, play) = (self.heaps_of(game)?, convention(self.misere));
        let has_table = heaps == 1 && play == Play::Normal && game.table_rules().is_some();
        let last = last.unwrap_or(match heaps {
            1 if has_table => 239,
            1 if play == Play::Normal => 99,
            1 => 39,
            2 => 23,
            _ => 7,
        });
        let count = last.saturating_add(1).saturating_pow(heaps as u32);
        ensure!(
            count <= MOST_ROWS,
            "the table is too large: the limit is {MOST_ROWS} positions"
        );
        if has_table {
            let mut values = Values::of(
                game,
                Reach {
                    last,
                    budget: BUDGET,
                },
                &mut |_| (),
            )?;
            let table = Table::from_sequence(values.iter().map(i128::from));
            return Ok(table.context("there is no heap")?.into_grundy());
        }
        // Not every list is a position: Chomp's rows, for one, may not grow.
        let positions = Vec::from_iter(lists(heaps, 0..=last).filter_map(|numbers| {
            let words = Vec::from_iter(numbers.iter().map(u64::to_string));
            Some((numbers, game.position(&words, play).ok()?))
        }));
        let none = || format!("no position of {game} is {heaps} number(s) under this convention");
        let values = positions
            .iter()
            .map(|(numbers, position)| Some((numbers, position.grundy()?.0.into())));
        if let Some(rows) = values.collect::<Option<Vec<_>>>() {
            return Ok(Table::from_rows(rows).with_context(none)?.into_grundy());
        }
        let verdicts = positions.iter().map(|(numbers, position)| {
            let verdict = match position.best()?.verdict {
                Verdict::Loss => 0,
                Verdict::Win => 1,
                Verdict::Draw => lab::data::DRAW,
            };
            Ok((numbers, verdict))
        });
        Ok(Table::from_rows(verdicts.collect::<Result<Vec<_>>>()?)
            .with_context(none)?
            .into_verdicts())
    }
}

/// The numbers of a position and then its value, which need not be a number.
fn row(line: &str) -> (Vec<&str>, String) {
    let mut words = Vec::from_iter(line.split_whitespace());
    let numbers = words
        .iter()
        .take_while(|word| word.parse::<u64>().is_ok())
        .count();
    let value = words.split_off(numbers.min(words.len().saturating_sub(1)));
    (words, value.join(" "))
}

/// The formula of a game whose table proves a short period.
fn proved_period(game: &Game) -> Result<Option<Value>> {
    if game.table_rules().is_none() {
        return Ok(None);
    }
    let reach = Reach {
        last: 20 * MOST_WRITTEN,
        budget: BUDGET,
    };
    let PeriodSearch { period, mut values } = PeriodSearch::of(game, reach, &mut |_| ())?;
    let is_short =
        |period: &Period| period.proved && period.preperiod + period.length <= MOST_WRITTEN;
    let Some(Period {
        preperiod, length, ..
    }) = period.filter(is_short)
    else {
        return Ok(None);
    };
    let count = preperiod + length;
    let values = Vec::from_iter(
        values
            .iter()
            .take(count as usize)
            .map(|value| format!("{value},")),
    );
    let lines = String::from_iter(
        values
            .chunks(12)
            .map(|line| format!("        {}\n", line.join(" "))),
    );
    let index = match preperiod {
        0 => format!("n % {length}"),
        _ => format!(
            "if n < {preperiod} {{ n }} else {{ {preperiod} + (n - {preperiod}) % {length} }}"
        ),
    };
    Ok(Some(json!({
        "found": true,
        "formula": format!("g(n + {length}) = g(n) for n ≥ {preperiod}"),
        "rust": format!(
            "/// Proved for every n.\nfn grundy(n: u64) -> u64 {{\n    const VALUES: [u64; {count}] = [\n{lines}    ];\n    \
             let index = {index};\n    VALUES[index as usize]\n}}\n"
        ),
        "proved": true,
        "proof": "The table repeats for as long as the periodicity theorem of these games asks. From there on, \
                  the moves from a heap reach the same values as those from the heap one period below it, so \
                  by induction it repeats for ever.",
        "period": length,
    })))
}
