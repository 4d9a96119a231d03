//! The moves of a game on heaps, and which of them win.

use std::borrow::Borrow;

use super::error::or_panic;
use super::misere::misere_search;
use super::rules::Options;
use super::{HeapGame, Rules, TableError};
use crate::{Grundy, Outcome, Play};

/// Lowering one heap, and perhaps splitting what is left of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The index of the heap.
    pub heap: usize,
    /// Its size after the move.
    pub to: u64,
    /// The size of the new heap beside it, if the move splits it: from 1 up to `to`.
    pub split_off: Option<u64>,
}

impl Move {
    /// The position after this move. A heap that is split off follows the one that it came from.
    pub fn apply(self, heaps: &[u64]) -> Vec<u64> {
        let (before, after) = (&heaps[..self.heap], &heaps[self.heap + 1..]);
        let parts = [self.to].into_iter().chain(self.split_off);
        let before = before.iter().copied();
        before.chain(parts).chain(after.iter().copied()).collect()
    }
}

/// The `options` of the heap with this index, as moves.
pub(super) fn moves_in(heap: usize, options: Options<'_>) -> impl Iterator<Item = Move> + '_ {
    options.map(move |(to, split_off)| Move {
        heap,
        to,
        split_off,
    })
}

impl<R: Rules> HeapGame<R> {
    /// The rules: calls `visit` with each position that one move reaches.
    pub fn moves(&self, heaps: &[u64], mut visit: impl FnMut(&[u64])) {
        self.all_moves(heaps)
            .for_each(|next| visit(&next.apply(heaps)));
    }

    /// Who wins when the last move loses.
    ///
    /// A subtraction game answers as fast as in normal play. A game that splits heaps is searched,
    /// which reaches about 60 objects: for more, use a [`MisereQuotient`](super::MisereQuotient).
    #[track_caller]
    pub fn misere_outcome(&mut self, heaps: impl IntoIterator<Item = impl Borrow<u64>>) -> Outcome {
        let heaps: Vec<u64> = heaps.into_iter().map(|heap| *heap.borrow()).collect();
        or_panic(self.try_outcome(&heaps, Play::Misere))
    }

    /// The first of [`winning_moves`](Self::winning_moves), or `None` if the mover is lost or has
    /// no move. It is found even where there are too many to list.
    #[track_caller]
    pub fn winning_move(&mut self, heaps: &[u64], play: Play) -> Option<Move> {
        or_panic(self.try_winning_move(heaps, play))
    }

    /// Every move that leaves the opponent lost: by heap, then by the amount taken, then by the
    /// size split off.
    #[track_caller]
    pub fn winning_moves(&mut self, heaps: &[u64], play: Play) -> Vec<Move> {
        or_panic(self.try_winning_moves(heaps, play))
    }

    /// [`outcome`](Self::outcome) or [`misere_outcome`](Self::misere_outcome), with an error in
    /// place of a panic.
    pub fn try_outcome(&mut self, heaps: &[u64], play: Play) -> Result<Outcome, TableError> {
        if play == Play::Misere && !R::MISERE_FOLLOWS_NIM {
            return misere_search(self)(heaps.to_vec());
        }
        let normal = self.try_grundy(heaps)?.outcome();
        let is_reversed = play == Play::Misere && self.count_large(heaps) == 0;
        Ok(if is_reversed { !normal } else { normal })
    }

    /// [`winning_move`](Self::winning_move), with an error in place of a panic.
    pub fn try_winning_move(
        &mut self,
        heaps: &[u64],
        play: Play,
    ) -> Result<Option<Move>, TableError> {
        Ok(self.find_winning(heaps, play, true)?.first().copied())
    }

    /// [`winning_moves`](Self::winning_moves), with an error in place of a panic.
    pub fn try_winning_moves(
        &mut self,
        heaps: &[u64],
        play: Play,
    ) -> Result<Vec<Move>, TableError> {
        self.find_winning(heaps, play, false)
    }

    fn find_winning(
        &mut self,
        heaps: &[u64],
        play: Play,
        one_will_do: bool,
    ) -> Result<Vec<Move>, TableError> {
        let mut found = Vec::new();
        if play == Play::Misere && !R::MISERE_FOLLOWS_NIM {
            let mut search = misere_search(self);
            for next in self.all_moves(heaps) {
                if search(next.apply(heaps))?.is_loss() {
                    found.push(next);
                    if one_will_do {
                        break;
                    }
                }
            }
            return Ok(found);
        }
        let sum = self.try_grundy(heaps)?;
        let large_heaps = self.count_large(heaps);
        for (heap, &size) in heaps.iter().enumerate() {
            let value = self.known_value(size);
            let others_are_small = large_heaps == usize::from(value.0 > 1);
            let target = sum ^ value ^ Grundy(u64::from(play == Play::Misere && others_are_small));
            // By the mex rule no move keeps a heap's value.
            if target == value {
                continue;
            }
            match self.first_move_to(heap, size, target) {
                Some(first) if one_will_do => return Ok(vec![first]),
                Some(_) => {
                    let mut moves = self.candidates(heap, size, target, u64::MAX);
                    let room = (self.move_limit() as usize).saturating_sub(found.len());
                    let listed = moves.by_ref().take(room);
                    found.extend(listed.filter(|next| self.worth(next) == target));
                    if moves.next().is_some() {
                        return Err(self.too_many_moves());
                    }
                }
                None => {}
            }
        }
        Ok(found)
    }

    /// The first move that leaves the value `target`, in a heap that a query has reached.
    pub(super) fn first_move_to(&self, heap: usize, size: u64, target: Grundy) -> Option<Move> {
        // Splitting off more than one whole period brings no new pair of values.
        let enough = (self.period).map_or(u64::MAX, |period| period.preperiod + period.length);
        let mut moves = self.candidates(heap, size, target, enough);
        moves.find(|next| self.worth(next) == target)
    }

    /// Some moves in a heap, among them all that leave `target` and split off at most `most`.
    fn candidates(
        &self,
        heap: usize,
        size: u64,
        target: Grundy,
        most: u64,
    ) -> impl Iterator<Item = Move> + '_ {
        let options = self.rules.options_worth(size, target);
        moves_in(
            heap,
            options.unwrap_or_else(|| self.rules.options(size, most)),
        )
    }

    /// The value of what a move leaves of its heap.
    fn worth(&self, next: &Move) -> Grundy {
        let split_off = next.split_off.map(|part| self.known_value(part));
        self.known_value(next.to) ^ split_off.unwrap_or_default()
    }

    pub(super) fn all_moves<'a>(&'a self, heaps: &'a [u64]) -> impl Iterator<Item = Move> + 'a {
        let heaps = heaps.iter().enumerate();
        heaps.flat_map(|(heap, &size)| moves_in(heap, self.rules.options(size, u64::MAX)))
    }

    /// The number of heaps worth more than 1.
    fn count_large(&self, heaps: &[u64]) -> usize {
        let values = heaps.iter().map(|&heap| self.known_value(heap));
        values.filter(|value| value.0 > 1).count()
    }

    pub(super) fn move_limit(&self) -> u64 {
        self.budget / 1000
    }

    pub(super) fn too_many_moves(&self) -> TableError {
        let limit = self.move_limit();
        TableError::TooManyMoves { limit }
    }
}
