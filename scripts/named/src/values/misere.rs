//! Misere play of a one-heap game: who wins each heap, and the quotient that answers its sums.

use snippets::solve::period::{self, Period};
use snippets::tables::{
    DEFAULT_BUDGET, HeapGame, LARGEST_TABLE, MisereQuotient, QuotientError, QuotientLimit, Rules,
};
use snippets::{Outcome, Play};

use super::error::ValuesError;
use super::reach::{Progress, Reach};
use super::{PeriodSearch, Values, listed};
use crate::games::{Game, GameError, TableRules};

/// The budget of each search for a heap that the quotient does not reach.
const SEARCH_BUDGET: u64 = DEFAULT_BUDGET / 3;

type Report<'a> = &'a mut dyn FnMut(Progress);

/// What a search for the period of a misere quotient came to.
#[derive(Clone, Copy, Debug)]
pub struct QuotientSearch {
    /// The shortest period of the heaps' elements that is proved, or else that they seem to have.
    pub period: Option<Period>,
    /// The last heap that was looked at. Without a proved period, the figures hold up to it.
    pub last: u64,
    /// The number of elements.
    pub order: u128,
    /// How many of them lose.
    pub losing: usize,
    /// What the next heap would pass, if that ended the search.
    pub limit: Option<QuotientLimit>,
}

impl QuotientSearch {
    /// Extends the quotient of `game` until its period is proved or `reach` ends.
    pub fn of(game: &Game, reach: Reach, report: Report) -> Result<Self, ValuesError> {
        let name = game.to_string();
        let rules = game.table_rules().ok_or(ValuesError::NoQuotient { name })?;
        ValuesError::check_limit(reach.last, LARGEST_TABLE as u64)?;
        Ok(match rules {
            TableRules::Subtraction(_) => Self::like_nim(PeriodSearch::of(game, reach, report)?),
            TableRules::Octal(game) => Self::computed(game, reach, report),
            TableRules::Grundy(game) => Self::computed(game, reach, report),
        })
    }

    fn computed<R: Rules>(game: HeapGame<R>, reach: Reach, report: Report) -> Self {
        let (quotient, grown) = grow(game, reach, report);
        Self {
            period: (quotient.known_period()).or_else(|| period::observed(quotient.images())),
            last: quotient.last_heap(),
            order: quotient.order() as u128,
            losing: quotient.losing_elements(),
            limit: match grown {
                Err(QuotientError::OutOfReach { limit, .. }) => Some(limit),
                _ => None,
            },
        }
    }

    /// In a subtraction game each heap plays as the Nim heap of its Grundy value (Ferguson), so the
    /// quotient is that of Nim up to the largest value.
    fn like_nim(PeriodSearch { period, mut values }: PeriodSearch) -> Self {
        let last = values.last();
        // Only a formula's period is longer than a table, and that ends on its largest value.
        let in_table = values.iter().take(LARGEST_TABLE + 1).max();
        let (order, losing) = match in_table.max(values.iter_from(last).next()) {
            None | Some(0) => (1, 0),
            Some(1) => (2, 1),
            Some(largest) => ((2 << largest.ilog2()) + 2, 2),
        };
        Self {
            period,
            last,
            order,
            losing,
            limit: None,
        }
    }
}

/// Who wins each single heap of `game` in misere play, for all of `reach`, or an error.
pub fn misere_outcomes(
    game: &Game,
    reach: Reach,
    report: Report,
) -> Result<Vec<Outcome>, ValuesError> {
    let Some(rules) = game.table_rules() else {
        return listed::misere_outcomes(game, reach.last, report);
    };
    ValuesError::check_limit(reach.last, LARGEST_TABLE as u64)?;
    match rules {
        TableRules::Subtraction(_) => {
            let mut values = Values::of(game, reach, report)?;
            Ok(Vec::from_iter(
                values.iter().map(|value| Outcome::win_if(value != 1)),
            ))
        }
        TableRules::Octal(game) => by_quotient(game, reach, report),
        TableRules::Grundy(game) => by_quotient(game, reach, report),
    }
}

fn by_quotient<R: Rules + Clone>(
    game: HeapGame<R>,
    reach: Reach,
    report: Report,
) -> Result<Vec<Outcome>, ValuesError> {
    let (mut quotient, _) = grow(game.clone(), reach, report);
    let mut search = game.budget(SEARCH_BUDGET);
    let outcome = |heap| {
        // A search reaches a single heap some way past the quotient.
        let found = quotient.try_outcome([heap]);
        found.or_else(|error| search.try_outcome(&[heap], Play::Misere).map_err(|_| error))
    };
    // The largest goes first, so that a refusal wastes no search.
    let downwards: Result<Vec<_>, _> = (0..=reach.last).rev().map(outcome).collect();
    let mut outcomes = downwards.map_err(GameError::from)?;
    outcomes.reverse();
    Ok(outcomes)
}

fn grow<R: Rules>(
    game: HeapGame<R>,
    reach: Reach,
    report: Report,
) -> (MisereQuotient<R>, Result<(), QuotientError>) {
    let (mut quotient, mut grown) = (MisereQuotient::new(game.budget(reach.budget)), Ok(()));
    while grown.is_ok() && quotient.known_period().is_none() && quotient.last_heap() < reach.last {
        let (heap, steps) = (quotient.last_heap(), quotient.steps_spent());
        report(Progress { heap, steps });
        grown = quotient.reach(heap + 1);
    }
    (quotient, grown)
}
