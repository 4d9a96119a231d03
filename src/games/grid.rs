//! Small boards as sets of bits, for the partisan games that are played on squares.

use std::error::Error;
use std::fmt;

/// The most squares of a [`Grid`].
pub const MOST_SQUARES: usize = 127;

/// A rectangle whose squares are each blank or in one of `N` layers, such as a side's pieces.
///
/// Bit `row * columns + column` of a layer is that square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// A search stores millions of these, and aligning a `u128` would double their size.
#[repr(C, packed(4))]
pub struct Grid<const N: usize> {
    layers: [u128; N],
    rows: u8,
    columns: u8,
}

/// Why some rows make no [`Grid`]. Rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridError {
    /// There are more than [`MOST_SQUARES`] squares.
    TooLarge,
    /// A row is not as long as the first.
    Ragged {
        /// Which row.
        row: usize,
    },
    /// A mark is none of the game's.
    UnknownMark {
        /// The row that has it.
        row: usize,
        /// The mark.
        mark: char,
    },
}

/// For each width, the squares of the first column.
static FIRST_COLUMNS: [u128; MOST_SQUARES + 1] = {
    let (mut masks, mut columns) = ([1; MOST_SQUARES + 1], 1);
    while columns <= MOST_SQUARES {
        let mut square = 0;
        while square <= MOST_SQUARES {
            masks[columns] |= 1 << square;
            square += columns;
        }
        columns += 1;
    }
    masks
};

impl<const N: usize> Grid<N> {
    /// Reads `rows`, in which `marks[i]` is a square of layer `i`, and `blank` is any other. O(n).
    ///
    /// A mark that is an ASCII letter may have either case.
    pub fn read(
        rows: &[impl AsRef<str>],
        marks: [char; N],
        blank: char,
    ) -> Result<Self, GridError> {
        let columns = rows.first().map_or(0, |row| row.as_ref().chars().count());
        if rows.len().saturating_mul(columns.max(1)) > MOST_SQUARES {
            return Err(GridError::TooLarge);
        }
        let mut layers = [0; N];
        for (row, text) in (1..).zip(rows) {
            if text.as_ref().chars().count() != columns {
                return Err(GridError::Ragged { row });
            }
            for (square, mark) in ((row - 1) * columns..).zip(text.as_ref().chars()) {
                let is_mark = |known: &char| known.eq_ignore_ascii_case(&mark);
                match marks.iter().position(is_mark) {
                    Some(layer) => layers[layer] |= 1 << square,
                    None if mark == blank => {}
                    None => return Err(GridError::UnknownMark { row, mark }),
                }
            }
        }
        Ok(Self {
            layers,
            rows: rows.len() as u8,
            columns: columns as u8,
        })
    }

    /// The rows that [`read`](Self::read) takes. O(n).
    pub fn to_rows(self, marks: [char; N], blank: char) -> Vec<String> {
        let (rows, columns) = self.size();
        let mark = |square: usize| {
            let layer = self
                .layers()
                .iter()
                .position(|bits| bits >> square & 1 == 1);
            layer.map_or(blank, |layer| marks[layer])
        };
        let row = |row| (row * columns..(row + 1) * columns).map(mark).collect();
        (0..rows).map(row).collect()
    }

    /// The number of rows, and the number of columns.
    pub fn size(self) -> (usize, usize) {
        (self.rows.into(), self.columns.into())
    }

    /// The squares of each layer.
    pub fn layers(self) -> [u128; N] {
        self.layers
    }

    /// The squares of all layers.
    pub fn occupied(self) -> u128 {
        self.layers().iter().fold(0, |all, layer| all | layer)
    }

    pub(super) fn with_layers(self, layers: [u128; N]) -> Self {
        Self { layers, ..self }
    }

    pub(super) fn blanks(self) -> u128 {
        first_bits((self.rows * self.columns).into()) & !self.occupied()
    }

    /// The squares one step from `squares`. Those past the last row are in no layer.
    #[inline]
    pub(super) fn step(self, squares: u128, direction: Direction) -> u128 {
        let inner = !FIRST_COLUMNS[usize::from(self.columns)];
        match direction {
            Direction::Up => squares >> self.columns,
            Direction::Down => squares << self.columns,
            Direction::Left => (squares & inner) >> 1,
            Direction::Right => (squares << 1) & inner,
        }
    }

    /// Calls `visit` with the squares of each connected group of two or more that are in a layer.
    #[inline]
    pub(super) fn regions(self, mut visit: impl FnMut(u128)) {
        let around = |squares| {
            let steps = DIRECTIONS.iter().map(|&way| self.step(squares, way));
            steps.fold(0, |all, step| all | step)
        };
        let mut rest = self.occupied() & around(self.occupied());
        while rest != 0 {
            let (mut region, mut grown) = (0, rest & rest.wrapping_neg());
            while grown != region && grown != rest {
                region = grown;
                grown |= around(region) & rest;
            }
            visit(grown);
            rest ^= grown;
        }
    }

    /// Just the squares of `region`, which has some, with no margin and in the least of its four
    /// reflections.
    #[inline]
    pub(super) fn normalised(self, region: u128) -> Self {
        let width = u32::from(self.columns);
        let (top, bottom) = (region.trailing_zeros() / width, region.ilog2() / width);
        let row_mask = first_bits(width);
        let used = (top..=bottom).fold(0, |all, row| all | region >> (row * width)) & row_mask;
        let left = used.trailing_zeros();
        let (rows, columns) = (bottom - top + 1, used.ilog2() - left + 1);
        let (mut upright, mut flipped) = ([0; N], [0; N]);
        for (index, layer) in self.layers().into_iter().enumerate() {
            let mut rest = (layer & region) >> (top * width + left);
            for row in 0..rows {
                let squares = rest & first_bits(columns);
                upright[index] |= squares << (row * columns);
                flipped[index] = flipped[index] << columns | squares;
                rest >>= width;
            }
        }
        let turned =
            |layers: [u128; N]| layers.map(|bits| bits.reverse_bits() >> (128 - rows * columns));
        Self {
            layers: upright
                .min(flipped)
                .min(turned(upright))
                .min(turned(flipped)),
            rows: rows as u8,
            columns: columns as u8,
        }
    }

    /// The row of `length` squares from the one numbered `start`.
    pub(super) fn strip(self, start: u32, length: u32) -> Self {
        Self {
            layers: self.layers().map(|bits| bits >> start & first_bits(length)),
            rows: 1,
            columns: length as u8,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

pub(super) const DIRECTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];

fn first_bits(count: u32) -> u128 {
    (1 << count) - 1
}

/// Each of `squares` alone, from the first.
pub(super) fn each_square(mut squares: u128) -> impl Iterator<Item = u128> {
    std::iter::from_fn(move || {
        let first = squares & squares.wrapping_neg();
        squares ^= first;
        (first != 0).then_some(first)
    })
}

impl fmt::Display for GridError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(
                formatter,
                "the board is too large: the limit is {MOST_SQUARES} squares"
            ),
            Self::Ragged { row } => write!(formatter, "row {row} is not as long as row 1"),
            Self::UnknownMark { row, mark } => {
                write!(formatter, "{mark:?} in row {row} is no mark of this game")
            }
        }
    }
}

impl Error for GridError {}
