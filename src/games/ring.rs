//! Ring Nim: objects stand in a ring, and a move takes 1 to `most` that are adjacent. Gaps never
//! close, so the first move leaves a row and later ones split rows.
//!
//! Normal play needs no search for whole rings, for pairs of equal rows, or for the outcome of one
//! row. Other rows of up to n objects take about `most` n² / 2 moves of the budget.
//!
//! ```
//! use snippets::games::ring::{self, Piece::{Ring, Row}};
//! use snippets::{Grundy, Outcome, Play};
//! assert_eq!(ring::outcome(&[Ring(9)], 3, 0), Ok(Outcome::Loss));
//! assert_eq!(ring::misere_outcome(&[Ring(4)], 3, 100), Ok(Outcome::Win));
//! assert_eq!(ring::grundy(&[Row(6)], 3, 1000), Ok(Grundy(6)));
//! let best = ring::winning_move(&[Row(8)], 3, Play::Normal, 0);
//! assert_eq!(best, Ok(Some(vec![Row(3), Row(3)])));
//! ```

use crate::game::{search, Flow, Solved};
use crate::lists::{difference, replaced, unpaired};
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

/// Pieces side by side.
pub type Pieces = Vec<Piece>;

/// The rules: calls `visit` with each position that one move reaches. It leaves no empty rows. O(n)
/// for each.
pub fn moves(pieces: &[Piece], most: u64, mut visit: impl FnMut(&[Piece])) {
    options(pieces, most).for_each(|next| visit(&next));
}

fn options(pieces: &[Piece], most: u64) -> impl Iterator<Item = Vec<Piece>> + '_ {
    pieces.iter().enumerate().flat_map(move |(index, &piece)| {
        let (Piece::Ring(size) | Piece::Row(size)) = piece;
        (1..=most.min(size)).flat_map(move |taken| {
            let left = size - taken;
            let last_cut = if piece == Piece::Row(size) { left } else { 0 };
            (0..=last_cut).map(move |cut| with_rows(pieces, index, [cut, left - cut]))
        })
    })
}

/// The Grundy value. O(n log n) for n whole rings, rows that pair up and rows of up to `most`.
///
/// Any other row is searched, at the cost that the module states. [Example](self).
pub fn grundy(pieces: &[Piece], most: u64, budget: u64) -> Result<Grundy, SolveError> {
    search::grundy(&RingNim { most }, pieces.to_vec(), budget)
}

/// Who wins in normal play. It costs what [`grundy`] does, but one row alone needs no search: the
/// mover halves it and then mirrors. [Example](self).
pub fn outcome(pieces: &[Piece], most: u64, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&RingNim { most }, pieces.to_vec(), Play::Normal, budget)
}

/// Who wins in misere play.
///
/// No formula is known, so it lists the moves of each mix of rows in reach, which suits some 50
/// objects. [Example](self).
pub fn misere_outcome(pieces: &[Piece], most: u64, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&RingNim { most }, pieces.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, or `None` if there is none.
///
/// O(n log n) in normal play where all pieces but one row pair up. Elsewhere it tries the moves.
/// [Example](self).
pub fn winning_move(
    pieces: &[Piece],
    most: u64,
    play: Play,
    budget: u64,
) -> Result<Option<Vec<Piece>>, SolveError> {
    match halve_the_odd_row(pieces, most) {
        Some(next) if play == Play::Normal => Ok(Some(next)),
        _ => search::winning_move(&RingNim { most }, pieces.to_vec(), play, budget),
    }
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at one move of the budget each and its outcome.
pub fn winning_moves(
    pieces: &[Piece],
    most: u64,
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<Piece>>, SolveError> {
    search::winning_moves(&RingNim { most }, pieces.to_vec(), play, budget)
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

/// Ring Nim as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct RingNim {
    /// The most objects that a move takes.
    pub most: u64,
}

impl crate::game::Game for RingNim {
    type Position = Pieces;
    const SPLITS: bool = true;

    fn moves(&self, pieces: &Pieces, visit: impl FnMut(Pieces) -> Flow) -> Flow {
        options(pieces, self.most).try_for_each(visit)
    }

    fn is_move(&self, from: &Pieces, to: &Pieces) -> bool {
        let Some((index, rows)) = difference(from, to) else {
            return false;
        };
        let (size, most_rows) = match from[index] {
            Piece::Ring(size) => (size, 1),
            Piece::Row(size) => (size, 2),
        };
        let taken = rows.iter().try_fold(size, |rest, row| match *row {
            Piece::Row(length @ 1..) => rest.checked_sub(length),
            _ => None,
        });
        rows.len() <= most_rows && taken.is_some_and(|taken| (1..=self.most).contains(&taken))
    }

    fn parts(&self, pieces: Pieces) -> Vec<Pieces> {
        pieces.into_iter().map(|piece| vec![piece]).collect()
    }

    fn known_grundy(&self, part: &Pieces) -> Option<Grundy> {
        match part[0] {
            Piece::Ring(size) | Piece::Row(size) if size <= self.most => Some(Grundy(size)),
            Piece::Ring(size) | Piece::Row(size) if self.most == 1 => Some(Grundy(size % 2)),
            // The second player halves the row that the first leaves, and then mirrors.
            Piece::Ring(_) => Some(Grundy::ZERO),
            Piece::Row(_) => None,
        }
    }

    fn known_outcome(&self, part: &Pieces, play: Play) -> Option<Outcome> {
        let by_halving = || halve_the_odd_row(part, self.most).map(|_| Outcome::Win);
        let known = self.known_grundy(part).map(Grundy::outcome);
        known.or_else(by_halving).filter(|_| play == Play::Normal)
    }

    fn winning_move(&self, pieces: &Pieces, play: Play, budget: u64) -> Solved<Option<Pieces>> {
        winning_move(pieces, self.most, play, budget)
    }
}
