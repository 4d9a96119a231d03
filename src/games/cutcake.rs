//! Cutcake: a move cuts one piece of a cake in two along a line of its grid. Left cuts between
//! columns, and Right between rows.
//!
//! ```
//! use snippets::{games::cutcake, Side};
//! assert_eq!(cutcake::value((2, 9)), 3);
//! assert_eq!(cutcake::value((4, 7)), 0);
//! assert_eq!(cutcake::cut(Side::Left, (2, 9), 2), [(2, 2), (2, 7)]);
//! ```

use crate::flow::Flow;
use crate::lists::replaced;
use crate::math::Dyadic;
use crate::partisan::{Budget, PartisanGame, Value};
use crate::solve::SolveError;
use crate::Side;

/// The rows and the columns of a piece.
pub type Cake = (u64, u64);

/// The value of one piece, which is an integer: Left's spare moves. O(1).
///
/// Halve both sides, rounding down, until one of them is 1. That strip has the same value.
/// [Example](self).
pub fn value((rows, columns): Cake) -> i128 {
    match rows.min(columns).checked_ilog2() {
        Some(halvings) => i128::from(columns >> halvings) - i128::from(rows >> halvings),
        None => 0,
    }
}

/// The two pieces that `mover` leaves by cutting off `size` columns or rows. O(1).
///
/// `size` must be at least 1, and less than the cake's columns for Left or its rows for Right.
/// [Example](self).
pub fn cut(mover: Side, (rows, columns): Cake, size: u64) -> [Cake; 2] {
    let rest = mover.pick(columns, rows) - size;
    [size, rest].map(|size| mover.pick((rows, size), (size, columns)))
}

/// The game on a list of pieces, for a [`ValueTable`](crate::partisan::ValueTable).
#[derive(Clone, Copy, Debug)]
pub struct Cutcake;

impl PartisanGame for Cutcake {
    type Position = Vec<Cake>;

    /// A best cut of each piece comes before all others, which may be 10^18.
    fn moves(
        &self,
        mover: Side,
        from: &Vec<Cake>,
        mut visit: impl FnMut(Vec<Cake>) -> Flow,
    ) -> Flow {
        for is_first_pass in [true, false] {
            for (index, &(rows, columns)) in from.iter().enumerate() {
                let (length, across) = mover.pick((columns, rows), (rows, columns));
                let Some(halvings) = across.min(length / 2).checked_ilog2() else {
                    continue;
                };
                let best = 1 << halvings;
                let sizes = if is_first_pass {
                    best..=best
                } else {
                    1..=length / 2
                };
                for size in sizes.filter(|&size| is_first_pass || size != best) {
                    visit(replaced(from, index, &cut(mover, (rows, columns), size)))?;
                }
            }
        }
        Flow::Continue(())
    }

    fn parts(&self, cakes: Vec<Cake>, mut visit: impl FnMut(Vec<Cake>)) {
        cakes.into_iter().for_each(|cake| visit(vec![cake]));
    }

    fn known_value(
        &self,
        part: &Vec<Cake>,
        budget: &mut Budget,
    ) -> Result<Option<Value>, SolveError> {
        // The table keeps the piece.
        budget.spend(50)?;
        let moves = i64::try_from(value(part[0])).or(Err(SolveError::LargeValue))?;
        budget.number_up_star(Dyadic::from(moves).into()).map(Some)
    }

    fn steps_per_move(&self, cakes: &Vec<Cake>) -> u64 {
        10 + 10 * cakes.len() as u64
    }
}
