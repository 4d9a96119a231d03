//! Chomp: a move bites a cell off a bar, with every cell to its right and in the later rows.
//!
//! A position is the row lengths. The first cell of the first row is poisoned and counts as out of
//! play, so normal play is the usual game. Two rows, an L and a square need no search.
//!
//! # Panics
//!
//! Every function panics if a row is longer than the one before it.
//!
//! ```
//! use snippets::{games::chomp, Play};
//! assert_eq!(chomp::winning_moves(&[4, 4, 4], Play::Normal, 1000), Ok(vec![vec![4, 2, 2]]));
//! ```

use super::search::{self, Rules};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches. Eaten rows stay, as 0.
pub fn moves(rows: &[u64], mut visit: impl FnMut(&[u64])) {
    check(rows);
    for (row, &length) in rows.iter().enumerate() {
        (u64::from(row == 0)..length).for_each(|kept| visit(&bitten(rows, row, kept)));
    }
}

/// The Grundy value, by formula or else by search.
pub fn grundy(rows: &[u64], budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&Game, rows.to_vec(), budget)
}

/// Who wins in normal play, by formula or else by search.
pub fn outcome(rows: &[u64], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game, rows.to_vec(), Play::Normal, budget)
}

/// Who wins in misere play, by search.
pub fn misere_outcome(rows: &[u64], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game, rows.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, by formula or else by search.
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
    search::winning_move(&Game, rows.to_vec(), play, budget)
}

/// The position after each move that leaves the opponent lost, by search.
pub fn winning_moves(rows: &[u64], play: Play, budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
    search::winning_moves(&Game, rows.to_vec(), play, budget)
}

fn check(rows: &[u64]) {
    let is_bar = rows.windows(2).all(|pair| pair[0] >= pair[1]);
    assert!(is_bar, "a row is longer than the one before it: {rows:?}");
}

/// The bar with `row` and all later rows cut to at most `kept` cells.
fn bitten(rows: &[u64], row: usize, kept: u64) -> Vec<u64> {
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

struct Game;

impl Rules for Game {
    type Position = Vec<u64>;

    fn moves(&self, rows: &Vec<u64>, mut visit: impl FnMut(Vec<u64>)) {
        moves(rows, |next| visit(next.to_vec()));
    }

    /// A bar that is higher than wide is turned over.
    fn parts(&self, mut rows: Vec<u64>) -> Vec<Vec<u64>> {
        check(&rows);
        rows.truncate(uneaten(&rows).len());
        if let Some(&width) = rows.first().filter(|&&width| width <= rows.len() as u64) {
            let height = |column| rows.partition_point(|&length| length > column) as u64;
            let columns = (0..width).map(height).collect();
            rows = rows.max(columns);
        }
        vec![rows]
    }

    fn known_grundy(&self, rows: &Vec<u64>) -> Option<Grundy> {
        arms_grundy(rows).or_else(|| formula(rows)?.pick(None, Some(Grundy::ZERO)))
    }

    fn known_outcome(&self, rows: &Vec<u64>, play: Play) -> Option<Outcome> {
        formula(rows).filter(|_| play == Play::Normal)
    }
}
