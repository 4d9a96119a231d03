//! A position for games in which moves cut a grid into smaller rectangles.

use std::ops::Range;

/// A block of a grid's cells, which may be empty. Rows and columns count from 0.
///
/// ```
/// use snippets::solve::{GrundySolver, Rectangle};
/// // A move takes a whole row or column of a piece, and what is left falls in two.
/// let mut solver = GrundySolver::new(|piece: &Rectangle, moves| {
///     if !piece.is_empty() {
///         piece.rows().for_each(|row| moves.split(piece.without_row(row)));
///         piece.columns().for_each(|column| moves.split(piece.without_column(column)));
///     }
/// });
/// assert!(solver.outcome(Rectangle::new(2, 2)).is_loss());
/// assert!(solver.outcome(Rectangle::new(3, 8)).is_win());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rectangle {
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

impl Rectangle {
    /// The whole of a grid.
    pub fn new(rows: usize, columns: usize) -> Self {
        Self {
            top: 0,
            bottom: rows,
            left: 0,
            right: columns,
        }
    }

    /// The grid's rows that it spans.
    pub fn rows(self) -> Range<usize> {
        self.top..self.bottom
    }

    /// The grid's columns that it spans.
    pub fn columns(self) -> Range<usize> {
        self.left..self.right
    }

    /// Whether it has no cell.
    pub fn is_empty(self) -> bool {
        self.rows().is_empty() || self.columns().is_empty()
    }

    /// Each cell as `(row, column)`, in reading order.
    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        self.rows()
            .flat_map(move |row| self.columns().map(move |column| (row, column)))
    }

    /// The parts above and below `row`.
    ///
    /// # Panics
    ///
    /// If that is not one of its [`rows`](Self::rows).
    #[inline]
    #[track_caller]
    pub fn without_row(self, row: usize) -> [Self; 2] {
        assert!(self.rows().contains(&row), "{self:?} has no row {row}");
        [
            Self {
                bottom: row,
                ..self
            },
            Self {
                top: row + 1,
                ..self
            },
        ]
    }

    /// The parts to the left and right of `column`.
    ///
    /// # Panics
    ///
    /// If that is not one of its [`columns`](Self::columns).
    #[inline]
    #[track_caller]
    pub fn without_column(self, column: usize) -> [Self; 2] {
        assert!(
            self.columns().contains(&column),
            "{self:?} has no column {column}"
        );
        [
            Self {
                right: column,
                ..self
            },
            Self {
                left: column + 1,
                ..self
            },
        ]
    }
}
