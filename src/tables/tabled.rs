//! A game on heaps as a [`Game`](crate::game::Game).

use std::cell::{RefCell, RefMut};

use super::{HeapGame, MisereQuotient, Rules};
use crate::game::{search, Flow, Solved};
use crate::lists::{difference, Heaps};
use crate::{Grundy, Outcome, Play};

/// The steps that the quotient may take at first. Most that have a period need far fewer.
const QUOTIENT_BUDGET: u64 = 50_000_000;

/// Rules that can tell a move without listing any.
///
/// This is no part of [`Rules`], all of whose methods are in every bundle that has a table.
pub trait Legality: Rules {
    /// Whether a move may take `take` from a heap and leave these heaps, none of them empty.
    fn allows(&self, take: u64, left: &[u64]) -> bool;
}

/// A [`HeapGame`] as a [`Game`](crate::game::Game). Its table and its misere quotient give the
/// known answers.
///
/// ```
/// use snippets::{game::Game, games::octal::Octal, tables::Tabled, Grundy};
/// let kayles = Tabled::new(Octal::kayles());
/// assert_eq!(kayles.lower_to(&vec![11], Grundy(5), 0), Ok(Some(vec![9, 1])));
/// ```
#[derive(Clone, Debug)]
pub struct Tabled<R> {
    /// It lists the moves, since their visitor may ask the table for values.
    rules: HeapGame<R>,
    table: RefCell<HeapGame<R>>,
    quotient: RefCell<MisereQuotient<R>>,
}

impl<R: Rules + Clone> Tabled<R> {
    /// The game, whose table grows within its own [budget](HeapGame::budget).
    pub fn new(game: HeapGame<R>) -> Self {
        let table = RefCell::new(game.clone());
        let quotient = MisereQuotient::new(game.clone().budget(QUOTIENT_BUDGET)).into();
        Self {
            rules: game,
            table,
            quotient,
        }
    }
}

impl<R> Tabled<R> {
    /// The game with the table so far.
    ///
    /// # Panics
    ///
    /// Any query panics while this is held.
    pub fn table(&self) -> RefMut<'_, HeapGame<R>> {
        self.table.borrow_mut()
    }

    /// The misere quotient so far. It has a small budget, past which a search takes over.
    ///
    /// # Panics
    ///
    /// Any query panics while this is held.
    pub fn quotient(&self) -> RefMut<'_, MisereQuotient<R>> {
        self.quotient.borrow_mut()
    }
}

impl<R: Legality> crate::game::Game for Tabled<R> {
    type Position = Heaps;
    const SPLITS: bool = true;

    fn moves(&self, heaps: &Heaps, visit: impl FnMut(Heaps) -> Flow) -> Flow {
        let moves = self.rules.all_moves(heaps);
        moves.map(|next| next.apply(heaps)).try_for_each(visit)
    }

    fn parts(&self, heaps: Heaps) -> Vec<Heaps> {
        let has_move = |&heap: &u64| self.rules.rules.options(heap, 1).next().is_some();
        heaps
            .into_iter()
            .filter(has_move)
            .map(|heap| vec![heap])
            .collect()
    }

    fn is_move(&self, from: &Heaps, to: &Heaps) -> bool {
        let (heap, left) = match difference(from, to) {
            Some((heap, [0])) => (heap, &[][..]),
            Some((heap, left @ ([_] | [1..=u64::MAX, 1..=u64::MAX]))) => (heap, left),
            _ => return false,
        };
        let take = left
            .iter()
            .try_fold(from[heap], |rest, &part| rest.checked_sub(part));
        take.is_some_and(|take| self.rules.rules.allows(take, left))
    }

    fn known_grundy(&self, part: &Heaps) -> Option<Grundy> {
        self.table().try_grundy(part).ok()
    }

    fn known_outcome(&self, part: &Heaps, play: Play) -> Option<Outcome> {
        if play == Play::Normal || R::MISERE_FOLLOWS_NIM {
            return self.table().try_outcome(part, play).ok();
        }
        self.quotient().try_outcome(part).ok()
    }

    fn outcome(&self, heaps: &Heaps, play: Play, budget: u64) -> Solved<Outcome> {
        // The table and the quotient answer many heaps as they do one.
        let known = self.known_outcome(heaps, play);
        known.map_or_else(|| search::outcome(self, heaps.clone(), play, budget), Ok)
    }

    fn winning_move(&self, heaps: &Heaps, play: Play, budget: u64) -> Solved<Option<Heaps>> {
        let known = match play {
            Play::Normal => return self.lower_to(heaps, Grundy::ZERO, budget),
            Play::Misere if R::MISERE_FOLLOWS_NIM => {
                self.table().try_winning_move(heaps, play).ok()
            }
            Play::Misere => self.quotient().try_winning_move(heaps).ok(),
        };
        match known {
            Some(found) => Ok(found.map(|found| found.apply(heaps))),
            None => search::winning_move(self, heaps.clone(), play, budget),
        }
    }

    fn lower_to(&self, heaps: &Heaps, value: Grundy, budget: u64) -> Solved<Option<Heaps>> {
        let Some(sum) = self.known_grundy(heaps) else {
            return search::lower_to(self, heaps, value, budget);
        };
        let table = self.table();
        let found = heaps.iter().enumerate().find_map(|(heap, &size)| {
            let own = table.known_value(size);
            let target = Some(own ^ sum ^ value).filter(|&target| target < own)?;
            table.first_move_to(heap, size, target)
        });
        Ok(found.map(|found| found.apply(heaps)))
    }
}
