//! A [survey](super::survey) of a game in which play can come back to a position. Endless play is a
//! draw, so its table holds `W`, `L` and `D`.
//!
//! ```
//! use snippets::solve::cyclic_survey::{Moves, Survey};
//! use snippets::Play;
//! // Take a stone, or leave a heap of 2 as it is.
//! let rules = |&n: &u64, moves: &mut Moves<u64>| {
//!     n.checked_sub(1).into_iter().for_each(|next| moves.to(next));
//!     (n == 2).then(|| moves.to(n));
//! };
//! let table = Survey::new(Play::Normal, rules).table(0..=2);
//! assert_eq!(table, "# survey\nn outcome\n0 L\n1 W\n2 D\n\n");
//! ```

use std::fmt::{Debug, Display};
use std::hash::Hash;

use super::survey::Arguments;
use super::survey_text::Heading;
use super::RetrogradeSolver;
use crate::Play;

/// The moves that one table may look at. All of them are stored.
const BUDGET: u64 = 30_000_000;

/// What the rules of a [`Survey`] write into.
pub struct Moves<'a, P> {
    sink: &'a mut dyn FnMut(P),
}

impl<P> Moves<'_, P> {
    /// A move to `next`.
    pub fn to(&mut self, next: P) {
        (self.sink)(next);
    }
}

/// A game with cycles to tabulate.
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

    /// The table of `positions`. They are solved all at once, so if they reach too many others, the
    /// table has no rows and says why.
    pub fn table<P>(&self, positions: impl IntoIterator<Item = P>) -> String
    where
        P: Arguments + Clone + Debug + Hash + Ord,
        F: Fn(&P, &mut Moves<P>),
    {
        self.table_from(positions, |position| position)
    }

    /// As [`table`](Self::table), with each row for the position that `start` makes of it.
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
        let rows = Vec::from_iter(rows.into_iter().map(|row| (row.numbers(), start(row))));
        let solver = RetrogradeSolver::new(self.play, |position: &P, moves| {
            let sink = &mut |next| moves.to(next);
            (self.rules)(position, &mut Moves { sink });
        });
        let starts = rows.iter().map(|(_, position)| position.clone());
        let solved = solver.budget(BUDGET).try_solve(starts);
        self.heading.table("outcome", rows.into_iter(), |position| {
            let game = solved.as_ref().map_err(Clone::clone)?;
            Ok(game.verdict(position).pick('W', 'L', 'D'))
        })
    }
}
