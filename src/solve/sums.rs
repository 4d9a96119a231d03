//! Who wins parts that are played side by side, by searching them as one position. Misere play has
//! no other way.
//!
//! It stands apart from [`Solver`](super::Solver) because every bundle that asks a game on heaps for
//! a winning move carries it.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use super::SolveError;
use crate::flow::{stop_if, Flow};
use crate::{Outcome, Play};

/// One search, with one budget for all that it is asked. It is of no use after an error.
pub struct SumSearch<P> {
    /// By the sorted parts. `None` on the line of play, so to meet that again is a cycle.
    solved: HashMap<Vec<P>, Option<Outcome>>,
    play: Play,
    budget: u64,
    spent: u64,
}

pub enum Stop<P> {
    Budget(u64),
    Cycle(Vec<P>),
}

impl<P: Clone + Ord + Hash> SumSearch<P> {
    pub fn new(play: Play, budget: u64) -> Self {
        Self {
            solved: HashMap::new(),
            play,
            budget,
            spent: 0,
        }
    }

    /// Who wins `sum`, where `known` has some answers and `moves` visits what a part can become.
    pub fn outcome(
        &mut self,
        mut sum: Vec<P>,
        known: impl Fn(&[P]) -> Option<Outcome>,
        mut moves: impl FnMut(&P, &mut dyn FnMut(Vec<P>) -> Flow) -> Flow,
    ) -> Result<Outcome, Stop<P>> {
        // Each position on the line of play, with the moves that it has yet to try.
        let mut line = Vec::new();
        sum.sort_unstable();
        loop {
            let found = match self.solved.get(&sum) {
                Some(None) => return Err(Stop::Cycle(sum)),
                Some(&solved) => solved,
                None => known(&sum),
            };
            // Who wins after the latest move that the end of the line has tried.
            let mut after = found.unwrap_or(Outcome::Win);
            if found.is_none() {
                let mut options = Vec::new();
                for (index, part) in sum.iter().enumerate() {
                    let mut visit = |mut next: Vec<P>| {
                        next.extend(sum[..index].iter().chain(&sum[index + 1..]).cloned());
                        next.sort_unstable();
                        options.push(next);
                        self.spent += 1;
                        stop_if(self.spent > self.budget)
                    };
                    if sum.get(index + 1) != Some(part) && moves(part, &mut visit).is_break() {
                        return Err(Stop::Budget(self.budget));
                    }
                }
                let is_lost = |next| self.solved.get(next) == Some(&Some(Outcome::Loss));
                if options.iter().any(is_lost) || options.is_empty() && self.play == Play::Misere {
                    after = Outcome::Loss;
                }
                self.solved.insert(sum.clone(), None);
                line.push((sum, options.into_iter()));
            }
            sum = loop {
                let Some((from, mut options)) = line.pop() else {
                    return Ok(after);
                };
                if let Some(next) = options.next().filter(|_| after.is_win()) {
                    line.push((from, options));
                    break next;
                }
                after = !after;
                self.solved.insert(from, Some(after));
            };
        }
    }
}

impl<P: Debug> Stop<P> {
    pub fn into_error(self) -> SolveError {
        match self {
            Self::Budget(budget) => SolveError::BudgetExhausted { budget },
            Self::Cycle(sum) => SolveError::Cycle {
                position: format!("{sum:?}"),
            },
        }
    }
}
