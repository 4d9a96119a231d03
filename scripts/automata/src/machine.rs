//! An automaton with an output.

use crate::numeration::Numeration;

/// A function with finitely many values: it reads its arguments' digits in step, highest first,
/// from state 0, and its last state has the value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Machine {
    numeration: Numeration,
    arity: usize,
    rows: Vec<Vec<usize>>,
    values: Vec<u64>,
}

impl Machine {
    /// The machine in which letter `l` leads from state `s` to `rows[s][l]`. The digit of the first
    /// argument counts least in a letter. `None` unless all fits, and zeros keep state 0.
    pub fn new(
        numeration: Numeration,
        arity: usize,
        rows: Vec<Vec<usize>>,
        values: Vec<u64>,
    ) -> Option<Self> {
        let letters = numeration.radix().checked_pow(arity.try_into().ok()?)?;
        let fits = |row: &Vec<usize>| row.len() == letters && row.iter().all(|&to| to < rows.len());
        let is_sound = rows.len() == values.len() && rows.iter().all(fits) && rows.first()?[0] == 0;
        is_sound.then_some(Self {
            numeration,
            arity,
            rows,
            values,
        })
    }

    /// The digits that it reads.
    pub fn numeration(&self) -> Numeration {
        self.numeration
    }

    /// The number of arguments.
    pub fn arity(&self) -> usize {
        self.arity
    }

    /// Where each letter leads from `state`.
    pub fn row(&self, state: usize) -> &[usize] {
        &self.rows[state]
    }

    /// The value of each state.
    pub fn values(&self) -> &[u64] {
        &self.values
    }

    /// Its value at `arguments`, which are at most 2^120.
    pub fn at(&self, arguments: &[u128]) -> u64 {
        let letters = self.numeration.spell(arguments).into_iter();
        self.values[letters.fold(0, |state, letter| self.rows[state][letter])]
    }
}
