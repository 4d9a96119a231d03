//! Domineering: Left covers two free squares that are one above the other, and Right two side by side.
//!
//! ```
//! use snippets::games::domineering;
//! let board = domineering::board(&["..#", "..#", "..."])?;
//! assert_eq!(domineering::value(board, 1_000_000)?.to_string(), "{1/2|-2}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::grid::{each_square, Direction, Grid, GridError};
use crate::flow::Flow;
use crate::partisan::{Budget, PartisanGame, Value, ValueTable};
use crate::solve::SolveError;
use crate::Side;

/// The free squares.
pub type Board = Grid<1>;

/// Reads rows of `.` for a free square and `#` for a covered one. O(n). [Example](self).
///
/// # Errors
///
/// If the rows differ in length, hold another mark, or have more than
/// [`MOST_SQUARES`](super::grid::MOST_SQUARES) squares.
pub fn board(rows: &[impl AsRef<str>]) -> Result<Board, GridError> {
    Grid::read(rows, ['.'], '#')
}

/// The rows that [`board`] reads. O(n).
pub fn rows(board: Board) -> Vec<String> {
    board.to_rows(['.'], '#')
}

/// The value, by a search of each connected shape that play can leave, up to reflection.
///
/// That is exponential in the squares. The `budget` is in the steps of a [`Budget`].
/// [Example](self).
pub fn value(board: Board, budget: u64) -> Result<Value, SolveError> {
    ValueTable::new(Domineering).value(&board, &mut Budget::new(budget))
}

/// How many 2x2 blocks are all free. O(1).
///
/// The work of a search is about exponential in this number.
pub fn free_blocks(board: Board) -> u32 {
    let with_next = |squares, way| squares & board.step(squares, way);
    with_next(with_next(board.occupied(), Direction::Left), Direction::Up).count_ones()
}

/// The game, for a [`ValueTable`].
#[derive(Clone, Copy, Debug)]
pub struct Domineering;

impl PartisanGame for Domineering {
    type Position = Board;

    #[inline]
    fn moves(&self, mover: Side, &from: &Board, mut visit: impl FnMut(Board) -> Flow) -> Flow {
        let (free, back) = (from.occupied(), mover.pick(Direction::Up, Direction::Left));
        let onward = mover.pick(Direction::Down, Direction::Right);
        each_square(free & from.step(free, back)).try_for_each(|first| {
            visit(from.with_layers([free ^ first ^ from.step(first, onward)]))
        })
    }

    #[inline]
    fn parts(&self, board: Board, mut visit: impl FnMut(Board)) {
        board.regions(|region| visit(board.normalised(region)));
    }
}
