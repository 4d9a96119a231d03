//! Values against one argument.

use data::{Meaning, Row, Table};
use snippets::solve::period::{self, Period};

use super::title::title;
use crate::axis::Axis;
use crate::ink;
use crate::picture::{Layer, Mark, Panel, Picture};

/// With more periods than this, one is too narrow to see, and the start gets a panel of its own.
const MOST_PERIODS: u64 = 40;

impl Picture {
    /// The values of a table of one argument. `known` is their period, counted from the first row;
    /// without it, the one that they seem to have is marked.
    pub fn of_sequence(table: &Table, known: Option<Period>) -> Self {
        let (count, first) = (table.rows().len(), table.row(0).size());
        let period = known.or_else(|| observed(table));
        let mut panels = vec![panel(table, count, period)];
        let mut notes = Vec::new();
        if let Some(period) = period {
            let (name, start) = (table.names()[0], first + period.preperiod);
            let standing = if period.proved {
                "proved"
            } else {
                "observed, not proved"
            };
            let length = period.length;
            notes.push(format!(
                "Period {length} from {name} = {start} on ({standing})."
            ));
            let close_up = period.preperiod + 3 * length;
            if count as u64 > (MOST_PERIODS * length).max(2 * close_up) {
                panels.push(Panel {
                    caption: Some("The start".to_owned()),
                    ..panel(table, close_up.max(20) as usize, Some(period))
                });
            }
        }
        Self {
            title: title(table),
            notes,
            panels,
        }
    }
}

fn observed(table: &Table) -> Option<Period> {
    let values: Vec<_> = table.rows().map(|row| row.value).collect();
    let last = values.len() - 1;
    let has_no_gap = table.row(last).size() - table.row(0).size() == last as u64;
    has_no_gap.then(|| period::observed(&values))?
}

/// The first `count` rows.
fn panel(table: &Table, count: usize, period: Option<Period>) -> Panel {
    let rows = || table.rows().take(count);
    let x = Axis::over(table.names()[0], rows().map(|row| row.size().into()));
    let values = rows().map(|row| row.value);
    let (y, others) = match table.meaning() {
        Meaning::Numbers if table.has_draws() => (Axis::outcomes(true), "win or draw"),
        Meaning::Numbers => (Axis::over("value", values), "value"),
        Meaning::Grundy => (Axis::over("Grundy value", values), "win"),
        Meaning::Outcomes => (Axis::outcomes(false), "win"),
    };
    let mut layers = period.map_or(Vec::new(), |period| period_marks(period, &x, &y));
    for (are_lost, ink, label) in [(false, ink::BLUE, others), (true, ink::LOSS, "loss")] {
        let is_lost = |row: &Row| {
            row.value == 0 && (table.has_draws() || table.meaning() != Meaning::Numbers)
        };
        let chosen = rows().filter(|row| is_lost(row) == are_lost);
        let points: Vec<_> = chosen
            .map(|row| (x.place(row.size()), y.place(row.value)))
            .collect();
        if !points.is_empty() {
            layers.push(Layer::new(Mark::Dots(points), ink, label));
        }
    }
    Panel {
        caption: None,
        is_square: false,
        x,
        y,
        layers,
    }
}

fn period_marks(period: Period, x: &Axis, y: &Axis) -> Vec<Layer> {
    // Borders lie between two heaps.
    let (left, right) = (x.low as f64 - 0.5, x.high as f64 + 0.5);
    let (start, length) = (left + period.preperiod as f64, period.length as f64);
    let span = |from: f64, to: f64, name: &str, ink| {
        let (to, label) = (to.min(right), format!("{name} {}", to - from));
        let name = name.to_owned();
        (from < to).then(|| Layer::new(Mark::Span { from, to, name }, ink, label))
    };
    let mut layers = Vec::from_iter(span(left, start, "preperiod", ink::GREY));
    layers.extend(span(start, start + length, "period", ink::GREEN));
    let repeats = (1..).map(|times| start + f64::from(times) * length);
    let borders: Vec<_> = repeats
        .take_while(|&at| at < right)
        .take(MOST_PERIODS as usize + 1)
        .map(|at| [(at, y.low as f64 - 0.5), (at, y.high as f64 + 0.5)])
        .collect();
    if (1..=MOST_PERIODS as usize).contains(&borders.len()) {
        layers.push(Layer::new(Mark::Guides(borders), ink::GREEN, "it repeats"));
    }
    layers
}
