//! Ring Nim: objects stand in a ring, and a move takes 1 to `most` that are adjacent. Gaps never
//! close, so the first move leaves a row and later ones split rows.
//!
//! Normal play needs no search for whole rings, for pairs of equal rows, or for the outcome of one
//! row. Other rows of up to n objects take about `most` n² / 2 moves of the budget.
//!
//! ```
//! use snippets::games::ring::{self, Piece::{Ring, Row}};
//! use snippets::{Outcome, Play};
//! assert_eq!(ring::outcome(&[Ring(9)], 3, 0), Ok(Outcome::Loss));
//! let best = ring::winning_move(&[Row(8)], 3, Play::Normal, 0);
//! assert_eq!(best, Ok(Some(vec![Row(3), Row(3)])));
//! ```

use super::lists::{replaced, unpaired};
use super::search::{self, Rules};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// Adjacent objects. A position is any number of pieces side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    /// An unbroken ring of this many.
    Ring(u64),
    /// A row of this many.
    Row(u64),
}

/// The rules: calls `visit` with each position that one move reaches. It leaves no empty rows.
pub fn moves(pieces: &[Piece], most: u64, mut visit: impl FnMut(&[Piece])) {
    for (index, &piece) in pieces.iter().enumerate() {
        let (Piece::Ring(size) | Piece::Row(size)) = piece;
        for taken in 1..=most.min(size) {
            let left = size - taken;
            let last_cut = if piece == Piece::Row(size) { left } else { 0 };
            (0..=last_cut).for_each(|cut| visit(&with_rows(pieces, index, [cut, left - cut])));
        }
    }
}

/// The Grundy value, by formula or else by search.
pub fn grundy(pieces: &[Piece], most: u64, budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&Game(most), pieces.to_vec(), budget)
}

/// Who wins in normal play, by formula or else by search.
pub fn outcome(pieces: &[Piece], most: u64, budget: u64) -> Result<Outcome, SolveError> {
    match halve_the_odd_row(pieces, most) {
        Some(_) => Ok(Outcome::Win),
        None => search::outcome(&Game(most), pieces.to_vec(), Play::Normal, budget),
    }
}

/// Who wins in misere play, by search.
pub fn misere_outcome(pieces: &[Piece], most: u64, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game(most), pieces.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, by formula or else by search.
pub fn winning_move(
    pieces: &[Piece],
    most: u64,
    play: Play,
    budget: u64,
) -> Result<Option<Vec<Piece>>, SolveError> {
    match halve_the_odd_row(pieces, most) {
        Some(next) if play == Play::Normal => Ok(Some(next)),
        _ => search::winning_move(&Game(most), pieces.to_vec(), play, budget),
    }
}

/// The position after each move that leaves the opponent lost, by search.
pub fn winning_moves(
    pieces: &[Piece],
    most: u64,
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<Piece>>, SolveError> {
    search::winning_moves(&Game(most), pieces.to_vec(), play, budget)
}

/// If all pieces but one row pair up, the move that makes a pair of that row too.
fn halve_the_odd_row(pieces: &[Piece], most: u64) -> Option<Vec<Piece>> {
    let [Piece::Row(size @ 1..)] = unpaired(pieces.to_vec())[..] else {
        return None;
    };
    let index = pieces.iter().position(|&piece| piece == Piece::Row(size))?;
    (2 - size % 2 <= most).then(|| with_rows(pieces, index, [(size - 1) / 2; 2]))
}

fn with_rows(pieces: &[Piece], index: usize, rows: [u64; 2]) -> Vec<Piece> {
    match rows {
        [0, 0] => replaced(pieces, index, &[]),
        [0, only] | [only, 0] => replaced(pieces, index, &[Piece::Row(only)]),
        both => replaced(pieces, index, &both.map(Piece::Row)),
    }
}

struct Game(u64);

impl Rules for Game {
    type Position = Vec<Piece>;
    const SPLITS: bool = true;

    fn moves(&self, pieces: &Vec<Piece>, mut visit: impl FnMut(Vec<Piece>)) {
        moves(pieces, self.0, |next| visit(next.to_vec()));
    }

    fn parts(&self, pieces: Vec<Piece>) -> Vec<Vec<Piece>> {
        pieces.into_iter().map(|piece| vec![piece]).collect()
    }

    fn known_grundy(&self, part: &Vec<Piece>) -> Option<Grundy> {
        match part[0] {
            Piece::Ring(size) | Piece::Row(size) if size <= self.0 => Some(Grundy(size)),
            Piece::Ring(size) | Piece::Row(size) if self.0 == 1 => Some(Grundy(size % 2)),
            // The second player halves the row that the first leaves, and then mirrors.
            Piece::Ring(_) => Some(Grundy::ZERO),
            Piece::Row(_) => None,
        }
    }
}
