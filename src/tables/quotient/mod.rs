//! Misere quotients (Plambeck and Siegel), which answer every sum of heaps in misere play.

mod error;
mod losses;
mod monoid;
mod partial;
mod sets;

use std::borrow::Borrow;

use super::error::or_panic;
use super::strategy::moves_in;
use super::{HeapGame, Move, Rules};
use crate::solve::period::Period;
use crate::Outcome;
use losses::Losses;
use monoid::Element;
use partial::Partial;

pub use error::{QuotientError, QuotientLimit};

/// Misere play of a [`HeapGame`], for any number of heaps.
///
/// Two positions are alike if adding any third to each gives the same outcome. The classes are the
/// elements of the quotient. A query extends it as far as its largest heap, or until a period is
/// proved, and from then on a heap of any size costs O(1). So keep it for the next query.
///
/// Many games have no finite quotient. Their answers hold up to [`last_heap`](Self::last_heap).
/// Past that, a query panics on a [`QuotientError`], and its `try_` twin returns it.
///
/// ```
/// let mut kayles = snippets::games::octal::misere("0.77");
/// assert!(kayles.outcome([20]).is_loss());
/// let heaps = [1_000_000_000_000, 25, 9];
/// let best = kayles.winning_move(&heaps).unwrap();
/// assert!(kayles.outcome(best.apply(&heaps)).is_loss());
/// assert_eq!((kayles.order(), kayles.period().unwrap().length), (40, 12));
/// ```
#[derive(Clone, Debug)]
pub struct MisereQuotient<R> {
    rules: R,
    losses: Losses,
    partial: Partial,
    images: Vec<Element>,
    period: Option<Period>,
    /// What the next heap passed, so that it is not tried again.
    limit: Option<QuotientLimit>,
}

impl<R: Rules> MisereQuotient<R> {
    /// The quotient of `game`, with that game's [budget](HeapGame::budget). It computes nothing yet.
    pub fn new(game: HeapGame<R>) -> Self {
        Self::with_rules(game.rules, game.budget)
    }

    pub(crate) fn with_rules(rules: R, budget: u64) -> Self {
        let mut quotient = Self {
            rules,
            losses: Losses::new(),
            partial: Partial::new(),
            images: vec![0],
            period: None,
            limit: None,
        };
        quotient.set_budget(budget);
        quotient
    }

    /// Sets the steps that the quotient may cost in all. With more, it goes on where it stopped.
    pub fn set_budget(&mut self, steps: u64) {
        self.losses.sets.meter.budget = steps;
        if matches!(self.limit, Some(QuotientLimit::Work(old)) if old < steps) {
            self.limit = None;
        }
    }

    /// Who wins `heaps` played side by side, when the last move loses.
    #[track_caller]
    pub fn outcome(&mut self, heaps: impl IntoIterator<Item = impl Borrow<u64>>) -> Outcome {
        or_panic(self.try_outcome(heaps))
    }

    /// The first of [`winning_moves`](Self::winning_moves), or `None` if the mover is lost or has
    /// no move. It is found even where there are too many to list.
    #[track_caller]
    pub fn winning_move(&mut self, heaps: &[u64]) -> Option<Move> {
        or_panic(self.try_winning_move(heaps))
    }

    /// Every move that leaves the opponent lost, in the order of [`HeapGame::winning_moves`].
    #[track_caller]
    pub fn winning_moves(&mut self, heaps: &[u64]) -> Vec<Move> {
        or_panic(self.try_winning_moves(heaps))
    }

    /// The proved period of the heaps' [`images`](Self::images), or `None` if a limit comes first.
    pub fn period(&mut self) -> Option<Period> {
        self.reach(u64::MAX).ok().and(self.period)
    }

    /// The period, if the heaps so far prove it. This computes nothing.
    pub fn known_period(&self) -> Option<Period> {
        self.period
    }

    /// The number of elements of the quotient of the heaps so far. Once a period is proved, it is final.
    pub fn order(&self) -> usize {
        self.partial.monoid.is_losing.len()
    }

    /// How many of those elements are lost for the player to move.
    pub fn losing_elements(&self) -> usize {
        let elements = self.partial.monoid.is_losing.iter();
        elements.filter(|&&is_losing| is_losing).count()
    }

    /// The largest heap that has been taken in. With a period, larger ones are answered too.
    pub fn last_heap(&self) -> u64 {
        self.images.len() as u64 - 1
    }

    /// The element of each heap so far, from heap 0 on. The numbers may change when heaps are added.
    pub fn images(&self) -> &[u16] {
        &self.images
    }

