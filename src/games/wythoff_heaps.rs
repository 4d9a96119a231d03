//! [Wythoff's game](super::wythoff) on any number of heaps: a move lowers one heap, or every heap
//! by the same amount. Empty heaps count, so one of them turns the game into Nim.
//!
//! With an odd number of heaps the value is the nim-sum: taking from all of them always changes
//! it. Four or more heaps, an even number of them, have no known formula and are searched.
//!
//! ```
//! use snippets::{games::wythoff_heaps, Outcome};
//! assert_eq!(wythoff_heaps::outcome(&[1, 1, 3, 4], 10_000), Ok(Outcome::Loss));
//! ```

use super::lists::replaced;
use super::search::{self, Rules};
use super::{nim, wythoff};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each position that one move reaches.
pub fn moves(heaps: &[u64], mut visit: impl FnMut(&[u64])) {
    nim::moves(heaps, &mut visit);
    let mut next = heaps.to_vec();
    while next.len() > 1 && !next.contains(&0) {
        next.iter_mut().for_each(|size| *size -= 1);
        visit(&next);
    }
}

/// The Grundy value, by formula, by table for two heaps, or else by search.
pub fn grundy(heaps: &[u64], budget: u64) -> Result<Grundy, SolveError> {
    match *heaps {
        [a, b] => wythoff::grundy(a, b, budget),
        _ => search::grundy(&Game, heaps.to_vec(), budget),
    }
}

/// Who wins in normal play, by formula or else by search.
pub fn outcome(heaps: &[u64], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game, heaps.to_vec(), Play::Normal, budget)
}

/// Who wins in misere play, by formula or else by search.
pub fn misere_outcome(heaps: &[u64], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game, heaps.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, by formula or else by search.
pub fn winning_move(
    heaps: &[u64],
    play: Play,
    budget: u64,
) -> Result<Option<Vec<u64>>, SolveError> {
    match *heaps {
        [a, b] => Ok(wythoff::winning_move(a, b, play).map(|(a, b)| vec![a, b])),
        _ if is_nim(heaps) || (heaps.len() % 2 == 1 && play == Play::Normal) => {
            let found = nim::winning_move(heaps, play);
            Ok(found.map(|found| replaced(heaps, found.heap, &[found.to])))
        }
        _ => search::winning_move(&Game, heaps.to_vec(), play, budget),
    }
}

/// The position after each move that leaves the opponent lost. Past two heaps it tries every move.
pub fn winning_moves(heaps: &[u64], play: Play, budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
    match *heaps {
        [a, b] => {
            let pairs = wythoff::winning_moves(a, b, play).into_iter();
            Ok(pairs.map(|(a, b)| vec![a, b]).collect())
        }
        _ => search::winning_moves(&Game, heaps.to_vec(), play, budget),
    }
}

fn is_nim(heaps: &[u64]) -> bool {
    heaps.len() < 2 || heaps.contains(&0)
}

struct Game;

impl Rules for Game {
    type Position = Vec<u64>;

    fn moves(&self, heaps: &Vec<u64>, mut visit: impl FnMut(Vec<u64>)) {
        moves(heaps, |next| visit(next.to_vec()));
    }

    fn parts(&self, mut heaps: Vec<u64>) -> Vec<Vec<u64>> {
        heaps.sort_unstable();
        vec![heaps]
    }

    fn known_grundy(&self, heaps: &Vec<u64>) -> Option<Grundy> {
        (is_nim(heaps) || heaps.len() % 2 == 1).then(|| nim::grundy(heaps))
    }

    fn known_outcome(&self, heaps: &Vec<u64>, play: Play) -> Option<Outcome> {
        match (play, &heaps[..]) {
            (Play::Normal, &[a, b]) => Some(wythoff::outcome(a, b)),
            (Play::Misere, &[a, b]) => Some(wythoff::misere_outcome(a, b)),
            (Play::Normal, _) => self.known_grundy(heaps).map(Grundy::outcome),
            (Play::Misere, _) => is_nim(heaps).then(|| nim::misere_outcome(heaps)),
        }
    }
}
