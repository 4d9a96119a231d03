//! A [survey](super::survey) of a game that is played for points. Its table holds the lead: the
//! mover's points less the opponent's, from there to the end.
//!
//! ```
//! use snippets::solve::scored_survey::{Moves, Survey};
//! // Take one stone or two. Each is a point.
//! let rules = |&n: &u64, moves: &mut Moves<u64>| {
//!     (1..=n.min(2)).for_each(|take| moves.to(n - take, take as i64));
//! };
//! assert_eq!(Survey::new(rules).table(2..=4), "# survey\nn lead\n2 2\n3 1\n4 0\n\n");
//! ```

use std::fmt::{Debug, Display};
use std::hash::Hash;

use super::survey::Arguments;
use super::survey_text::Heading;
use super::MinimaxSolver;

/// The moves that one table may look at: a few seconds' worth.
const BUDGET: u64 = 100_000_000;

/// What the rules of a [`Survey`] write into.
pub struct Moves<'a, P> {
    sink: &'a mut dyn FnMut(P, i64),
}

impl<P> Moves<'_, P> {
    /// A move that scores `points` for the mover, and leaves `next` to the opponent.
    pub fn to(&mut self, next: P, points: i64) {
        (self.sink)(next, points);
    }
}

/// A game with scores to tabulate. It ends when the player to move has no move.
pub struct Survey<F> {
    rules: F,
    heading: Heading,
}

impl<F> Survey<F> {
    /// A survey of `rules`, which list a position's moves.
    pub fn new<P>(rules: F) -> Self
    where
        F: Fn(&P, &mut Moves<P>),
    {
        let heading = Heading::new();
        Self { rules, heading }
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
    /// If play can go on for ever, or a lead does not fit `i64`.
    #[track_caller]
    pub fn table<P>(&self, positions: impl IntoIterator<Item = P>) -> String
    where
        P: Arguments + Clone + Debug + Hash + Ord,
        F: Fn(&P, &mut Moves<P>),
    {
        self.table_from(positions, |position| position)
    }

    /// As [`table`](Self::table), with each row for the position that `start` makes of it.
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
        let solver = MinimaxSolver::new(|position: &P, moves| {
            let sink = &mut |next, points| moves.to(next, points);
            (self.rules)(position, &mut Moves { sink });
        });
        let mut solver = solver.budget(BUDGET);
        self.heading
            .table("lead", rows, |position| solver.try_lead(position))
    }
}
