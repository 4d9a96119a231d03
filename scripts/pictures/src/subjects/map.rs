//! A map of the values of pairs.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use data::{DRAW, Meaning, Row, Table};

use super::title::title;
use crate::axis::Axis;
use crate::ink::{self, Ink};
use crate::picture::{Layer, Mark, Panel, Picture};

/// The most values of a third argument that get a map.
const MOST_SLICES: usize = 6;

/// The values that share an ink.
struct Class {
    values: RangeInclusive<i128>,
    ink: Ink,
    label: String,
}

pub(super) fn picture(table: &Table) -> Picture {
    let classes = classes(table);
    let slice = |row: &Row| row.arguments.get(2).copied();
    let slices: BTreeSet<_> = table.rows().map(|row| slice(&row)).collect();
    let panels = slices.iter().take(MOST_SLICES).map(|&third| Panel {
        caption: third.map(|third| format!("{} = {third}", table.names()[2])),
        ..panel(table, |row| slice(row) == third, &classes)
    });
    let cut = (slices.len() > MOST_SLICES).then(|| {
        let (all, name) = (slices.len(), table.names()[2]);
        format!("The first {MOST_SLICES} of the {all} values of {name}.")
    });
    Picture {
        title: title(table),
        notes: Vec::from_iter(cut),
        panels: panels.collect(),
    }
}

fn panel(table: &Table, is_shown: impl Fn(&Row) -> bool, classes: &[Class]) -> Panel {
    let [x, y] = [0, 1].map(|index| {
        let numbers = table.rows().map(|row| row.arguments[index].into());
        Axis::over(table.names()[index], numbers)
    });
    let layer = |class: &Class| {
        let rows = table.rows();
        let rows = rows.filter(|row| class.values.contains(&row.value) && is_shown(row));
        let cells = rows.map(|row| (x.place(row.arguments[0]), y.place(row.arguments[1])));
        Layer::new(Mark::Cells(cells.collect()), class.ink, &class.label)
    };
    Panel {
        caption: None,
        is_square: x.count() <= 2.0 * y.count(),
        // Where positions share a square the least value shows, so no loss is hidden.
        layers: classes.iter().rev().map(layer).collect(),
        x,
        y,
    }
}

/// Losses, then up to six equal ranges of the other values.
fn classes(table: &Table) -> Vec<Class> {
    if table.has_draws() {
        let all = [
            (0, ink::LOSS, "loss"),
            (1, ink::RAMP[0], "win"),
            (DRAW, ink::RAMP[4], "draw"),
        ];
        let class = |(value, ink, label): (_, _, &str)| Class {
            values: value..=value,
            ink,
            label: label.to_owned(),
        };
        return all.map(class).into();
    }
    let has_losses = table.meaning() != Meaning::Numbers || table.rows().all(|row| row.value >= 0);
    let mut classes = Vec::from_iter(has_losses.then(|| {
        Class {
            values: 0..=0,
            ink: ink::LOSS,
            label: if table.meaning() == Meaning::Numbers {
                "0"
            } else {
                "loss"
            }
            .to_owned(),
        }
    }));
    let values = table.rows().map(|row| row.value);
    let others = values.filter(|&value| value != 0 || !has_losses);
    let Some((least, most)) = others.clone().min().zip(others.max()) else {
        return classes;
    };
    let shades = ink::RAMP.len() as i128;
    let width = (most - least) / shades + 1;
    let last = (most - least) / width;
    classes.extend((0..=last).map(|index| {
        let (from, to) = (
            least + index * width,
            most.min(least + (index + 1) * width - 1),
        );
        Class {
            values: from..=to,
            ink: ink::RAMP[(index * (shades - 1) / last.max(1)) as usize],
            label: match table.meaning() {
                Meaning::Outcomes => "win".to_owned(),
                _ if from == to => from.to_string(),
                _ => format!("{from} to {to}"),
            },
        }
    }));
    classes
}

impl Picture {
    /// Adds to a map that starts at (0, 0) the two lines whose slopes are the golden ratio and its
    /// inverse. Wythoff's losing pairs lie along them, and Euclid's between them.
    #[must_use]
    pub fn with_golden_lines(mut self) -> Self {
        let phi = (1.0 + 5f64.sqrt()) / 2.0;
        for panel in &mut self.panels {
            let side = panel.x.high.min(panel.y.high) as f64;
            let lines = [(side / phi, side), (side, side / phi)].map(|end| [(0.0, 0.0), end]);
            let label = "slopes φ and 1/φ";
            panel
                .layers
                .push(Layer::new(Mark::Guides(lines.into()), ink::BLACK, label));
        }
        self
    }
}
