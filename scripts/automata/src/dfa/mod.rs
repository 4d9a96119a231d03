//! Automata that read several numbers in step, highest digit first.

mod operations;
mod relations;
mod search;

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::budget::{Budget, GaveUp, MOST_STATES, MOST_TRANSITIONS};
use crate::numeration::Numeration;
use crate::var::Var;

pub(crate) use operations::Connective;
pub use search::Relation;

/// The smallest automaton of a set of tuples. It starts in state 0, takes any number of leading zeros,
/// and accepts only words in which every number is written greedily.
#[derive(Clone, Debug)]
pub(crate) struct Dfa {
    /// The variable that each digit of a letter belongs to.
    pub tracks: Vec<Var>,
    letters: usize,
    /// A row of `letters` states for each state.
    next: Vec<u32>,
    accepts: Vec<bool>,
}

/// Makes automata in one numeration.
#[derive(Clone, Copy)]
pub(crate) struct Builder<'a> {
    pub numeration: Numeration,
    pub budget: &'a Budget,
}

impl Dfa {
    pub(crate) fn states(&self) -> usize {
        self.accepts.len()
    }

    fn step(&self, state: u32, letter: usize) -> u32 {
        self.next[state as usize * self.letters + letter]
    }

    fn row(&self, state: u32) -> &[u32] {
        &self.next[state as usize * self.letters..][..self.letters]
    }

    /// The state that accepts every word, or none, as `accepts` says.
    fn sink(&self, accepts: bool) -> Option<u32> {
        (0..self.states() as u32).find(|&state| {
            self.accepts[state as usize] == accepts && self.row(state).iter().all(|&to| to == state)
        })
    }
}

impl Builder<'_> {
    fn letters(self, tracks: usize) -> Result<usize, GaveUp> {
        /// With more, there is room for hardly any states.
        const MOST_LETTERS: usize = 1 << 16;
        let letters = self.numeration.radix().checked_pow(tracks as u32);
        (letters.filter(|&letters| letters <= MOST_LETTERS)).ok_or(GaveUp::TooLarge)
    }

    /// The automaton of all that `step` reaches from `start`.
    fn explore<S: Clone + Eq + Hash>(
        self,
        tracks: Vec<Var>,
        start: S,
        mut step: impl FnMut(&S, usize) -> Result<S, GaveUp>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Dfa, GaveUp> {
        let letters = self.letters(tracks.len())?;
        let mut numbers = FxHashMap::from_iter([(start.clone(), 0)]);
        let (mut states, mut next) = (vec![start], Vec::new());
        while let Some(state) = states.get(next.len() / letters).cloned() {
            if states.len() > MOST_STATES.min(MOST_TRANSITIONS / letters) {
                return Err(GaveUp::TooLarge);
            }
            self.budget.spend(4 * letters + 20)?;
            for letter in 0..letters {
                let to = numbers.entry(step(&state, letter)?);
                next.push(*to.or_insert_with_key(|new| {
                    states.push(new.clone());
                    states.len() as u32 - 1
                }));
            }
        }
        self.minimised(Dfa {
            tracks,
            letters,
            next,
            accepts: states.iter().map(accepts).collect(),
        })
    }

    /// Moore's method: states are told apart by where their letters lead, until no more can be.
    fn minimised(self, dfa: Dfa) -> Result<Dfa, GaveUp> {
        let differs = |&accepts: &bool| u32::from(accepts != dfa.accepts[0]);
        let mut classes = Vec::from_iter(dfa.accepts.iter().map(differs));
        let mut rows = Vec::with_capacity(dfa.next.len());
        loop {
            self.budget.spend(dfa.next.len() / 2 + 12 * dfa.states())?;
            rows.clear();
            rows.extend(dfa.next.iter().map(|&to| classes[to as usize]));
            let mut numbers = FxHashMap::default();
            let mut models = Vec::new();
            let refine = |(state, row)| {
                *numbers.entry((classes[state], row)).or_insert_with(|| {
                    models.push((state, row));
                    models.len() as u32 - 1
                })
            };
            let finer = Vec::from_iter(rows.chunks(dfa.letters).enumerate().map(refine));
            if finer == classes {
                return Ok(Dfa {
                    next: models.iter().flat_map(|&(_, row)| row).copied().collect(),
                    accepts: models.iter().map(|&(old, _)| dfa.accepts[old]).collect(),
                    ..dfa
                });
            }
            classes = finer;
        }
    }
}
