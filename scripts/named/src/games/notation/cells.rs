//! Boards as a box (`2x3x2`), as rows (`oo.o o.oo`) or as cells (`0,0,1 0,1,1`).

use std::array;

use super::text::{MOST_DRAWN, MOST_WORDS, Word, grid, joined, number, repeated, shortened};
use crate::games::error::Read;

pub(in crate::games) const MOST_AXES: usize = 6;

const LAST_COORDINATE: i32 = 1_000_000_000;

/// The axes past a board's own are 0.
pub(in crate::games) type Cell = [i32; MOST_AXES];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::games) struct Board {
    /// Sorted.
    pub(in crate::games) cells: Vec<Cell>,
    pub(in crate::games) axes: usize,
    /// The length of each row, if the board is written as rows.
    rows: Option<Vec<usize>>,
}

impl Board {
    pub(in crate::games) fn read(words: &[&str]) -> Read<Self> {
        match words {
            [first, ..] if first.contains(',') => Self::of_cells(words),
            [sides] if sides.starts_with(|letter: char| letter.is_ascii_digit()) => {
                Self::of_box(sides)
            }
            _ => Self::of_rows(words),
        }
    }

    /// The same board with other cells.
    pub(in crate::games) fn with(&self, cells: Vec<Cell>) -> Self {
        let (axes, rows) = (self.axes, self.rows.clone());
        Self { cells, axes, rows }
    }

    pub(in crate::games) fn has(&self, cell: &Cell) -> bool {
        self.cells.binary_search(cell).is_ok()
    }

    pub(in crate::games) fn name(&self, cell: &Cell) -> String {
        joined(&cell[..self.axes], ",")
    }

    pub(in crate::games) fn write(&self) -> Vec<Word> {
        let row = |(row, &length)| {
            let marks = (0..length).map(|column| self.mark([0; _], row as u64, column as u64));
            Word::Text(marks.collect())
        };
        match &self.rows {
            Some(lengths) => lengths.iter().enumerate().map(row).collect(),
            None => self
                .cells
                .iter()
                .map(|cell| Word::Text(self.name(cell)))
                .collect(),
        }
    }

    /// A grid of the last two axes for each layer that has a piece.
    pub(in crate::games) fn draw(&self) -> Vec<String> {
        let outer = self.axes - 2;
        let span = |axis: usize| {
            let places = || self.cells.iter().map(|cell| cell[axis] as u64);
            places().min().unwrap_or(0)..=places().max().unwrap_or(0)
        };
        let (rows, columns) = (span(outer), span(outer + 1));
        let layers = Vec::from_iter(self.cells.chunk_by(|a, b| a[..outer] == b[..outer]));
        let [height, width] =
            [&rows, &columns].map(|span| (span.end() - span.start()) as usize + 1);
        if width > MOST_DRAWN || layers.len().saturating_mul(height) > MOST_DRAWN {
            return shortened(self.cells.iter().map(|cell| self.name(cell)));
        }
        let draw_layer = |layer: &[Cell]| {
            let first = layer[0];
            let title = (outer > 0).then(|| format!("layer {}", joined(&first[..outer], ",")));
            let mark = |row, column| self.mark(first, row, column);
            title
                .into_iter()
                .chain(grid(rows.clone(), columns.clone(), mark))
        };
        layers.into_iter().flat_map(draw_layer).collect()
    }

    /// What stands at a row and column of the layer of `cell`.
    fn mark(&self, mut cell: Cell, row: u64, column: u64) -> char {
        (cell[self.axes - 2], cell[self.axes - 1]) = (row as i32, column as i32);
        if self.has(&cell) { 'o' } else { '.' }
    }

    fn of_box(word: &str) -> Read<Self> {
        let mut sides = word
            .split(['x', 'X', '×'])
            .map(number)
            .collect::<Read<Vec<_>>>()?;
        if sides.len() == 1 {
            sides.insert(0, 1);
        }
        let axes = checked_axes(sides.len())?;
        let volume = sides
            .iter()
            .fold(1u64, |volume, &side| volume.saturating_mul(side));
        if volume > MOST_WORDS as u64 {
            return Err(format!(
                "the box is too large: the limit is {MOST_WORDS} cells"
            ));
        }
        let cell_at = |mut index: u64| {
            let mut cell = [0; MOST_AXES];
            for (place, side) in cell.iter_mut().zip(&sides).rev() {
                (*place, index) = ((index % side) as i32, index / side);
            }
            cell
        };
        let rows = (axes == 2 && volume > 0).then(|| vec![sides[1] as usize; sides[0] as usize]);
        let cells = (0..volume).map(cell_at).collect();
        Ok(Self { cells, axes, rows })
    }

    fn of_rows(words: &[&str]) -> Read<Self> {
        let mut cells = Vec::new();
        for (row, word) in (0..).zip(words) {
            for (column, mark) in (0..).zip(word.chars()) {
                match mark {
                    'o' | 'O' => cells.push(padded(&[row, column])),
                    '.' => {}
                    _ => {
                        return Err(format!(
                            "{word:?} is no row: write o for a piece and . for a gap"
                        ));
                    }
                }
            }
        }
        let rows = Some(words.iter().map(|word| word.len()).collect());
        Ok(Self {
            cells,
            axes: 2,
            rows,
        })
    }

    fn of_cells(words: &[&str]) -> Read<Self> {
        let axes = checked_axes(words[0].split(',').count())?;
        let read_cell = |word: &&str| {
            let places: Option<Vec<_>> = word.split(',').map(|place| place.parse().ok()).collect();
            let cell = places
                .filter(|places| places.len() == axes)
                .and_then(|places| cell(&places));
            cell.ok_or_else(|| {
                format!("{word:?} is no cell of {axes} numbers from 0 to {LAST_COORDINATE}")
            })
        };
        let mut cells = words.iter().map(read_cell).collect::<Read<Vec<_>>>()?;
        cells.sort_unstable();
        let board = Self {
            cells,
            axes,
            rows: None,
        };
        match repeated(&board.cells) {
            Some(cell) => Err(format!("cell {} is given twice", board.name(cell))),
            None => Ok(board),
        }
    }
}

/// The cell with these coordinates, if they are within the limit.
pub(in crate::games) fn cell(places: &[u64]) -> Option<Cell> {
    let fitted = |&place: &u64| {
        i32::try_from(place)
            .ok()
            .filter(|&place| place <= LAST_COORDINATE)
    };
    Some(padded(
        &places.iter().map(fitted).collect::<Option<Vec<_>>>()?,
    ))
}

/// The first `D` of `places`, and then zeros.
pub(in crate::games) fn padded<const D: usize>(places: &[i32]) -> [i32; D] {
    array::from_fn(|axis| places.get(axis).copied().unwrap_or(0))
}

fn checked_axes(axes: usize) -> Read<usize> {
    match axes {
        ..=MOST_AXES => Ok(axes),
        _ => Err(format!("the limit is {MOST_AXES} dimensions")),
    }
}
