//! Minimax from the end of the game backwards, at the speed of a plain loop.

use std::fmt::Debug;

/// The leads of a [`MinimaxSolver`](super::MinimaxSolver), filled in an order that you give.
///
/// Each position goes to the slot `index(position)` and replaces what was there, so a table of
/// one row can serve a game of n² positions. A slot remembers whose lead it holds: a wrong order
/// or index is a panic that names the position, never a wrong answer.
///
/// ```
/// use snippets::solve::LeadTable;
/// // Take a number from either end of a row. A position is (start, length).
/// let row = [3, 9, 1, 2];
/// let mut table = LeadTable::new(row.len() + 1, |&(start, _): &(usize, usize)| start);
/// for length in 0..=row.len() {
///     for start in 0..=row.len() - length {
///         table.solve((start, length), |moves| {
///             if length > 0 {
///                 moves.to((start + 1, length - 1), row[start]);
///                 moves.to((start, length - 1), row[start + length - 1]);
///             }
///         });
///     }
/// }
/// assert_eq!(table.lead((0, 4)), 7);
/// ```
pub struct LeadTable<P, I> {
    slots: Vec<Option<(P, i64)>>,
    index: I,
}

/// The moves of the position that a [`LeadTable`] is solving.
pub struct LeadMoves<'a, P, I> {
    table: &'a LeadTable<P, I>,
    best: Option<i64>,
}

impl<P: Copy + Debug + Eq, I: Fn(&P) -> usize> LeadTable<P, I> {
    /// An empty table of `size` slots.
    pub fn new(size: usize, index: I) -> Self {
        Self {
            slots: vec![None; size],
            index,
        }
    }

    /// Stores and returns the lead of `position`, whose moves `rules` lists. With none it is 0.
    ///
    /// # Panics
    ///
    /// If a move leads to a position that is not in the table, or the index is past its size.
    /// Also if the lead after a move does not fit `i64`.
    #[inline]
    #[track_caller]
    pub fn solve(&mut self, position: P, rules: impl FnOnce(&mut LeadMoves<P, I>)) -> i64 {
        let mut moves = LeadMoves {
            table: self,
            best: None,
        };
        rules(&mut moves);
        let lead = moves.best.unwrap_or(0);
        match self.slots.get_mut((self.index)(&position)) {
            Some(slot) => *slot = Some((position, lead)),
            None => refuse(position, "has an index past the table's size"),
        }
        lead
    }

    /// The mover's points minus the opponent's, from `position` to the end.
    ///
    /// # Panics
    ///
    /// If the position is not in the table.
    #[inline]
    #[track_caller]
    pub fn lead(&self, position: P) -> i64 {
        match self.slots.get((self.index)(&position)) {
            Some(&Some((stored, lead))) if stored == position => lead,
            _ => refuse(
                position,
                "is not solved yet, or has lost its slot to another",
            ),
        }
    }
}

impl<P: Copy + Debug + Eq, I: Fn(&P) -> usize> LeadMoves<'_, P, I> {
    /// A move that scores `gain` and leaves `next` to the opponent.
    #[inline]
    #[track_caller]
    pub fn to(&mut self, next: P, gain: i64) {
        let lead = gain.checked_sub(self.table.lead(next));
        self.end(lead.expect("a lead must fit i64"));
    }

    /// A move that scores `gain`, after which the same player moves again from `next`.
    #[inline]
    #[track_caller]
    pub fn again(&mut self, next: P, gain: i64) {
        let lead = gain.checked_add(self.table.lead(next));
        self.end(lead.expect("a lead must fit i64"));
    }

    /// A move that scores `gain` and ends the game.
    #[inline]
    pub fn end(&mut self, gain: i64) {
        self.best = Some(self.best.map_or(gain, |best| best.max(gain)));
    }
}

#[cold]
#[track_caller]
fn refuse(position: impl Debug, reason: &str) -> ! {
    panic!("the position {position:?} {reason}")
}
