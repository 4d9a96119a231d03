//! Boards of squares, as a size (`3x7`) or as rows of marks (`..# ...`).

use std::rc::Rc;

use snippets::games::grid::{Grid, GridError, MOST_SQUARES};

use super::text::{MOST_DRAWN, grid, number, shortened};
use crate::games::error::Read;

/// The most squares of a board. Each of its regions fits a [`Grid`].
const MOST_IN_ALL: u64 = 10_000;

/// A row and a column, from 0.
pub(in crate::games) type Square = [u64; 2];

/// How the boards of one game are written.
pub(in crate::games) struct Marks<const N: usize> {
    pub read: fn(&[String]) -> Result<Grid<N>, GridError>,
    pub write: fn(Grid<N>) -> Vec<String>,
    /// The mark of a square that is in no layer.
    pub blank: char,
    pub shape: Shape,
}

/// How a board falls into regions, in each of which play goes on apart.
#[derive(Clone, Copy)]
pub(in crate::games) enum Shape {
    /// Each row is one, and has a length of its own.
    Lanes,
    /// Blank squares divide a rectangle. One that is given by its size is a chequerboard of these.
    Rectangle([char; 2]),
}

/// A board, cut into regions when it was read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::games) struct Board<const N: usize> {
    pub regions: Vec<Grid<N>>,
    outline: Rc<Outline>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Outline {
    row_lengths: Vec<usize>,
    /// The top left square of each region.
    corners: Vec<[usize; 2]>,
}

/// The rows and the columns in `word`, such as `3x7`.
pub(in crate::games) fn size(word: &str) -> Read<(u64, u64)> {
    let sides = word.split_once(['x', 'X', '×']);
    let (rows, columns) = sides.ok_or_else(|| format!("{word:?} is no size such as 3x7"))?;
    match (number(rows)?, number(columns)?) {
        (0, _) | (_, 0) => Err(format!("{word:?} has no squares")),
        size => Ok(size),
    }
}

impl<const N: usize> Marks<N> {
    pub(in crate::games) fn read(&self, words: &[&str]) -> Read<Board<N>> {
        let rows = self.rows_in(words)?;
        let pieces = match self.shape {
            Shape::Lanes => {
                Vec::from_iter((0..rows.len()).map(|row| ([row, 0], rows[row..=row].to_vec())))
            }
            Shape::Rectangle(_) => match rows.iter().position(|row| row.len() != rows[0].len()) {
                Some(index) => return Err(GridError::Ragged { row: index + 1 }.to_string()),
                None => regions(rows.clone(), self.blank),
            },
        };
        let region = |([top, _], marks): &([usize; 2], Vec<Vec<char>>)| {
            let region = (self.read)(&Vec::from_iter(marks.iter().map(String::from_iter)));
            region.map_err(|error| match error {
                GridError::UnknownMark { row, mark } => {
                    GridError::UnknownMark { row: top + row, mark }.to_string()
                }
                _ => format!(
                    "the board is too large: the limit is {MOST_SQUARES} squares around one connected region"
                ),
            })
        };
        Ok(Board {
            regions: pieces.iter().map(region).collect::<Read<_>>()?,
            outline: Rc::new(Outline {
                row_lengths: rows.iter().map(Vec::len).collect(),
                corners: pieces.iter().map(|&(corner, _)| corner).collect(),
            }),
        })
    }

