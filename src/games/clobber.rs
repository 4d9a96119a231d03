//! Clobber: a stone moves onto a stone of the opponent's that is beside, above or below it, and
//! removes that one. Left's stones are `x` and Right's are `o`.
//!
//! ```
//! use snippets::games::clobber;
//! let board = clobber::board(&["xox", "ox."])?;
//! assert_eq!(clobber::value(board, 1_000_000)?.to_string(), "{^^*|*,v}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::grid::{each_square, Grid, GridError, DIRECTIONS};
use crate::flow::Flow;
use crate::partisan::{Budget, PartisanGame, Value, ValueTable};
use crate::solve::SolveError;
use crate::Side;

/// Left's stones, and Right's.
pub type Board = Grid<2>;

/// Reads rows of `x`, `o` and `.` for an empty square. O(n). [Example](self).
///
/// # Errors
///
/// If the rows differ in length, hold another mark, or have more than
/// [`MOST_SQUARES`](super::grid::MOST_SQUARES) squares.
pub fn board(rows: &[impl AsRef<str>]) -> Result<Board, GridError> {
    Grid::read(rows, ['x', 'o'], '.')
}

/// The rows that [`board`] reads. O(n).
pub fn rows(board: Board) -> Vec<String> {
    board.to_rows(['x', 'o'], '.')
}

/// The value, by a search of each connected group that play can leave, up to reflection.
///
/// That is exponential in the stones. The `budget` is in the steps of a [`Budget`].
/// [Example](self).
pub fn value(board: Board, budget: u64) -> Result<Value, SolveError> {
    ValueTable::new(Clobber).value(&board, &mut Budget::new(budget))
}

/// The game, for a [`ValueTable`].
#[derive(Clone, Copy, Debug)]
pub struct Clobber;

impl PartisanGame for Clobber {
    type Position = Board;

    fn moves(&self, mover: Side, &from: &Board, mut visit: impl FnMut(Board) -> Flow) -> Flow {
        let [own, theirs] = [mover, !mover].map(|side| from.layers()[side as usize]);
        for stone in each_square(own) {
            for target in DIRECTIONS.map(|way| from.step(stone, way) & theirs) {
                if target != 0 {
                    let (own, theirs) = (own ^ stone ^ target, theirs ^ target);
                    visit(from.with_layers(mover.pick([own, theirs], [theirs, own])))?;
                }
            }
        }
        Flow::Continue(())
    }

    fn parts(&self, board: Board, mut visit: impl FnMut(Board)) {
        board.regions(|region| {
            if board.layers().iter().all(|stones| stones & region != 0) {
                visit(board.normalised(region));
            }
        });
    }

    fn steps_per_move(&self, _: &Board) -> u64 {
        16
    }
}
