//! Chomp: a move bites a cell off a bar, with every cell to its right and in the later rows.
//!
//! A position is the row lengths. The first cell of the first row is poisoned and counts as out of
//! play, so normal play is the usual game. Two rows, an L and a square need no search.
//!
//! ```
//! use snippets::{games::chomp, Grundy, Outcome, Play};
//! assert_eq!(chomp::outcome(&[5, 4], 0), Ok(Outcome::Loss));
//! assert_eq!(chomp::grundy(&[4, 1, 1], 0), Ok(Grundy(3 ^ 2)));
//! assert_eq!(chomp::winning_move(&[3, 3, 3], Play::Normal, 0), Ok(Some(vec![3, 1, 1])));
//! assert_eq!(chomp::winning_moves(&[4, 4, 4], Play::Normal, 1000), Ok(vec![vec![4, 2, 2]]));
//! assert_eq!(chomp::bitten(&[4, 4, 4], 1, 2), [4, 2, 2]);
//! ```
//!
//! # Panics
//!
//! Every function but [`bitten`] panics if a row is longer than the one before it.

use crate::game::{search, Flow, Solved};
use crate::lists::Heaps;
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches. Eaten rows stay, as 0. O(n)
/// for each.
pub fn moves(rows: &[u64], mut visit: impl FnMut(&[u64])) {
    options(rows).for_each(|next| visit(&next));
}

fn options(rows: &[u64]) -> impl Iterator<Item = Heaps> + '_ {
    check(rows);
    let bite = move |row| (u64::from(row == 0)..rows[row]).map(move |kept| bitten(rows, row, kept));
    (0..rows.len()).flat_map(bite)
}

/// The Grundy value. O(n) for n rows in an L, whose arms are Nim heaps, and for two lost rows.
///
/// Any other bar is searched, which lists the moves of each bar that fits inside it.
/// [Example](self).
pub fn grundy(rows: &[u64], budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&Chomp, rows.to_vec(), budget)
}

/// Who wins in normal play. O(n) for an L, two rows or a rectangle.
///
/// Any other bar is searched, which lists the moves of each bar that fits inside it.
/// [Example](self).
pub fn outcome(rows: &[u64], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Chomp, rows.to_vec(), Play::Normal, budget)
}

/// Who wins in misere play.
///
/// No formula is known, so the bar is searched, which lists the moves of each bar that fits inside
/// it.
pub fn misere_outcome(rows: &[u64], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Chomp, rows.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, or `None` if there is none.
///
/// O(n) in normal play for an L, two rows or a square. Any other bar is searched, also a rectangle.
/// [Example](self).
pub fn winning_move(rows: &[u64], play: Play, budget: u64) -> Result<Option<Vec<u64>>, SolveError> {
    check(rows);
    if let (Play::Normal, Some(&width)) = (play, rows.first()) {
        let height = rows.iter().filter(|&&length| length > 0).count() as u64;
        let second = rows.get(1).copied().unwrap_or(0);
        // The bites that can leave a lost pair of rows or a lost L.
        let bites = [
            (0, second.saturating_add(1)),
            (1, width.saturating_sub(1)),
            (0, height),
            (1, 1),
        ];
        let mut candidates = bites.into_iter().map(|(row, kept)| bitten(rows, row, kept));
        let is_lost = |next: &Vec<u64>| formula(next) == Some(Outcome::Loss);
        if let Some(next) = candidates.find(|next| next != rows && is_lost(next)) {
            return Ok(Some(next));
        }
    }
    search::winning_move(&Chomp, rows.to_vec(), play, budget)
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at one move of the budget each and its outcome. [Example](self).
pub fn winning_moves(rows: &[u64], play: Play, budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
    search::winning_moves(&Chomp, rows.to_vec(), play, budget)
}

fn check(rows: &[u64]) {
    let is_bar = rows.windows(2).all(|pair| pair[0] >= pair[1]);
    assert!(is_bar, "a row is longer than the one before it: {rows:?}");
}

/// The bar with the row at index `row` and all later ones cut to at most `kept` cells. O(n).
/// [Example](self).
///
/// # Panics
///
/// If `row` is past the number of rows.
pub fn bitten(rows: &[u64], row: usize, kept: u64) -> Vec<u64> {
    let mut next = rows.to_vec();
    next[row..]
        .iter_mut()
        .for_each(|length| *length = kept.min(*length));
    next
}

fn uneaten(rows: &[u64]) -> &[u64] {
    &rows[..rows.partition_point(|&length| length > 0)]
}

/// The value of an L, whose arms are two Nim heaps.
fn arms_grundy(rows: &[u64]) -> Option<Grundy> {
    match uneaten(rows) {
        [] => Some(Grundy::ZERO),
        [_, second, ..] if *second > 1 => None,
        [width, below @ ..] => Some(Grundy((width - 1) ^ below.len() as u64)),
    }
}

fn formula(rows: &[u64]) -> Option<Outcome> {
    match *uneaten(rows) {
        [first, second] => Some(Outcome::win_if(first - second != 1)),
        // A rectangle is won by stealing the opponent's strategy, which names no move.
        [first, .., last] if first == last => Some(Outcome::Win),
        _ => arms_grundy(rows).map(Grundy::outcome),
    }
}

/// Chomp as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct Chomp;

impl crate::game::Game for Chomp {
    type Position = Heaps;

    fn moves(&self, rows: &Heaps, visit: impl FnMut(Heaps) -> Flow) -> Flow {
        options(rows).try_for_each(visit)
    }

    fn is_move(&self, from: &Heaps, to: &Heaps) -> bool {
        let row = from
            .iter()
            .zip(to)
            .position(|(before, after)| after < before);
        row.is_some_and(|row| to[0] > 0 && bitten(from, row, to[row]) == *to)
    }

    /// A bar that is higher than wide is turned over.
    fn parts(&self, mut rows: Heaps) -> Vec<Heaps> {
        check(&rows);
        rows.truncate(uneaten(&rows).len());
        if let Some(&width) = rows.first().filter(|&&width| width <= rows.len() as u64) {
            let height = |column| rows.partition_point(|&length| length > column) as u64;
            let columns = (0..width).map(height).collect();
            rows = rows.max(columns);
        }
        vec![rows]
    }

    fn known_grundy(&self, rows: &Heaps) -> Option<Grundy> {
        arms_grundy(rows).or_else(|| formula(rows)?.pick(None, Some(Grundy::ZERO)))
    }

    fn known_outcome(&self, rows: &Heaps, play: Play) -> Option<Outcome> {
        formula(rows).filter(|_| play == Play::Normal)
    }

    fn winning_move(&self, rows: &Heaps, play: Play, budget: u64) -> Solved<Option<Heaps>> {
        winning_move(rows, play, budget)
    }
}
