//! A search of the bare rules, which knows none of the theorems that the lessons teach.

use std::cell::RefCell;
use std::collections::HashMap;

use snippets::Play;

pub(crate) type Position = Vec<u64>;
type Rules = dyn Fn(&[u64]) -> Vec<Position>;

pub(crate) struct Game {
    rules: Box<Rules>,
    play: Play,
    known: RefCell<HashMap<Position, u64>>,
}

impl Game {
    /// `rules` lists the position after each move.
    pub(crate) fn new(rules: impl Fn(&[u64]) -> Vec<Position> + 'static) -> Self {
        Self {
            rules: Box::new(rules),
            play: Play::Normal,
            known: RefCell::default(),
        }
    }

    /// A move takes from one heap, if `allows(heap, take)`.
    pub(crate) fn taking(allows: impl Fn(u64, u64) -> bool + 'static) -> Self {
        Self::new(move |heaps| {
            let mut moves = Vec::new();
            for (index, &heap) in heaps.iter().enumerate() {
                for take in (1..=heap).filter(|&take| allows(heap, take)) {
                    moves.push([&heaps[..index], &[heap - take], &heaps[index + 1..]].concat());
                }
            }
            moves
        })
    }

    pub(crate) fn nim() -> Self {
        Self::taking(|_, _| true)
    }

    pub(crate) fn subtraction<const N: usize>(amounts: [u64; N]) -> Self {
        Self::taking(move |_, take| amounts.contains(&take))
    }

    pub(crate) fn misere(self) -> Self {
        Self {
            play: Play::Misere,
            known: RefCell::default(),
            ..self
        }
    }

    pub(crate) fn moves(&self, position: &[u64]) -> Vec<Position> {
        (self.rules)(position)
    }

    /// The Grundy value. In misere play an ending counts as 1, so that 0 still means lost.
    pub(crate) fn value(&self, position: &[u64]) -> u64 {
        if let Some(&value) = self.known.borrow().get(position) {
            return value;
        }
        let reached = self.values_reached(position);
        let least = u64::from(reached.is_empty() && self.play == Play::Misere);
        let value = (least..).find(|value| !reached.contains(value)).unwrap();
        self.known.borrow_mut().insert(position.to_vec(), value);
        value
    }

    pub(crate) fn values_reached(&self, position: &[u64]) -> Vec<u64> {
        Vec::from_iter(self.moves(position).iter().map(|next| self.value(next)))
    }

    pub(crate) fn is_lost(&self, position: &[u64]) -> bool {
        self.value(position) == 0
    }

    /// `W` or `L`.
    pub(crate) fn result(&self, position: &[u64]) -> char {
        if self.is_lost(position) { 'L' } else { 'W' }
    }

    pub(crate) fn winning_moves(&self, position: &[u64]) -> Vec<Position> {
        let moves = self.moves(position).into_iter();
        moves.filter(|next| self.is_lost(next)).collect()
    }

    pub(crate) fn wins_by(&self, from: &[u64], to: &[u64]) -> bool {
        self.winning_moves(from).iter().any(|next| next == to)
    }

    /// The single heaps below `end` that are lost.
    pub(crate) fn lost_heaps(&self, end: u64) -> Vec<u64> {
        (0..end).filter(|&heap| self.is_lost(&[heap])).collect()
    }
}
