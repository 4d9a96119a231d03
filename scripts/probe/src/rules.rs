//! Rules of any form, as the answers need them.

use std::fmt::Debug;
use std::hash::Hash;

use snippets::Play;

use crate::arguments::Row;
use crate::wire::Form;

/// Takes a move: the parts that it leaves, and its points.
pub(crate) type Sink<'a, P> = &'a mut dyn FnMut(&mut dyn Iterator<Item = P>, i64);

/// What a survey asks of a position.
pub trait Position: Clone + Debug + Hash + Ord {}

impl<P: Clone + Debug + Hash + Ord> Position for P {}

/// One survey's game.
pub struct Rules<'a, P> {
    pub(crate) list: &'a dyn Fn(&P, Sink<P>),
    /// A position as one line of [`wire::LABELS`](crate::wire::LABELS).
    pub(crate) label: &'a dyn Fn(&P) -> String,
    /// Whether a position is just its numbers.
    pub(crate) is_numbers: bool,
    pub(crate) play: Play,
    pub(crate) parameters: &'a [(String, String)],
}

/// A form of survey.
pub trait Tabulate {
    /// Which one.
    const FORM: Form;

    /// The table that `snippets` makes.
    #[track_caller]
    fn table<P: Position>(rules: &Rules<P>, rows: &mut dyn Iterator<Item = Row<P>>) -> String;
}
