//! What is particular to each form of survey: how it is made, and how its rules list a move.

use snippets::{Play, Side};

use crate::arguments::Row;
use crate::printing::{cyclic_survey, scored_survey, survey};
use crate::rules::{Position, Rules, Tabulate};
use crate::survey::{Moves, Survey};
use crate::wire::{self, Form};

/// The form of `survey`.
pub struct Plain;
/// The form of `cyclic_survey`.
pub struct Cyclic;
/// The form of `scored_survey`.
pub struct Scored;
/// The form of `partisan_survey`.
pub struct Partisan;

/// The table of a survey that prints. Their methods share names, but no trait.
macro_rules! table_of {
    ($survey:expr, $rules:expr, $rows:expr) => {{
        let parameters = $rules.parameters.iter();
        let survey = parameters.fold($survey, |all, (name, value)| all.parameter(name, value));
        survey.table_from($rows, |Row(_, position)| position)
    }};
}

impl<F> Survey<Plain, F> {
    /// A survey of `rules`.
    pub fn new<P>(play: Play, rules: F) -> Self
    where
        F: Fn(&P, &mut Moves<Plain, P>),
    {
        Self::under(play, rules)
    }
}

impl<P> Moves<'_, Plain, P> {
    /// A move to `next`.
    #[track_caller]
    pub fn to(&mut self, next: P) {
        self.add([next], 0);
    }

    /// A move that leaves independent `parts`.
    #[track_caller]
    pub fn split(&mut self, parts: impl IntoIterator<Item = P>) {
        self.add(parts, 0);
    }
}

impl Tabulate for Plain {
    const FORM: Form = Form::Plain;

    fn table<P: Position>(rules: &Rules<P>, rows: &mut dyn Iterator<Item = Row<P>>) -> String {
        let survey = survey::Survey::new(rules.play, |from: &P, moves| {
            (rules.list)(from, &mut |parts, _| moves.split(parts));
        });
        table_of!(survey, rules, rows)
    }
}

impl<F> Survey<Cyclic, F> {
    /// A survey of `rules`.
    pub fn new<P>(play: Play, rules: F) -> Self
    where
        F: Fn(&P, &mut Moves<Cyclic, P>),
    {
        Self::under(play, rules)
    }
}

impl<P> Moves<'_, Cyclic, P> {
    /// A move to `next`.
    #[track_caller]
    pub fn to(&mut self, next: P) {
        self.add([next], 0);
    }
}

impl Tabulate for Cyclic {
    const FORM: Form = Form::Cyclic;

    fn table<P: Position>(rules: &Rules<P>, rows: &mut dyn Iterator<Item = Row<P>>) -> String {
        let survey = cyclic_survey::Survey::new(rules.play, |from: &P, moves| {
            (rules.list)(from, &mut |parts, _| parts.for_each(|next| moves.to(next)));
        });
        table_of!(survey, rules, rows)
    }
}

impl<F> Survey<Scored, F> {
    /// A survey of `rules`.
    pub fn new<P>(rules: F) -> Self
    where
        F: Fn(&P, &mut Moves<Scored, P>),
    {
        Self::under(Play::Normal, rules)
    }
}

impl<P> Moves<'_, Scored, P> {
    /// A move to `next` that scores `points`.
    #[track_caller]
    pub fn to(&mut self, next: P, points: i64) {
        self.add([next], points);
    }
}

impl Tabulate for Scored {
    const FORM: Form = Form::Scored;

    fn table<P: Position>(rules: &Rules<P>, rows: &mut dyn Iterator<Item = Row<P>>) -> String {
        let survey = scored_survey::Survey::new(|from: &P, moves| {
            (rules.list)(from, &mut |parts, points| {
                parts.for_each(|next| moves.to(next, points));
            });
        });
        table_of!(survey, rules, rows)
    }
}

impl<F> Survey<Partisan, F> {
    /// A survey of `rules`.
    pub fn new<P>(rules: F) -> Self
    where
        F: Fn(&P, &mut Moves<Partisan, P>),
    {
        Self::under(Play::Normal, rules)
    }
}

impl<P> Moves<'_, Partisan, P> {
    /// A move of `side` to `next`.
    #[track_caller]
    pub fn to(&mut self, side: Side, next: P) {
        self.split(side, [next]);
    }

    /// A move of `side` that leaves independent `parts`.
    #[track_caller]
    pub fn split(&mut self, side: Side, parts: impl IntoIterator<Item = P>) {
        self.add(parts, side.pick(1, -1));
    }
}

impl Tabulate for Partisan {
    const FORM: Form = Form::Partisan;

    fn table<P: Position>(_: &Rules<P>, _: &mut dyn Iterator<Item = Row<P>>) -> String {
        wire::PARTISAN_TABLE.to_owned()
    }
}
