//! The marks of one panel as characters.

use super::glyph::{Glyph, Line};
use super::raster::Raster;
use super::scale::Scale;
use crate::axis::Axis;
use crate::ink::{Ink, LOSS};
use crate::picture::{Mark, Panel, Point};

/// The dots across and down a braille character, which are about as far apart either way.
const BRAILLE: [usize; 2] = [2, 4];

/// The bit of each dot of a braille character, from the bottom row up.
const BRAILLE_BITS: [[u32; 2]; 4] = [[0x40, 0x80], [0x04, 0x20], [0x02, 0x10], [0x01, 0x08]];

const WIDE_PANEL_ROWS: usize = 16;

pub(super) const RING: char = 'o';

pub(super) struct Canvas {
    /// From the bottom row up.
    pub rows: Vec<Line>,
    /// In characters.
    pub scales: [Scale; 2],
}

/// How a map is cut up. A square is two characters wide.
pub(super) fn cells(panel: &Panel, columns: usize) -> [Scale; 2] {
    [
        Scale::cells(&panel.x, columns / 2),
        Scale::cells(&panel.y, most_rows(panel, columns)),
    ]
}

fn most_rows(panel: &Panel, columns: usize) -> usize {
    if panel.is_square {
        columns / 2
    } else {
        WIDE_PANEL_ROWS
    }
}

/// Draws in at most `columns` characters a row.
pub(super) fn draw(panel: &Panel, columns: usize) -> Canvas {
    if panel.is_map() {
        map(panel, columns)
    } else {
        chart(panel, columns)
    }
}

fn map(panel: &Panel, columns: usize) -> Canvas {
    let [across, up] = cells(panel, columns);
    let mut raster = Raster::new([across, up]);
    for layer in &panel.layers {
        if let Mark::Cells(points) = &layer.mark {
            raster.paint(points, layer.ink);
        }
    }
    let square =
        |ink: &Option<Ink>| [ink.map_or(Glyph::BLANK, |ink| Glyph::inked(ink.glyph, ink)); 2];
    Canvas {
        rows: raster
            .rows()
            .map(|row| row.iter().flat_map(square).collect())
            .collect(),
        scales: [across.stretched(2.0 * across.length), up],
    }
}

/// Up to `most` characters, with equally many for each number if there is room for that.
fn even_scale(axis: &Axis, most: usize) -> Scale {
    match (most as f64 / axis.count()).floor() {
        each @ 1.0.. => Scale::new(axis, each * axis.count()),
        _ => Scale::new(axis, most as f64),
    }
}

fn chart(panel: &Panel, columns: usize) -> Canvas {
    let has_lines = panel
        .layers
        .iter()
        .any(|layer| matches!(layer.mark, Mark::Lines(_)));
    let mut rows = most_rows(panel, columns);
    if !has_lines {
        rows = rows.min(panel.y.count() as usize);
    }
    let scales = [even_scale(&panel.x, columns), even_scale(&panel.y, rows)];
    let is_roomy = scales.iter().all(|scale| scale.unit >= 1.0);
    let finer =
        [0, 1].map(|axis| scales[axis].stretched(scales[axis].length * BRAILLE[axis] as f64));
    let (mut fine, mut whole) = (Raster::new(finer), Raster::new(scales));
    for (depth, layer) in panel.layers.iter().enumerate() {
        match &layer.mark {
            // In braille only its colour would tell a loss from a win.
            Mark::Dots(points) if is_roomy || layer.ink == LOSS => {
                whole.paint(points, Glyph::inked(layer.ink.glyph, layer.ink));
            }
            Mark::Rings(points) => whole.paint(points, Glyph::inked(RING, layer.ink)),
            // A lone braille dot is faint, so a value with a row to itself gets two.
            Mark::Dots(points) if scales[1].unit >= 1.0 => {
                let pair = |&(x, y): &Point| [(x, y - 0.1), (x, y + 0.1)];
                points
                    .iter()
                    .for_each(|point| fine.paint(&pair(point), depth));
            }
            Mark::Dots(points) => fine.paint(points, depth),
            Mark::Lines(lines) => lines.iter().for_each(|&line| fine.paint_line(line, depth)),
            Mark::Cells(_) | Mark::Guides(_) | Mark::Span { .. } => {}
        }
    }
    let fine: Vec<_> = fine.rows().collect();
    let braille = |band: &[&[Option<usize>]], column: usize| {
        let dots = band.iter().zip(BRAILLE_BITS);
        let dots = dots.flat_map(|(row, bits)| row[BRAILLE[0] * column..].iter().zip(bits));
        let lit = dots.filter_map(|(depth, bit)| Some(((*depth)?, bit)));
        let (top, bits) = lit.reduce(|(top, bits), (depth, bit)| (top.max(depth), bits | bit))?;
        Some(Glyph::inked(
            char::from_u32(0x2800 + bits)?,
            panel.layers[top].ink,
        ))
    };
    let line = |(row, band): (&[Option<Glyph>], _)| {
        let glyph =
            |(column, glyph): (usize, &Option<Glyph>)| glyph.or_else(|| braille(band, column));
        row.iter()
            .enumerate()
            .map(|cell| glyph(cell).unwrap_or(Glyph::BLANK))
            .collect()
    };
    let rows = whole
        .rows()
        .zip(fine.chunks(BRAILLE[1]))
        .map(line)
        .collect();
    Canvas { rows, scales }
}
