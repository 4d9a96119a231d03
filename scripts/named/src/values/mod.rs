//! The Grundy values of a one-heap game, by heap size, and their period.
//!
//! ```
//! use named::values::{Reach, Values};
//!
//! let reach = Reach { last: 5, budget: 1_000_000 };
//! let mut values = Values::of(&"kayles".parse()?, reach, &mut |_| ())?;
//! assert_eq!(Vec::from_iter(values.iter()), [0, 1, 2, 3, 1, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod crew;
mod error;
mod listed;
mod misere;
mod reach;
mod tabulated;

use snippets::solve::period::{self, Period};
use snippets::tables::LARGEST_TABLE;

use crate::games::Game;

pub(crate) use crew::on_every_core;
pub use error::ValuesError;
pub use misere::{QuotientSearch, misere_outcomes};
pub use reach::{Progress, Reach};

/// How far a search for a period goes in a game with a table, unless the user says.
const LAST_SEARCHED: u64 = 10_000_000;
/// The same in any other game.
const LAST_SEARCHED_IN_A_LIST: u64 = 5000;

/// The values of the heaps from 0 up to some last one.
pub struct Values {
    last: u64,
    source: Source,
}

enum Source {
    List(Vec<u64>),
    Table(Box<dyn tabulated::Tabulated>),
}

/// The figures of some [`Values`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The largest value.
    pub largest: u64,
    /// The number of heaps worth 0, heap 0 among them.
    pub zeros: u64,
}

/// What a search for a period came to.
pub struct PeriodSearch {
    /// The shortest period that is proved, or else that the values seem to have.
    pub period: Option<Period>,
    /// The values that were looked at, and at least one whole period of them.
    pub values: Values,
}

impl Reach {
    /// The largest heap that a search for the period of `game` looks at by default.
    pub fn usual_last(game: &Game) -> u64 {
        match game.table_rules() {
            Some(_) => LAST_SEARCHED,
            None => LAST_SEARCHED_IN_A_LIST,
        }
    }
}

impl Values {
    /// The values of `game` for all of `reach`, or an error.
    pub fn of(
        game: &Game,
        reach: Reach,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Self, ValuesError> {
        let Some(rules) = game.table_rules() else {
            // A position that is out of range is refused before any work.
            listed::check(game, reach.last)?;
            return listed::values(game, reach.last, report).map(Self::listed);
        };
        ValuesError::check_limit(reach.last, LARGEST_TABLE as u64)?;
        let mut table = tabulated::erased(rules);
        table.grow_to(reach, report)?;
        Ok(Self::tabulated(table, reach.last))
    }

    /// The largest heap.
    pub fn last(&self) -> u64 {
        self.last
    }

    /// The values, from heap 0 on.
    pub fn iter(&mut self) -> impl Iterator<Item = u64> {
        self.iter_from(0)
    }

    /// The values, from heap `first` on.
    pub fn iter_from(&mut self, first: u64) -> impl Iterator<Item = u64> {
        (first..=self.last).map(|heap| match &mut self.source {
            Source::List(values) => values[heap as usize],
            Source::Table(game) => game.value(heap),
        })
    }

    /// The largest value and the number of zeros.
    pub fn summary(&mut self) -> Summary {
        self.iter().fold(Summary::default(), |sum, value| Summary {
            largest: sum.largest.max(value),
            zeros: sum.zeros + u64::from(value == 0),
        })
    }

    /// The period that the game's table proves, which may grow until it has cost `budget` in all.
    pub fn into_proved_period(self, budget: u64) -> Option<Period> {
        match self.source {
            Source::List(_) => None,
            Source::Table(game) => game.into_proved_period(budget),
        }
    }

    fn tabulated(table: Box<dyn tabulated::Tabulated>, last: u64) -> Self {
        let source = Source::Table(table);
        Self { last, source }
    }

    /// The given `values`, from heap 0 on. There must be at least one.
    pub fn listed(values: Vec<u64>) -> Self {
        Self {
            last: values.len() as u64 - 1,
            source: Source::List(values),
        }
    }
}

impl PeriodSearch {
    /// Looks for a period in the given `values`, from heap 0 on. It cannot be proved.
    pub fn among(values: Vec<u64>) -> Self {
        let period = period::observed(&values);
        let values = Values::listed(values);
        Self { period, values }
    }

    /// Looks for the period of `game`, until it is proved or `reach` ends.
    pub fn of(
        game: &Game,
        reach: Reach,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Self, ValuesError> {
        let Some(rules) = game.table_rules() else {
            return listed::values(game, reach.last, report).map(Self::among);
        };
        ValuesError::check_limit(reach.last, LARGEST_TABLE as u64)?;
        let (table, period, last) = tabulated::erased(rules).into_period(reach, report);
        let values = Values::tabulated(table, last);
        Ok(Self { period, values })
    }
}
