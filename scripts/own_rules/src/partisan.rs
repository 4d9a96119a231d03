//! A [`Survey`] of a partisan game: its values, and its table of them.

use std::fs;

use named::appraisal::ValueError;
use named::games::{Notation, Partisan, Read, Solved, Word};
use probe::wire;
use snippets::Side;
use snippets::game::Flow;
use snippets::partisan::{Budget, Value};
use snippets::solve::SolveError;

use crate::analysis::Analysis;
use crate::error::RulesError;
use crate::graph::Graph;
use crate::position::Position;
use crate::survey::{Rows, Survey};

/// The values of the rows of a partisan game.
#[derive(Debug)]
pub struct ValueRows {
    /// The numbers of each row, and its value.
    pub rows: Vec<(Vec<u64>, Value)>,
    /// The row before which it ends and why, if it ends early.
    pub stopped: Option<String>,
}

impl Survey {
    /// The table of a partisan game.
    pub fn values(&self, rows: Rows) -> Result<ValueRows, RulesError> {
        let answer = self.ask_for_table(rows, self.description.play)?;
        let (graph, starts) = Graph::read(answer.path())?;
        let solved = self.analysed(graph, starts)?;
        let mut rows = Vec::new();
        let lines = fs::read_to_string(answer.path().join(wire::TABLE))?;
        for (line, &node) in lines.lines().zip(&solved.nodes) {
            match solved.at(vec![node]).canonical(&mut Budget::unlimited()) {
                Ok(value) => rows.push((wire::numbers(line).unwrap_or_default(), value)),
                Err(error) => {
                    let stopped = Some(format!("{line}: {}", ValueError::from(error)));
                    return Ok(ValueRows { rows, stopped });
                }
            }
        }
        let stopped = None;
        Ok(ValueRows { rows, stopped })
    }
}

impl Position {
    fn canonical(&self, budget: &mut Budget) -> Result<Value, SolveError> {
        let Analysis::Partisan { values, failure } = &self.solved.analysis else {
            unreachable!("only a partisan game is asked for canonical values");
        };
        let value = |&node: &u32| values[node as usize];
        match self.nodes.iter().map(value).collect::<Option<Vec<_>>>() {
            Some(values) => budget.total_of(&values),
            None => Err(failure
                .clone()
                .expect("only a failure leaves a value unknown")),
        }
    }

    fn options(&self, mover: Side) -> impl Iterator<Item = Self> {
        let own = self.moves().filter(move |(_, one)| one.side() == mover);
        own.map(|one| self.after(one))
    }
}

impl Partisan for Survey {
    type Position = Position;

    fn moves(&self, mover: Side, from: &Position, visit: impl FnMut(Position) -> Flow) -> Flow {
        from.options(mover).try_for_each(visit)
    }

    fn value(&self, position: &Position, budget: &mut Budget) -> Solved<Value> {
        Ok(position.canonical(budget).map_err(ValueError::from)?)
    }

    fn read(&self, words: &[&str]) -> Read<Position> {
        Notation::read(self, words)
    }

    fn prepare(&self, typed: Position) -> Solved<Position> {
        Notation::prepare(self, typed)
    }

    fn write(&self, position: &Position) -> Vec<Word> {
        Notation::write(self, position)
    }

    fn draw(&self, position: &Position) -> Vec<String> {
        Notation::draw(self, position)
    }

    fn read_move(&self, mover: Side, from: &Position, text: &str) -> Read<Position> {
        self.read_move_among(from, from.options(mover), text)
    }

    fn write_move(&self, _: Side, from: &Position, to: &Position) -> String {
        Notation::write_move(self, from, to)
    }

    fn move_help(&self, position: &Position) -> &'static str {
        Notation::move_help(self, position)
    }

    fn size(&self, position: &Position) -> u128 {
        Notation::size(self, position)
    }

    fn move_cost(&self, position: &Position) -> u64 {
        Notation::move_cost(self, position)
    }
}
