//! Questions about positions beyond a `rules.rs`'s own tables, to test a conjecture on.
//!
//! The rules need not work there, so a fault is no error: there is just no answer. Surveys are
//! counted from 0, in the order of their tables.

use std::fs;
use std::time::Duration;

use judge::Seconds;
use probe::wire::{self, Question};

use crate::program::RulesProgram;

/// The rules look at the clock only between positions, so the last may take this much longer.
const GRACE: Duration = Duration::from_secs(2);

impl RulesProgram {
    /// The text of the table of as many of `positions` as `time` allows. It goes on a few times as
    /// long if that is needed to reach `rows` rows.
    pub fn further_table(
        &self,
        survey: usize,
        positions: &[Vec<u64>],
        rows: usize,
        time: Duration,
    ) -> Option<String> {
        let millis = time.as_millis().try_into().ok()?;
        let question = Question::Further {
            survey,
            millis,
            rows,
        };
        self.answer(question, positions, time * wire::OVERTIME, wire::TABLE)
    }

    /// For as many of `positions` as `time` allows, the parts that each move leaves. Only plain rules
    /// answer, and only if a position is just its numbers.
    pub fn moves(
        &self,
        survey: usize,
        positions: &[Vec<u64>],
        time: Duration,
    ) -> Option<Vec<Vec<Vec<Vec<u64>>>>> {
        let question = Question::Moves(survey, time.as_millis().try_into().ok()?);
        let text = self.answer(question, positions, time, wire::MOVES)?;
        text.lines().map(wire::read_moves).collect()
    }

    fn answer(
        &self,
        question: Question,
        positions: &[Vec<u64>],
        time: Duration,
        file: &str,
    ) -> Option<String> {
        let lines = String::from_iter(
            positions
                .iter()
                .map(|position| wire::spaced(position) + "\n"),
        );
        let folder = self.ask(question, &lines, Seconds(time + GRACE)).ok()?;
        fs::read_to_string(folder.path().join(file)).ok()
    }
}