    fn rows_in(&self, words: &[&str]) -> Read<Vec<Vec<char>>> {
        let too_large = || format!("the board is too large: the limit is {MOST_IN_ALL} squares");
        let is_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
        if let (Shape::Rectangle(marks), [word, ..]) = (self.shape, words)
            && is_number(word)
        {
            let (rows, columns) = size(word)?;
            if words.len() > 1 {
                return Err(
                    "give one board, or several with + and the game's name between them".to_owned(),
                );
            } else if rows.saturating_mul(columns) > MOST_IN_ALL {
                return Err(too_large());
            }
            let row = |row| {
                (row..row + columns)
                    .map(|sum| marks[sum as usize % 2])
                    .collect()
            };
            return Ok((0..rows).map(row).collect());
        }
        let rows = words.iter().flat_map(|word| word.split(['/', '|', ',']));
        let rows = rows.filter(|row| !row.is_empty());
        let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.chars())));
        match rows.iter().map(|row| row.len() as u64).sum() {
            0 => Err("the board is missing".to_owned()),
            1..=MOST_IN_ALL => Ok(rows),
            _ => Err(too_large()),
        }
    }

    /// The rows that [`read`](Self::read) takes.
    pub(in crate::games) fn rows(&self, board: &Board<N>) -> Vec<String> {
        let lengths = board.outline.row_lengths.iter();
        let mut rows = Vec::from_iter(lengths.map(|&length| vec![self.blank; length]));
        for (&region, &[top, left]) in board.regions.iter().zip(&board.outline.corners) {
            for (row, marks) in (top..).zip((self.write)(region)) {
                for (column, mark) in (left..).zip(marks.chars()) {
                    // The rectangles around regions may overlap.
                    if mark != self.blank {
                        rows[row][column] = mark;
                    }
                }
            }
        }
        rows.iter().map(String::from_iter).collect()
    }

    pub(in crate::games) fn draw(&self, board: &Board<N>) -> Vec<String> {
        let rows = self.rows(board);
        let width = rows.iter().map(String::len).max().unwrap_or(0);
        if width.max(rows.len()) > MOST_DRAWN {
            return shortened(rows.into_iter());
        }
        let mark = |row, column| {
            rows[row as usize]
                .chars()
                .nth(column as usize)
                .unwrap_or(' ')
        };
        grid(0..=rows.len() as u64 - 1, 0..=width as u64 - 1, mark)
    }
}

impl<const N: usize> Board<N> {
    pub(in crate::games) fn is_one_row(&self) -> bool {
        self.outline.row_lengths.len() == 1
    }

    /// The squares that differ in a `later` state of this board, each with whether it is blank there.
    pub(in crate::games) fn differences(&self, later: &Self) -> Vec<(Square, bool)> {
        let regions = self.regions.iter().zip(&later.regions);
        let changed = regions
            .zip(&self.outline.corners)
            .filter(|((old, new), _)| old != new);
        let mut squares = Vec::new();
        for ((old, new), [top, left]) in changed {
            let (layers, (_, columns)) = (old.layers().into_iter().zip(new.layers()), old.size());
            let bits = layers.fold(0, |bits, (old, new)| bits | (old ^ new));
            for bit in (0..MOST_SQUARES).filter(|bit| bits >> bit & 1 == 1) {
                let square = [top + bit / columns, left + bit % columns].map(|at| at as u64);
                squares.push((square, new.occupied() >> bit & 1 == 0));
            }
        }
        squares
    }
}

/// Each connected group of marks in a rectangle: its top left corner, and its own rows.
fn regions(mut rows: Vec<Vec<char>>, blank: char) -> Vec<([usize; 2], Vec<Vec<char>>)> {
    let (mut regions, columns) = (Vec::new(), rows[0].len());
    for start in 0..rows.len() * columns {
        let (mut found, mut next) = (Vec::new(), vec![[start / columns, start % columns]]);
        while let Some([row, column]) = next.pop() {
            let mark = rows.get_mut(row).and_then(|marks| marks.get_mut(column));
            if let Some(mark) = mark.filter(|mark| **mark != blank) {
                found.push(([row, column], std::mem::replace(mark, blank)));
                next.extend([[row + 1, column], [row.wrapping_sub(1), column]]);
                next.extend([[row, column + 1], [row, column.wrapping_sub(1)]]);
            }
        }
        let span = |axis: usize| {
            let places = found.iter().map(|(square, _)| square[axis]);
            places.clone().min().zip(places.max())
        };
        if let Some(((top, bottom), (left, right))) = span(0).zip(span(1)) {
            let mut own = vec![vec![blank; right - left + 1]; bottom - top + 1];
            for ([row, column], mark) in found {
                own[row - top][column - left] = mark;
            }
            regions.push(([top, left], own));
        }
    }
    regions
}
