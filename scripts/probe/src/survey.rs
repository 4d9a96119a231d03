//! What the forms of survey share.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::marker::PhantomData;

use snippets::Play;

use crate::arguments::Arguments;
use crate::rules::{Rules, Sink, Tabulate};
use crate::{answer, wire};

/// More moves than this from one position come from a loop with no end.
const MOST_MOVES: u64 = 5_000_000;

/// What rules of the form `K` write into.
pub struct Moves<'a, K, P> {
    sink: Sink<'a, P>,
    from: &'a dyn Debug,
    count: u64,
    form: PhantomData<K>,
}

impl<K, P> Moves<'_, K, P> {
    #[track_caller]
    pub(crate) fn add(&mut self, parts: impl IntoIterator<Item = P>, points: i64) {
        self.count += 1;
        assert!(
            self.count <= MOST_MOVES,
            "the rules list over {MOST_MOVES} moves from {:?}: does a loop never end?",
            self.from
        );
        (self.sink)(&mut parts.into_iter(), points);
    }
}

/// A game of the form `K`, whose rules are `F`.
pub struct Survey<K, F> {
    play: Play,
    rules: F,
    parameters: Vec<(String, String)>,
    form: PhantomData<K>,
}

impl<K: Tabulate, F> Survey<K, F> {
    pub(crate) fn under(play: Play, rules: F) -> Self {
        Self {
            play,
            rules,
            parameters: Vec::new(),
            form: PhantomData,
        }
    }

    /// Labels the table.
    #[must_use]
    pub fn parameter(mut self, name: &str, value: impl Display) -> Self {
        self.parameters.push((name.to_owned(), value.to_string()));
        self
    }

    /// The table of `positions`.
    #[track_caller]
    pub fn table<P>(&self, positions: impl IntoIterator<Item = P>) -> String
    where
        P: Arguments + Clone + Debug + Hash + Ord,
        F: Fn(&P, &mut Moves<K, P>),
    {
        self.respond(positions, |position| position, Some(P::numbers))
    }

    /// The table of the positions that `start` makes of `rows`.
    #[track_caller]
    pub fn table_from<A, P>(
        &self,
        rows: impl IntoIterator<Item = A>,
        start: impl Fn(A) -> P,
    ) -> String
    where
        A: Arguments,
        P: Clone + Debug + Hash + Ord,
        F: Fn(&P, &mut Moves<K, P>),
    {
        self.respond(rows, start, None)
    }

    #[track_caller]
    fn respond<A, P>(
        &self,
        rows: impl IntoIterator<Item = A>,
        start: impl Fn(A) -> P,
        numbers: Option<fn(&P) -> Vec<u64>>,
    ) -> String
    where
        A: Arguments,
        P: Clone + Debug + Hash + Ord,
        F: Fn(&P, &mut Moves<K, P>),
    {
        let list = |from: &P, sink: Sink<P>| {
            let (count, form) = (0, PhantomData);
            let moves = &mut Moves {
                sink,
                from,
                count,
                form,
            };
            (self.rules)(from, moves);
        };
        let label = |position: &P| match numbers {
            // Brackets show where a list ends.
            Some(numbers) if !A::IS_LIST => wire::spaced(&numbers(position)),
            _ => wire::label(position),
        };
        let rules = Rules {
            list: &list,
            label: &label,
            is_numbers: numbers.is_some(),
            play: self.play,
            parameters: &self.parameters,
        };
        answer::respond::<K, A, P>(&rules, &mut rows.into_iter(), &start)
    }
}
