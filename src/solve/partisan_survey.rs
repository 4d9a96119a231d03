//! A [survey](super::survey) of a game in which the players' moves differ. Its table holds
//! canonical [values](crate::partisan::Value).
//!
//! ```
//! use snippets::solve::partisan_survey::{Moves, Survey};
//! use snippets::Side;
//! // Left takes one stone, and Right takes two.
//! let rules = |&n: &u64, moves: &mut Moves<u64>| {
//!     n.checked_sub(1).into_iter().for_each(|next| moves.to(Side::Left, next));
//!     n.checked_sub(2).into_iter().for_each(|next| moves.to(Side::Right, next));
//! };
//! assert_eq!(Survey::new(rules).table(1..=2), "# survey\nn value\n1 1\n2 {1|0}\n\n");
//! ```

use std::fmt::{Debug, Display};
use std::hash::Hash;

use super::survey::Arguments;
use super::survey_text::Heading;
use super::{CanonicalSolver, SolveError};
use crate::Side;

/// The moves that one table may look at, and the longest value that it prints.
const BUDGET: u64 = 10_000_000;
const MOST_BYTES: usize = 10_000;

type Sink<'a, P> = &'a mut dyn FnMut(Side, &mut dyn Iterator<Item = P>);

/// What the rules of a [`Survey`] write into.
pub struct Moves<'a, P>(Sink<'a, P>);

impl<P> Moves<'_, P> {
    /// A move of `side` to `next`.
    pub fn to(&mut self, side: Side, next: P) {
        self.split(side, [next]);
    }

    /// A move of `side` that leaves independent `parts`, played side by side.
    pub fn split(&mut self, side: Side, parts: impl IntoIterator<Item = P>) {
        (self.0)(side, &mut parts.into_iter());
    }
}

/// A partisan game to tabulate, in normal play.
pub struct Survey<F>(F, Heading);

impl<F> Survey<F> {
    /// A survey of `rules`, which list both players' moves from a position.
    pub fn new<P>(rules: F) -> Self
    where
        F: Fn(&P, &mut Moves<P>),
    {
        Self(rules, Heading::new())
    }

    /// Labels the table, where several are made for the values of a parameter.
    #[must_use]
    pub fn parameter(mut self, name: &str, value: impl Display) -> Self {
        self.1.add_parameter(name, value);
        self
    }

    /// The table of `positions`. If the search grows too large, the table ends early and says so.
    ///
    /// # Panics
    ///
    /// If play can go on for ever, or a value is past its [limits](crate::partisan#limits).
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
        let Self(rules, heading) = self;
        let solver = CanonicalSolver::new(|position: &P, moves| {
            rules(
                position,
                &mut Moves(&mut |side, parts| moves.split(side, parts)),
            );
        });
        let mut solver = solver.budget(BUDGET);
        let text = |position| -> Result<_, SolveError> {
            let text = solver.try_value(position)?.to_text_within(MOST_BYTES);
            Ok(text.unwrap_or_else(|| "(too long)".to_owned()))
        };
        let rows = rows.into_iter().map(|row| (row.numbers(), start(row)));
        heading.table("value", rows, text)
    }
}
