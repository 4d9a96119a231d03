//! Coins in a row: a move takes the number at either end of a row, and scores it.
//!
//! ```
//! use snippets::games::row_ends;
//! assert_eq!(row_ends::lead(&[3, 9, 1, 2]), 7);
//! assert_eq!(row_ends::scores(&[3, 9, 1, 2]), (11, 4));
//! assert_eq!(row_ends::best_move(&[3, 9, 1, 2]), Some(&[3, 9, 1][..]));
//! ```

use crate::game::Flow;

/// The rules: calls `visit` with what each move leaves, and what it scores. O(1).
pub fn moves<'a>(row: &'a [i64], mut visit: impl FnMut(&'a [i64], i64)) {
    for (&taken, rest) in [row.split_first(), row.split_last()].into_iter().flatten() {
        visit(rest, taken);
    }
}

/// The mover's points minus the opponent's. O(n²) time and O(n) memory. [Example](self).
///
/// # Panics
///
/// If the numbers, without their signs, add up to more than `i64::MAX`.
#[track_caller]
pub fn lead(row: &[i64]) -> i64 {
    let add_size = |sum: i64, number: &i64| sum.checked_add(number.checked_abs()?);
    let fits = row.iter().try_fold(0, add_size).is_some();
    assert!(fits, "the row's points must fit i64");
    // `leads[start]` is for the stretch of the latest length that begins at `start`.
    let mut leads = vec![0; row.len() + 1];
    for length in 1..=row.len() {
        for (start, stretch) in row.windows(length).enumerate() {
            let by_first = stretch[0] - leads[start + 1];
            let by_last = stretch[length - 1] - leads[start];
            leads[start] = by_first.max(by_last);
        }
    }
    leads[0]
}

/// The mover's points and the opponent's. It costs and panics as [`lead`] does. [Example](self).
#[track_caller]
pub fn scores(row: &[i64]) -> (i64, i64) {
    let (lead, total) = (lead(row), row.iter().sum::<i64>());
    let mover = ((i128::from(total) + i128::from(lead)) / 2) as i64;
    (mover, total - mover)
}

/// What is left after a move that secures the [`lead`], or `None` if the row is empty.
///
/// O(n²). It panics where [`lead`] does. [Example](self).
#[track_caller]
pub fn best_move(row: &[i64]) -> Option<&[i64]> {
    best_moves(row).first().copied()
}

/// What is left after each move that secures the [`lead`].
///
/// O(n²). It panics where [`lead`] does.
#[track_caller]
pub fn best_moves(row: &[i64]) -> Vec<&[i64]> {
    let (best, mut rests) = (lead(row), Vec::new());
    moves(row, |rest, taken| {
        if taken - lead(rest) == best {
            rests.push(rest);
        }
    });
    rests.dedup();
    rests
}

/// The moves as a [`Game`](crate::game::Game), whose outcomes say only who takes the last number.
#[derive(Clone, Copy, Debug)]
pub struct RowEnds;

impl crate::game::Game for RowEnds {
    type Position = Vec<i64>;

    fn moves(&self, row: &Vec<i64>, visit: impl FnMut(Vec<i64>) -> Flow) -> Flow {
        let mut rests = Vec::new();
        moves(row, |rest, _| rests.push(rest.to_vec()));
        rests.into_iter().try_for_each(visit)
    }
}
