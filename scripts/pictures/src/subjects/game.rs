//! A game by its name.

use std::time::Instant;

use data::{Table, tuple};
use named::games::{Abilities, Figure, Game, Position, Verdict};
use named::values::{Reach, Values};
use snippets::Play;
use snippets::games::wythoff;
use snippets::solve::period::Period;
use snippets::solve::survey::lists;
use snippets::tables::DEFAULT_BUDGET;

use super::error::PlotError;
use super::limits::{MOST_POSITIONS, PATIENCE};
use crate::picture::Picture;

/// The steps spent on a period that only chooses how many heaps to show: a moment's work.
const GLANCE: u64 = 50_000_000;

/// Which positions of a game to draw.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// The numbers in a position, from 1 to 3. By default, the fewest that make the game its own.
    pub heaps: Option<usize>,
    /// The largest number. By default, enough to show the pattern.
    pub last: Option<u64>,
    /// In misere play there are only outcomes to draw.
    pub play: Play,
    /// Whether to leave out the Grundy values.
    pub outcomes_only: bool,
}

impl Picture {
    /// The values of a game's small positions. Nim on three heaps is drawn
    /// [as a tree](Self::of_nim_tree).
    pub fn of_game(game: &Game, scope: Scope) -> Result<Self, PlotError> {
        let Abilities {
            numbers, figure, ..
        } = game.entry().abilities;
        let usual = numbers.ok_or_else(|| PlotError::NotNumbers(game.to_string()))?;
        let is_golden = matches!(figure, Figure::GoldenLines | Figure::WythoffTable);
        let heaps = scope.heaps.unwrap_or(usual);
        let is_normal = scope.play == Play::Normal;
        let last = scope.last.unwrap_or(match heaps {
            1 if !is_normal && game.table_rules().is_some() => 30,
            1 => 100,
            2 => 32,
            _ => 15,
        });
        if figure == Figure::NimTree && heaps == 3 && is_normal {
            return Self::of_nim_tree(last);
        }
        if !(1..=3).contains(&heaps) {
            return Err(PlotError::Arity(heaps));
        }
        if last.saturating_add(1).saturating_pow(heaps as u32) > MOST_POSITIONS {
            return Err(PlotError::TooManyPositions);
        }
        let (table, period) = match game.table_rules().filter(|_| heaps == 1 && is_normal) {
            Some(_) => single_heaps(game, scope.last)?,
            None if figure == Figure::WythoffTable && heaps == 2 => {
                (wythoff_pairs(last, scope), None)
            }
            None => (solved(game, heaps, last, scope)?, None),
        };
        let mut picture = match (heaps, scope.outcomes_only) {
            // The outcomes may repeat sooner than the values do.
            (_, true) => Self::of_table(&table.outcomes())?,
            (1, false) => Self::of_sequence(&table, period),
            (_, false) => Self::of_table(&table)?,
        };
        let convention = if is_normal { "" } else { " in misere play" };
        picture.title = format!("{} of {game}{convention}", picture.title);
        Ok(if is_golden && heaps == 2 {
            picture.with_golden_lines()
        } else {
            picture
        })
    }
}

/// The values of single heaps, and their period if a glance or the table itself proves one.
fn single_heaps(game: &Game, last: Option<u64>) -> Result<(Table, Option<Period>), PlotError> {
    let budget = DEFAULT_BUDGET;
    let values_to = |last| Values::of(game, Reach { last, budget }, &mut |_| ());
    let thrice = |period: Period| (period.preperiod + 3 * period.length).clamp(40, MOST_POSITIONS);
    let last = match last {
        Some(last) => last,
        None => values_to(0)?
            .into_proved_period(GLANCE)
            .map_or(1000, thrice),
    };
    let mut values = values_to(last)?;
    let table = Table::from_sequence(values.iter().map(i128::from));
    let table = table.expect("heap 0 is there").into_grundy();
    Ok((table, values.into_proved_period(GLANCE)))
}

/// One table serves all pairs, where each position alone would need a table of its own.
fn wythoff_pairs(last: u64, scope: Scope) -> Table {
    let is_valued = scope.play == Play::Normal && !scope.outcomes_only;
    let values = is_valued.then(|| wythoff::grundy_table(last as usize, last as usize));
    let value = |a: u64, b: u64| match (&values, scope.play) {
        (Some(values), _) => values[a as usize][b as usize].0.into(),
        (None, Play::Normal) => wythoff::outcome(a, b).pick(1, 0),
        (None, Play::Misere) => wythoff::misere_outcome(a, b).pick(1, 0),
    };
    let rows = (0..=last).flat_map(|a| (0..=last).map(move |b| ([a, b], value(a, b))));
    let table = Table::from_rows(rows).expect("each pair is there once");
    if is_valued {
        table.into_grundy()
    } else {
        table.outcomes()
    }
}

/// Solves each list of numbers that is a position of the game. Unless the user chose `last`, the
/// table ends where the search gets too large.
fn solved(game: &Game, heaps: usize, last: u64, scope: Scope) -> Result<Table, PlotError> {
    let (start, mut rows, mut refusal) = (Instant::now(), Vec::<(Vec<u64>, _)>::new(), None);
    let mut has_values = !scope.outcomes_only;
    for numbers in lists(heaps, 0..=last) {
        let words: Vec<_> = numbers.iter().map(u64::to_string).collect();
        let position = match game.position(&words, scope.play) {
            Ok(position) => position,
            Err(error) => {
                refusal = Some(error);
                continue;
            }
        };
        let grundy = has_values.then(|| position.grundy()).flatten();
        // Once one value is out of reach, the earlier ones serve as outcomes.
        has_values = grundy.is_some();
        let value = match grundy {
            _ if start.elapsed() > PATIENCE => Err(PlotError::TooSlow(tuple(&numbers))),
            Some(grundy) => Ok(grundy.0.into()),
            None => outcome(&position),
        };
        match value {
            Ok(value) => rows.push((numbers, value)),
            Err(error) => {
                rows.retain(|(earlier, _)| earlier.iter().max() < numbers.iter().max());
                if scope.last.is_some() || rows.is_empty() {
                    return Err(error);
                }
                break;
            }
        }
    }
    let table = Table::from_rows(rows).ok_or_else(|| refusal.expect("a list was tried"))?;
    Ok(if has_values {
        table.into_grundy()
    } else {
        table.outcomes()
    })
}

fn outcome(position: &Position) -> Result<i128, PlotError> {
    let best = position.best().map_err(|source| PlotError::Position {
        position: position.to_string(),
        source,
    })?;
    Ok((best.verdict != Verdict::Loss).into())
}