    /// The steps that the quotient has cost so far.
    pub fn steps_spent(&self) -> u64 {
        self.losses.sets.meter.steps
    }

    /// Extends the quotient until it answers for `heap`.
    pub fn reach(&mut self, heap: u64) -> Result<(), QuotientError> {
        while self.period.is_none() && self.last_heap() < heap {
            if let Some(limit) = self.limit {
                let last = self.last_heap();
                return Err(QuotientError::OutOfReach { heap, last, limit });
            }
            self.limit = self.grow().err();
        }
        Ok(())
    }

    /// [`outcome`](Self::outcome), with an error in place of a panic.
    pub fn try_outcome(
        &mut self,
        heaps: impl IntoIterator<Item = impl Borrow<u64>>,
    ) -> Result<Outcome, QuotientError> {
        let heaps: Vec<u64> = heaps.into_iter().map(|heap| *heap.borrow()).collect();
        heaps.iter().try_for_each(|&heap| self.reach(heap))?;
        Ok(Outcome::win_if(!self.loses(0, heaps)))
    }

    /// [`winning_move`](Self::winning_move), with an error in place of a panic.
    pub fn try_winning_move(&mut self, heaps: &[u64]) -> Result<Option<Move>, QuotientError> {
        let mut each = self.surroundings(heaps)?.into_iter().enumerate();
        Ok(each.find_map(|(heap, others)| self.first_win(heap, heaps[heap], others)))
    }

    /// [`winning_moves`](Self::winning_moves), with an error in place of a panic.
    pub fn try_winning_moves(&mut self, heaps: &[u64]) -> Result<Vec<Move>, QuotientError> {
        let (mut found, limit) = (Vec::new(), self.losses.sets.meter.budget / 1000);
        for (heap, others) in self.surroundings(heaps)?.into_iter().enumerate() {
            if self.first_win(heap, heaps[heap], others).is_some() {
                let mut moves = moves_in(heap, self.rules.options(heaps[heap], u64::MAX));
                let room = (limit as usize).saturating_sub(found.len());
                found.extend(
                    moves
                        .by_ref()
                        .take(room)
                        .filter(|next| self.wins(next, others)),
                );
                if moves.next().is_some() {
                    return Err(QuotientError::TooManyMoves { limit });
                }
            }
        }
        Ok(found)
    }

    fn grow(&mut self) -> Result<(), QuotientLimit> {
        // This pays for the look at the period.
        self.losses.sets.meter.spend(5 * self.images.len())?;
        if self.partial.add_heap(&self.rules, &mut self.losses)? {
            self.images.clear();
        }
        let new = self.images.len()..self.partial.heaps();
        self.images
            .extend(new.map(|heap| self.partial.with_heap(0, heap)));
        // The tests that prove a period of Grundy values hold for images too: a later heap has the
        // same options as the heap one period before it, and so that heap stands in for it.
        let is_whole =
            |period: &Period| period.preperiod + period.length <= self.images.len() as u64;
        self.period = self.rules.proved_period(&self.images).filter(is_whole);
        Ok(())
    }

    fn with_heap(&self, element: Element, heap: u64) -> Element {
        let index = (self.period).map_or(heap as usize, |period| period.index(heap));
        self.partial.with_heap(element, index)
    }

    fn loses(&self, element: Element, heaps: impl IntoIterator<Item = u64>) -> bool {
        let add = |sum, heap| self.with_heap(sum, heap);
        self.partial.monoid.is_losing[usize::from(heaps.into_iter().fold(element, add))]
    }

    /// For each heap, the element of all the others. A monoid has no division, so it takes two passes.
    fn surroundings(&mut self, heaps: &[u64]) -> Result<Vec<Element>, QuotientError> {
        heaps.iter().try_for_each(|&heap| self.reach(heap))?;
        let (mut others, mut before, mut after) = (Vec::new(), 0, 0);
        for &heap in heaps {
            others.push(before);
            before = self.with_heap(before, heap);
        }
        for (others, &heap) in others.iter_mut().zip(heaps).rev() {
            *others = self.partial.monoid.product(*others, after);
            after = self.with_heap(after, heap);
        }
        Ok(others)
    }

    fn wins(&self, next: &Move, others: Element) -> bool {
        self.loses(others, [next.to, next.split_off.unwrap_or(0)])
    }

    fn first_win(&self, heap: usize, size: u64, others: Element) -> Option<Move> {
        // Splitting off more than one whole period brings no new pair of elements.
        let enough = (self.period).map_or(u64::MAX, |period| period.preperiod + period.length);
        moves_in(heap, self.rules.options(size, enough)).find(|next| self.wins(next, others))
    }
}
