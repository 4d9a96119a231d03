//! Prints the values of a game's small positions, as the table that `nimkit explore` studies.
//!
//! ```
//! use snippets::solve::survey::{Moves, Survey};
//! use snippets::Play;
//! let rules = |&n: &u64, moves: &mut Moves<u64>| (1..=n.min(2)).for_each(|take| moves.to(n - take));
//! let table = Survey::new(Play::Normal, rules).table(0..=3);
//! assert_eq!(table, "# survey\nn grundy\n0 0\n1 1\n2 2\n3 0\n\n");
//! ```

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::sums::{Stop, SumSearch};
use super::survey_text::Heading;
use super::GrundySolver;
use crate::flow::Flow;
use crate::Play;

/// The moves that one table may look at: a few seconds' worth. Misere positions cost more.
const NORMAL_BUDGET: u64 = 300_000_000;
const MISERE_BUDGET: u64 = 10_000_000;

/// More moves than this from one position come from a loop with no end.
const MAX_BRANCHING: u64 = 5_000_000;

/// What the rules of a [`Survey`] write into. It is the same in normal and misere play.
pub struct Moves<'a, P> {
    sink: &'a mut dyn FnMut(&mut dyn Iterator<Item = P>),
}

impl<P> Moves<'_, P> {
    /// A move to `next`.
    pub fn to(&mut self, next: P) {
        self.split([next]);
    }

    /// A move that leaves independent `parts`, played side by side. With none, it ends the game.
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>) {
        (self.sink)(&mut parts.into_iter());
    }
}

/// The numbers that head a row of the table.
pub trait Arguments {
    /// The numbers, in order.
    fn numbers(&self) -> Vec<u64>;
}

impl Arguments for u64 {
    fn numbers(&self) -> Vec<u64> {
        vec![*self]
    }
}

impl Arguments for (u64, u64) {
    fn numbers(&self) -> Vec<u64> {
        vec![self.0, self.1]
    }
}

impl Arguments for Vec<u64> {
    fn numbers(&self) -> Vec<u64> {
        self.clone()
    }
}

/// Every pair of numbers in `range`, small pairs first.
pub fn pairs(range: RangeInclusive<u64>) -> impl Iterator<Item = (u64, u64)> {
    lists(2, range).map(|pair| (pair[0], pair[1]))
}

/// Every list of `length` numbers in `range`, small lists first.
pub fn lists(length: usize, range: RangeInclusive<u64>) -> impl Iterator<Item = Vec<u64>> {
    let lists = itertools::repeat_n(range, length).multi_cartesian_product();
    lists.sorted_by_key(|list| list.iter().copied().max())
}

/// A game to tabulate: Grundy values in normal play, and outcomes in misere play.
pub struct Survey<F> {
    play: Play,
    rules: F,
    heading: Heading,
}

impl<F> Survey<F> {
    /// A survey of `rules`, which list a position's moves.
    pub fn new<P>(play: Play, rules: F) -> Self
    where
        F: Fn(&P, &mut Moves<P>),
    {
        let heading = Heading::new();
        Self {
            play,
            rules,
            heading,
        }
    }

    /// Labels the table, where several are made for the values of a parameter.
    #[must_use]
    pub fn parameter(mut self, name: &str, value: impl Display) -> Self {
        self.heading.add_parameter(name, value);
        self
    }

    /// The table of `positions`. If the search grows too large, the table ends early and says so.
    ///
    /// # Panics
    ///
    /// If play can go on for ever, or the moves of one position have no end.
    #[track_caller]
    pub fn table<P>(&self, positions: impl IntoIterator<Item = P>) -> String
    where
        P: Arguments + Clone + Debug + Hash + Ord,
        F: Fn(&P, &mut Moves<P>),
    {
        self.table_from(positions, |position| position)
    }

    /// As [`table`](Self::table), where a position holds more than the problem's input, such as
    /// the last move: each row is for the position that `start` makes of its arguments.
    #[track_caller]
    pub fn table_from<A, P>(
        &self,
        rows: impl IntoIterator<Item = A>,
        start: impl Fn(A) -> P,
    ) -> String
    where
        A: Arguments,
        P: Clone + Debug + Hash + Ord,
        F: Fn(&P, &mut Moves<P>),
    {
        let rows = rows.into_iter().map(|row| (row.numbers(), start(row)));
        if self.play == Play::Normal {
            let solver = GrundySolver::new(|position: &P, moves| {
                self.list(position, &mut |parts| moves.split(parts));
            });
            let mut solver = solver.budget(NORMAL_BUDGET);
            return self
                .heading
                .table("grundy", rows, |position| solver.try_grundy(position));
        }
        // Misere play has no sum rule, so a position is all its parts. Those with no move left are
        // dropped, or they would pile up and make equal positions differ.
        let mut is_alive = FxHashMap::default();
        let mut moves = |part: &P, visit: &mut dyn FnMut(Vec<P>) -> Flow| {
            let mut flow = Flow::Continue(());
            self.list(part, &mut |left| {
                let alive = left.filter(|part| {
                    let has_move = || self.list(part, &mut |_| ()) > 0;
                    *is_alive.entry(part.clone()).or_insert_with(has_move)
                });
                if flow.is_continue() {
                    flow = visit(alive.collect());
                }
            });
            flow
        };
        let mut search = SumSearch::new(Play::Misere, MISERE_BUDGET);
        self.heading.table("outcome", rows, |position| {
            let found = search.outcome(vec![position], |_| None, &mut moves);
            Ok(found.map_err(Stop::into_error)?.pick('W', 'L'))
        })
    }

    /// Passes what each move leaves to `sink`, and returns the number of moves.
    fn list<P: Debug>(&self, position: &P, sink: &mut dyn FnMut(&mut dyn Iterator<Item = P>)) -> u64
    where
        F: Fn(&P, &mut Moves<P>),
    {
        let mut count = 0;
        let sink = &mut |parts: &mut dyn Iterator<Item = P>| {
            count += 1;
            assert!(count <= MAX_BRANCHING, "the rules list over {MAX_BRANCHING} moves from {position:?}: does a loop never end?");
            sink(parts);
        };
        (self.rules)(position, &mut Moves { sink });
        count
    }
}
