//! A picture as lines of characters, which read without their colours too.

use super::canvas::{self, Canvas};
use super::glyph::{Glyph, Line};
use super::layout::wrap;
use super::scale::Scale;
use crate::ink::Ink;
use crate::picture::{Layer, Mark, Panel, Picture};

/// The columns left of a canvas, for the labels of its ticks.
const MARGIN: usize = 8;

/// The least width of a panel with its margin.
const NARROWEST: usize = 40;

impl Picture {
    /// Lines that fit in `width` columns, or in 40 if that is more. The first is the title.
    pub fn text(&self, width: usize) -> Vec<Vec<Glyph>> {
        let width = width.max(NARROWEST);
        let is_paired = self.panels.len() > 1 && self.panels[0].is_square && width >= 2 * NARROWEST;
        let share = if is_paired { width / 2 } else { width };
        // A square panel must fit a screen's height as well.
        let columns = (share - MARGIN - 1).min(if self.panels[0].is_square { 82 } else { 200 });
        let notes = self.note_lines(width, |panel| canvas::cells(panel, columns));
        let mut lines = vec![plain(&self.title_line(width))];
        lines.extend(notes.iter().map(|note| plain(note)));
        for row in self
            .rows()
            .flat_map(|row| row.chunks(1 + usize::from(is_paired)))
        {
            let top = lines.len() + 1;
            for (index, panel) in row.iter().enumerate() {
                for (y, line) in (top..).zip(framed(panel, columns)) {
                    lines.resize(lines.len().max(y + 1), Vec::new());
                    put(&mut lines[y], index * (MARGIN + columns + 1), &line);
                }
            }
        }
        lines.push(Vec::new());
        let entries = self.legend().into_iter().filter_map(entry);
        lines.extend(
            wrap(entries, width, Vec::len)
                .iter()
                .map(|line| line.concat()),
        );
        for line in &mut lines {
            while line.pop_if(|glyph| glyph.character == ' ').is_some() {}
        }
        lines
    }
}

/// A panel with its caption and axes.
fn framed(panel: &Panel, columns: usize) -> Vec<Line> {
    let Canvas {
        rows,
        scales: [across, up],
    } = canvas::draw(panel, columns);
    let mut lines = Vec::from_iter(panel.caption.as_deref().map(plain));
    lines.push(plain(&format!("{:>MARGIN$}", panel.y.label)));
    let ticks = panel.y.ticks(if rows.len() <= 12 {
        rows.len().max(3)
    } else {
        rows.len() / 2
    });
    for (y, row) in rows.iter().enumerate().rev() {
        let tick = ticks.iter().find(|(at, _)| up.index(*at) == y);
        let edge = tick.map_or("│".to_owned(), |(_, name)| format!("{name} ┤"));
        lines.push([&plain(&format!("{edge:>MARGIN$}"))[..], row].concat());
    }
    let mut rule = plain(&format!("{:>MARGIN$}{}", "└", "─".repeat(across.pieces())));
    let mut names = Vec::new();
    for (at, name) in panel.x.ticks((across.pieces() / 6).max(3)) {
        let column = MARGIN + across.index(at);
        let start = (column - name.len() / 2).min(MARGIN + columns - name.len());
        if start > names.len() {
            rule[column] = Glyph::plain('┬');
            put(&mut names, start, &plain(&name));
        }
    }
    lines.extend([rule, names]);
    lines.extend(Some(spans(panel, across)).filter(|line| !line.is_empty()));
    let middle = MARGIN + across.pieces().saturating_sub(panel.x.label.len()) / 2;
    lines.push(plain(&format!("{:middle$}{}", "", panel.x.label)));
    lines
}

/// A bracket under each span, with its name if there is room.
fn spans(panel: &Panel, across: Scale) -> Line {
    let mut line = Vec::new();
    for layer in &panel.layers {
        if let Mark::Span { from, to, name } = &layer.mark {
            let start = across.index(*from);
            let bracket = match (across.at(*to) as usize).saturating_sub(start + 2) {
                0 => "┴".to_owned(),
                inside if inside >= name.len() => format!("└{name:─^inside$}┘"),
                inside => format!("└{}┘", "─".repeat(inside)),
            };
            put(&mut line, MARGIN + start, &inked(&bracket, layer.ink));
        }
    }
    line
}

fn entry(layer: &Layer) -> Option<Line> {
    let sample = match layer.mark {
        Mark::Dots(_) => layer.ink.glyph.to_string(),
        Mark::Rings(_) => canvas::RING.to_string(),
        Mark::Cells(_) => layer.ink.glyph.to_string().repeat(2),
        Mark::Lines(_) => "⠒⠒".to_owned(),
        Mark::Span { .. } => "└┘".to_owned(),
        Mark::Guides(_) => return None,
    };
    Some(
        [
            inked(&sample, layer.ink),
            plain(&format!(" {}   ", layer.label)),
        ]
        .concat(),
    )
}

/// Writes `glyphs` over `line` from `column` on.
fn put(line: &mut Line, column: usize, glyphs: &[Glyph]) {
    line.resize(line.len().max(column + glyphs.len()), Glyph::BLANK);
    line[column..][..glyphs.len()].copy_from_slice(glyphs);
}

fn plain(text: &str) -> Line {
    text.chars().map(Glyph::plain).collect()
}

fn inked(text: &str, ink: Ink) -> Line {
    text.chars()
        .map(|character| Glyph::inked(character, ink))
        .collect()
}
