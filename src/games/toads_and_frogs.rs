//! Toads and Frogs: Left's toads go right and Right's frogs go left, each along its own row.
//!
//! A move is a step to an empty square, or a hop over one of the opponent's to an empty square.
//!
//! ```
//! use snippets::games::toads_and_frogs;
//! let board = toads_and_frogs::board(&["T.TFF"])?;
//! assert_eq!(toads_and_frogs::value(board, 1_000_000)?.to_string(), "^");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::grid::{each_square, Direction, Grid, GridError};
use crate::flow::Flow;
use crate::math::Dyadic;
use crate::partisan::{Budget, PartisanGame, Value, ValueTable};
use crate::solve::SolveError;
use crate::Side;

/// The toads, and the frogs.
pub type Board = Grid<2>;

/// Reads rows of `T`, `F` and `.` for an empty square. O(n). [Example](self).
///
/// # Errors
///
/// If the rows differ in length, hold another mark, or have more than
/// [`MOST_SQUARES`](super::grid::MOST_SQUARES) squares.
pub fn board(rows: &[impl AsRef<str>]) -> Result<Board, GridError> {
    Grid::read(rows, ['T', 'F'], '.')
}

/// The rows that [`board`] reads. O(n).
pub fn rows(board: Board) -> Vec<String> {
    board.to_rows(['T', 'F'], '.')
}

/// The value, by a search of each stretch of a row that play can leave.
///
/// That is exponential in the length of a row. The `budget` is in the steps of a [`Budget`].
/// [Example](self).
pub fn value(board: Board, budget: u64) -> Result<Value, SolveError> {
    ValueTable::new(ToadsAndFrogs).value(&board, &mut Budget::new(budget))
}

/// The game, for a [`ValueTable`].
#[derive(Clone, Copy, Debug)]
pub struct ToadsAndFrogs;

impl PartisanGame for ToadsAndFrogs {
    type Position = Board;

    fn moves(&self, mover: Side, &from: &Board, mut visit: impl FnMut(Board) -> Flow) -> Flow {
        let [own, theirs] = [mover, !mover].map(|side| from.layers()[side as usize]);
        let ahead = |squares| from.step(squares, mover.pick(Direction::Right, Direction::Left));
        for piece in each_square(own) {
            let target = (ahead(piece) | ahead(ahead(piece) & theirs)) & from.blanks();
            if target != 0 {
                let own = own ^ piece ^ target;
                visit(from.with_layers(mover.pick([own, theirs], [theirs, own])))?;
            }
        }
        Flow::Continue(())
    }

    fn parts(&self, board: Board, mut visit: impl FnMut(Board)) {
        let ([toads, frogs], (rows, columns)) = (board.layers(), board.size());
        let has = |pieces: u128, square: usize| pieces >> square & 1 == 1;
        // Nothing in `TTFF` ever moves, and nothing passes it. These are its first frogs.
        let blocks = toads << 2 & toads << 1 & frogs & frogs >> 1;
        let mut start = 0;
        for after in 1..=rows * columns {
            let is_block = has(blocks, after) && (2..columns - 1).contains(&(after % columns));
            if is_block || after % columns == 0 {
                // Frogs at the left end and toads at the right end are home.
                let first = (start..after).find(|&square| !has(frogs, square));
                let last = (start..after).rfind(|&square| !has(toads, square));
                match (first, last) {
                    (Some(first), Some(last)) if first < last => {
                        visit(board.strip(first as u32, (last - first + 1) as u32));
                    }
                    _ => {}
                }
                start = after;
            }
        }
    }

    /// Once every toad is past every frog, each side just has its steps to the end.
    fn known_value(&self, part: &Board, budget: &mut Budget) -> Result<Option<Value>, SolveError> {
        let [toads, frogs] = part.layers();
        if toads != 0 && frogs >> toads.trailing_zeros() != 0 {
            return Ok(None);
        }
        let blanks = |squares: u128| i64::from((part.blanks() & squares).count_ones());
        let left: i64 = each_square(toads).map(|toad| blanks(!(toad - 1))).sum();
        let right: i64 = each_square(frogs).map(|frog| blanks(frog - 1)).sum();
        budget
            .number_up_star(Dyadic::from(left - right).into())
            .map(Some)
    }

    fn steps_per_move(&self, board: &Board) -> u64 {
        16 + board.size().1 as u64 / 2
    }
}
