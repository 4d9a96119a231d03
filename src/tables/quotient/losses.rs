//! The exact set of all lost positions, by induction on the number of heaps of each kind.

use rustc_hash::FxHashMap;

use super::error::{Limited, QuotientLimit, MOST_COPIES};
use super::sets::{Set, Sets, EMPTY, NO_HEAPS};

/// The moves of one kind of heap, each as the earlier kinds that it leaves. There is at least one.
pub(super) type KindMoves = Vec<Vec<usize>>;

#[derive(Clone, Debug)]
struct Kind {
    moves: KindMoves,
    /// What [`Losses::lost`] found with this kind as the last.
    lost: FxHashMap<Set, Set>,
    /// What [`Losses::won_by_a_move`] found.
    won: FxHashMap<Set, Set>,
}

#[derive(Clone, Debug)]
pub(super) struct Losses {
    pub(super) sets: Sets,
    kinds: Vec<Kind>,
}

impl Losses {
    pub(super) fn new() -> Self {
        Self {
            sets: Sets::new(),
            kinds: Vec::new(),
        }
    }

    /// The lost positions of the game with these kinds. Work on the first kinds is kept for the
    /// next call, as far as they stay the same.
    pub(super) fn of(&mut self, kinds: Vec<KindMoves>) -> Limited<Set> {
        let mut ended = NO_HEAPS;
        for (index, moves) in kinds.iter().enumerate() {
            if self.kinds.get(index).map(|kind| &kind.moves) != Some(moves) {
                self.kinds.truncate(index);
                self.kinds.push(Kind {
                    moves: moves.clone(),
                    lost: FxHashMap::default(),
                    won: FxHashMap::default(),
                });
            }
            ended = self.sets.cycling(1, vec![ended, EMPTY])?;
        }
        // This is all that makes the play misere.
        self.lost(ended, kinds.len())
    }

    /// The lost positions on the first `kinds` kinds, given that those in `won` are won.
    ///
    /// The losses with k heaps of the last kind say which positions with k + 1 are won by a move in
    /// such a heap. What is left is this same question on one kind fewer. So once a step starts as an
    /// earlier one did, the sequence repeats for ever, and that is a proof.
    fn lost(&mut self, won: Set, kinds: usize) -> Limited<Set> {
        let Some(last) = kinds.checked_sub(1) else {
            return Ok(if won == EMPTY { NO_HEAPS } else { EMPTY });
        };
        if let Some(&lost) = self.kinds[last].lost.get(&won) {
            return Ok(lost);
        }
        let (given, mut children, mut by_a_move) = (self.sets.sequence(won), Vec::new(), EMPTY);
        for count in 0..MOST_COPIES {
            let all_won = self.sets.union(given.at(count), by_a_move)?;
            let lost = self.lost(all_won, last)?;
            let goes_on_alike = |&earlier: &usize| {
                children[earlier] == lost && given.place(earlier + 1) == given.place(count + 1)
            };
            if let Some(start) = (0..count).find(goes_on_alike) {
                let lost = self.sets.cycling(start, children)?;
                self.kinds[last].lost.insert(won, lost);
                return Ok(lost);
            }
            children.push(lost);
            by_a_move = self.won_by_a_move(lost, last)?;
        }
        Err(QuotientLimit::Copies)
    }

    /// The positions on the kinds before `kind`, beside which a move in one such heap reaches `lost`.
    fn won_by_a_move(&mut self, lost: Set, kind: usize) -> Limited<Set> {
        let Self { sets, kinds } = self;
        if let Some(&won) = kinds[kind].won.get(&lost) {
            return Ok(won);
        }
        sets.meter.spend(100 * kinds[kind].moves.len())?;
        let mut beside = Vec::new();
        for left in &kinds[kind].moves {
            let mut parts = left.iter();
            beside.push(parts.try_fold(lost, |set, part| sets.shift(set, kind - 1 - part))?);
        }
        // In one fixed order, the unions on the way are more often known.
        beside.sort_unstable();
        beside.dedup();
        let won = beside
            .into_iter()
            .try_fold(EMPTY, |all, set| sets.union(all, set))?;
        kinds[kind].won.insert(lost, won);
        Ok(won)
    }
}
