//! Misere play in a game that splits heaps, which only a search decides.
//!
//! The generic solvers are not used: every bundle that asks for a winning move would carry them.

use std::collections::HashMap;

use super::{HeapGame, Rules, TableError};
use crate::Outcome;

/// The most objects in a search. It bounds the depth, and the memory that a move may take.
const MOST_OBJECTS: u64 = 500;

/// One search, with one budget for all the positions that it is asked about.
pub struct MisereSearch<'a, R> {
    game: &'a HeapGame<R>,
    known: HashMap<Vec<u64>, Outcome>,
    moves_tried: u64,
}

impl<'a, R: Rules> MisereSearch<'a, R> {
    pub fn new(game: &'a HeapGame<R>) -> Self {
        Self {
            game,
            known: HashMap::new(),
            moves_tried: 0,
        }
    }

    pub fn outcome(&mut self, heaps: Vec<u64>) -> Result<Outcome, TableError> {
        if heaps.iter().copied().fold(0, u64::saturating_add) > MOST_OBJECTS {
            let limit = MOST_OBJECTS;
            return Err(TableError::TooManyObjects { limit });
        }
        self.search(self.canonical(heaps))
    }

    fn search(&mut self, heaps: Vec<u64>) -> Result<Outcome, TableError> {
        if let Some(&outcome) = self.known.get(&heaps) {
            return Ok(outcome);
        }
        let options: Vec<_> = (self.game.all_moves(&heaps))
            .filter(|next| next.heap == 0 || heaps[next.heap - 1] != heaps[next.heap])
            .map(|next| self.canonical(next.apply(&heaps)))
            .collect();
        self.moves_tried += options.len() as u64;
        if self.moves_tried > self.game.move_limit() {
            return Err(self.game.too_many_moves());
        }
        let is_known_loss = |next| self.known.get(next) == Some(&Outcome::Loss);
        let mut wins = options.is_empty() || options.iter().any(is_known_loss);
        for next in options {
            wins = wins || self.search(next)?.is_loss();
        }
        self.known.insert(heaps, Outcome::win_if(wins));
        Ok(Outcome::win_if(wins))
    }

    /// The heaps that allow a move, ascending.
    fn canonical(&self, mut heaps: Vec<u64>) -> Vec<u64> {
        heaps.retain(|&heap| self.game.rules.options(heap, 1).next().is_some());
        heaps.sort_unstable();
        heaps
    }
}
