//! The games of [`snippets::tables`], grown a little at a time so as to report progress.

use snippets::solve::period::{self, Period};
use snippets::tables::{DEFAULT_BUDGET, HeapGame, Rules};

use super::error::ValuesError;
use super::reach::{Progress, Reach};
use crate::games::TableRules;

/// The steps between two reports.
const STRIDE: u64 = 10_000_000;

type Report<'a> = &'a mut dyn FnMut(Progress);

/// A table, its period, and the last heap to show: the end of the first period, if that is proved.
type Searched = (Box<dyn Tabulated>, Option<Period>, u64);

/// A [`HeapGame`] with any rules.
pub(super) trait Tabulated {
    /// The value of a heap that the table has been grown to.
    fn value(&mut self, heap: u64) -> u64;

    fn into_proved_period(self: Box<Self>, budget: u64) -> Option<Period>;

    fn grow_to(&mut self, reach: Reach, report: Report) -> Result<(), ValuesError>;

    fn into_period(self: Box<Self>, reach: Reach, report: Report) -> Searched;
}

/// The game, with no budget of its own: [`grow`] keeps to the user's.
pub(super) fn erased(rules: TableRules) -> Box<dyn Tabulated> {
    match rules {
        TableRules::Subtraction(game) => Box::new(game.budget(u64::MAX)),
        TableRules::Octal(game) => Box::new(game.budget(u64::MAX)),
        TableRules::Grundy(game) => Box::new(game.budget(u64::MAX)),
    }
}

impl<R: Rules + 'static> Tabulated for HeapGame<R> {
    fn value(&mut self, heap: u64) -> u64 {
        self.grundy([heap]).0
    }

    fn into_proved_period(self: Box<Self>, budget: u64) -> Option<Period> {
        self.budget(budget).period()
    }

    fn grow_to(&mut self, reach: Reach, report: Report) -> Result<(), ValuesError> {
        // Heaps get no cheaper, so once a period is unlikely, the pace tells what will not fit.
        let is_hopeless = |Progress { heap, steps }| {
            steps > DEFAULT_BUDGET && (steps / heap).saturating_mul(reach.last) > reach.budget
        };
        grow(self, reach, is_hopeless, report)
    }

    fn into_period(mut self: Box<Self>, reach: Reach, report: Report) -> Searched {
        // Whatever stopped the table, the values so far are sound.
        let last = match grow(&mut self, reach, |_| false, report) {
            Ok(()) => reach.last,
            Err(_) => self.tabulated().len() as u64 - 1,
        };
        // With no budget left, this is one last look at those values.
        *self = self.budget(0);
        let proved = self.period();
        let table = self.tabulated();
        let seen = &table[..table.len().min(last as usize + 1)];
        let period = proved.or_else(|| period::observed(seen));
        let last = proved.map_or(last, |period| period.preperiod + period.length - 1);
        (self, period, last)
    }
}

/// Extends the table until every heap in `reach` is known, by the table or by its period.
fn grow<R: Rules>(
    game: &mut HeapGame<R>,
    Reach { last, budget }: Reach,
    is_hopeless: impl Fn(Progress) -> bool,
    report: Report,
) -> Result<(), ValuesError> {
    let (mut heap, mut next_report) = (0, STRIDE);
    while heap <= last && game.known_period().is_none() {
        let steps = game.steps_spent();
        let progress = Progress { heap, steps };
        if steps > budget || is_hopeless(progress) {
            return Err(ValuesError::OverBudget {
                last,
                budget,
                reached: heap - 1,
                steps,
            });
        }
        if steps >= next_report {
            report(progress);
            next_report = steps + STRIDE;
        }
        game.try_grundy([heap])?;
        heap = (heap + 1).max(game.tabulated().len() as u64);
    }
    Ok(())
}
