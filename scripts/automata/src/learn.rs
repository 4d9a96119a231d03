//! Learns an automaton from a table: two prefixes share a state if no digits in the table tell them apart.

use crate::budget::{Budget, GaveUp};
use crate::machine::Machine;
use crate::numeration::Numeration;

/// The most states of a learned automaton.
pub const MOST_LEARNED_STATES: usize = 400;

/// A function's values where every argument is below `side`.
#[derive(Clone, Debug)]
pub struct Grid {
    arity: usize,
    side: usize,
    /// The first argument changes fastest.
    values: Vec<u64>,
}

/// The digits of each argument so far.
type Prefix = Vec<Vec<usize>>;

impl Grid {
    /// The table of `function`.
    pub fn tabulate<E>(
        arity: usize,
        side: usize,
        mut function: impl FnMut(&[u64]) -> Result<u64, E>,
    ) -> Result<Self, E> {
        let (mut arguments, mut values) = (vec![0; arity], Vec::new());
        loop {
            values.push(function(&arguments)?);
            let Some(rising) = arguments.iter().position(|&x| x + 1 < side as u64) else {
                return Ok(Self {
                    arity,
                    side,
                    values,
                });
            };
            arguments[..rising].fill(0);
            arguments[rising] += 1;
        }
    }

    /// The largest value.
    pub fn largest(&self) -> u64 {
        self.values.iter().copied().max().unwrap_or(0)
    }

    /// A small automaton that gives every value. It is a guess beyond them.
    pub fn learn(
        &self,
        numeration: Numeration,
        budget: &Budget,
    ) -> Result<Option<Machine>, GaveUp> {
        let places = numeration
            .places()
            .take_while(|&place| place <= self.side as u128);
        let learner = Learner {
            grid: self,
            numeration,
            places: places.map(|place| place as usize).collect(),
            budget,
        };
        Ok(match learner.guess()? {
            Some(machine) if self.is_given_by(&machine, budget)? => Some(machine),
            _ => None,
        })
    }

    /// Whether `machine` gives every value.
    pub fn is_given_by(&self, machine: &Machine, budget: &Budget) -> Result<bool, GaveUp> {
        let numeration = machine.numeration();
        let places = numeration
            .places()
            .take_while(|&place| place < self.side as u128);
        let places = Vec::from_iter(places.map(|place| place as usize));
        let mut rests = vec![0; self.arity];
        for (mut index, &value) in self.values.iter().enumerate() {
            budget.spend(2 * (places.len() + 1) * self.arity)?;
            for rest in &mut rests {
                (*rest, index) = (index % self.side, index / self.side);
            }
            let state = places.iter().rev().fold(0, |state, place| {
                machine.row(state)[rests.iter_mut().rev().fold(0, |letter, rest| {
                    let digit = *rest / place;
                    *rest %= place;
                    letter * numeration.radix() + digit
                })]
            });
            if machine.values()[state] != value {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

struct Learner<'a> {
    grid: &'a Grid,
    numeration: Numeration,
    /// The last one is the first that the longest words do not reach.
    places: Vec<usize>,
    budget: &'a Budget,
}

/// The values that can follow a prefix: for each number of digits to come, a block of the grid.
struct Future {
    prefix: Prefix,
    /// How many digits may come next on each track.
    choices: Vec<usize>,
    corners: Vec<usize>,
}

impl Learner<'_> {
    fn guess(&self) -> Result<Option<Machine>, GaveUp> {
        let (numeration, arity) = (self.numeration, self.grid.arity);
        let mut states = vec![self.future(vec![Vec::new(); arity])];
        let mut rows = Vec::new();
        while rows.len() < states.len() {
            if states[rows.len()].corners.len() == 1 || states.len() > MOST_LEARNED_STATES {
                return Ok(None);
            }
            let mut row = Vec::new();
            for letter in 0..numeration.radix().pow(arity as u32) {
                row.push(match self.after(&states[rows.len()], letter) {
                    Some(future) => self.state_of(future, &mut states)?,
                    None => 0,
                });
            }
            rows.push(row);
        }
        let values = states
            .iter()
            .map(|state| self.grid.values[state.corners[0]]);
        Ok(Machine::new(numeration, arity, rows, values.collect()))
    }

    /// `None` if no numbers have such digits.
    fn after(&self, state: &Future, letter: usize) -> Option<Future> {
        let mut prefix = state.prefix.clone();
        for (track, digit) in self.numeration.digits(letter, prefix.len()).enumerate() {
            prefix[track].push((digit < state.choices[track]).then_some(digit)?);
        }
        Some(self.future(prefix))
    }

    fn future(&self, prefix: Prefix) -> Future {
        let corner = |to_come: usize| {
            prefix.iter().rev().fold(0, |index, digits| {
                let places = digits.iter().rev().zip(&self.places[to_come..]);
                index * self.grid.side + places.map(|(digit, place)| digit * place).sum::<usize>()
            })
        };
        let choices =
            |digits: &Vec<usize>| self.numeration.choices_after(*digits.last().unwrap_or(&0));
        Future {
            choices: prefix.iter().map(choices).collect(),
            corners: (0..self.places.len() - prefix[0].len())
                .map(corner)
                .collect(),
            prefix,
        }
    }

    fn state_of(&self, future: Future, states: &mut Vec<Future>) -> Result<usize, GaveUp> {
        for (number, state) in states.iter().enumerate() {
            if state.choices == future.choices && self.agree(state, &future)? {
                return Ok(number);
            }
        }
        states.push(future);
        Ok(states.len() - 1)
    }

    fn agree(&self, one: &Future, other: &Future) -> Result<bool, GaveUp> {
        for (to_come, (&a, &b)) in one.corners.iter().zip(&other.corners).enumerate() {
            let extent = |&choices: &usize| match to_come {
                0 => 1,
                _ => self.places[to_come].min(choices * self.places[to_come - 1]),
            };
            let extents = Vec::from_iter(one.choices.iter().map(extent));
            self.budget
                .spend(10 + extents.iter().product::<usize>() / 2)?;
            if !self.blocks_agree(a, b, &extents) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn blocks_agree(&self, a: usize, b: usize, extents: &[usize]) -> bool {
        let values = &self.grid.values;
        match *extents {
            [] => values[a] == values[b],
            [width] => values[a..a + width] == values[b..b + width],
            [ref inner @ .., height] => {
                let stride = self.grid.side.pow(inner.len() as u32);
                (0..height).all(|row| self.blocks_agree(a + row * stride, b + row * stride, inner))
            }
        }
    }
}
