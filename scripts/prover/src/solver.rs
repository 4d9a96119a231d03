//! Brute force on the translated moves.

use std::ops::ControlFlow;

use automata::{Assignment, Budget, GaveUp, Solutions, Term};
use rustc_hash::FxHashMap;

use crate::translate::Game;
use crate::verdict::{Value, Verdict};

/// The steps for a check against the table.
pub(crate) const CHECK_STEPS: u64 = 40_000_000;
/// Play that goes on for longer than this is taken not to end.
const DEEPEST: usize = 100_000;
/// The moves that are kept as examples.
const MOST_EXAMPLES: usize = 3000;

pub(crate) struct Solver<'a> {
    game: &'a Game,
    /// Whether it finds who wins, and not Grundy values.
    is_outcomes: bool,
    plans: Vec<Solutions>,
    at: Assignment<'a>,
    budget: &'a Budget,
    values: FxHashMap<Vec<u64>, u64>,
    /// Some moves that it has seen: from where, and to which part.
    pub examples: Vec<(Vec<u64>, Vec<u64>)>,
}

impl<'a> Solver<'a> {
    /// Outcomes are for games that do not split.
    pub(crate) fn new(game: &'a Game, is_outcomes: bool, budget: &'a Budget) -> Self {
        Self {
            game,
            is_outcomes,
            plans: game
                .moves
                .iter()
                .map(|one| Solutions::of(one.guard, &one.vars))
                .collect(),
            at: Assignment::new(budget),
            budget,
            values: FxHashMap::default(),
            examples: Vec::new(),
        }
    }

    /// Compares the moves with the compiled rules, on as many `rows` as the budget allows.
    pub(crate) fn check(&mut self, rows: &[(Vec<u64>, Value)]) -> Result<(), Verdict> {
        /// Fewer than this would be no check.
        const FEWEST_ROWS: usize = 30;
        for (checked, (row, printed)) in rows.iter().enumerate() {
            self.at.set_all(&self.game.row, row);
            let start = numbers(&mut self.at, &self.game.start);
            match start.and_then(|start| self.value(&start)) {
                Ok(value) if Value::new(value, self.is_outcomes).agrees_with(*printed) => {}
                Err(GaveUp::TooLong) if checked >= FEWEST_ROWS => break,
                Err(GaveUp::TooLong) => {
                    return Err(Verdict::Undecided(
                        "play may not end, or is too long to check".into(),
                    ));
                }
                _ => {
                    let row = crate::domain::tuple(row);
                    return Err(Verdict::Undecided(format!(
                        "the rules as the prover reads them do not give the table at {row}"
                    )));
                }
            }
        }
        Ok(())
    }

    /// The positions that it has solved.
    pub(crate) fn positions(&self) -> Vec<&[u64]> {
        self.values.keys().map(Vec::as_slice).collect()
    }

    pub(crate) fn value(&mut self, position: &[u64]) -> Result<u64, GaveUp> {
        self.search(position, 0)
    }

    fn search(&mut self, position: &[u64], depth: usize) -> Result<u64, GaveUp> {
        self.budget.spend(12)?;
        if let Some(&known) = self.values.get(position) {
            return Ok(known);
        }
        if depth == DEEPEST {
            return Err(GaveUp::TooLong);
        }
        self.budget.spend(100)?;
        let (game, mut reached) = (self.game, Vec::new());
        for (index, one) in game.moves.iter().enumerate() {
            let (mut left, mut count) = (Vec::new(), 0);
            self.at.set_all(&game.position, position);
            self.plans[index].each(&mut self.at, &mut |at| {
                count += 1;
                one.parts
                    .iter()
                    .flatten()
                    .try_for_each(|&term| number(at, term).map(|x| left.push(x)))?;
                Ok(ControlFlow::Continue(()))
            })?;
            let mut parts = left.chunks(position.len());
            if self.examples.len() < MOST_EXAMPLES {
                let ends = parts
                    .clone()
                    .next()
                    .into_iter()
                    .chain(parts.clone().next_back());
                self.examples
                    .extend(ends.map(|part| (position.to_vec(), part.to_vec())));
            }
            for _ in 0..count {
                let mut sum = u64::from(game.is_misere && one.parts.is_empty());
                for part in parts.by_ref().take(one.parts.len()) {
                    sum ^= self.search(part, depth + 1)?;
                }
                reached.push(sum);
            }
        }
        let value = match self.is_outcomes {
            true => u64::from(reached.contains(&0) || game.is_misere && reached.is_empty()),
            false => mex(&reached),
        };
        self.values.insert(position.to_vec(), value);
        Ok(value)
    }
}

fn mex(values: &[u64]) -> u64 {
    let mut is_there = vec![false; values.len() + 1];
    values
        .iter()
        .for_each(|&value| is_there[values.len().min(value as usize)] = true);
    is_there
        .iter()
        .position(|is_there| !is_there)
        .unwrap_or(values.len()) as u64
}

pub(crate) fn number(at: &mut Assignment, term: Term) -> Result<u64, GaveUp> {
    at.value(term)?.try_into().map_err(|_| GaveUp::TooLarge)
}

fn numbers(at: &mut Assignment, terms: &[Term]) -> Result<Vec<u64>, GaveUp> {
    terms.iter().map(|&term| number(at, term)).collect()
}
