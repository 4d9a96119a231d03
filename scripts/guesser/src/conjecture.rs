//! A formula, and how far it is known to hold.

use data::{Meaning, Table, tuple};

use crate::expr::Expr;
use crate::extent::Extent;

/// A formula that gives every row of a table. Nothing proves it beyond.
#[derive(Clone, Debug)]
pub struct Conjecture {
    pub(crate) formula: Expr,
    /// Empty if a position is a list.
    pub(crate) names: Vec<char>,
    pub(crate) meaning: Meaning,
    has_draws: bool,
    /// Whether the table has a negative value.
    pub(crate) has_negatives: bool,
    pub(crate) extent: Extent,
    fitted: usize,
    checked: usize,
}

/// Why a conjecture has no value at some arguments.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)] // The messages say it all.
pub enum AtError {
    #[error("the table has {expected} argument(s) in a row, not {given}")]
    Arity { expected: usize, given: usize },
    #[error("the table starts at {name} = {least}, and says nothing about {name} = {given}")]
    BelowTable { name: char, least: u64, given: u64 },
    #[error("the table's numbers start at {least}, and it says nothing about {given}")]
    BelowItems { least: u64, given: u64 },
    #[error("the formula has no value at {position}, or one too large to compute")]
    Undefined { position: String },
}

impl Conjecture {
    /// The conjecture that `formula` gives `table`, of which it has seen the first `fitted` rows.
    pub(crate) fn new(formula: Expr, table: &Table, fitted: usize) -> Self {
        Self {
            formula,
            names: table.names().to_vec(),
            meaning: table.meaning(),
            has_draws: table.has_draws(),
            has_negatives: table.rows().any(|row| row.value < 0),
            extent: Extent::of(table),
            fitted,
            checked: table.rows().len() - fitted,
        }
    }

    /// The same conjecture, once it has given all of the larger `table` too.
    pub(crate) fn confirmed_by(self, table: &Table) -> Self {
        Self::new(self.formula, table, self.fitted)
    }

    /// What the values stand for.
    pub fn meaning(&self) -> Meaning {
        self.meaning
    }

    /// What its numbers stand for, if they are not just numbers.
    pub fn legend(&self) -> Option<&'static str> {
        self.has_draws
            .then_some("0 is a loss, 1 a win and 2 a draw")
    }

    /// How far it is known to hold, as in `n = 0..=1000`.
    pub fn extent(&self) -> String {
        self.extent.to_string()
    }

    /// The number of rows that it was fitted on.
    pub fn fitted(&self) -> usize {
        self.fitted
    }

    /// The number of further rows that it predicted.
    pub fn checked(&self) -> usize {
        self.checked
    }

    /// The formula's exact value at `arguments`, however far beyond the table.
    pub fn at(&self, arguments: &[u64]) -> Result<i128, AtError> {
        let (expected, given) = (self.names.len(), arguments.len());
        if expected != given && !self.takes_a_list() {
            return Err(AtError::Arity { expected, given });
        }
        for (index, &given) in arguments.iter().enumerate() {
            let least = self.extent.least(index);
            match self.names.get(index) {
                _ if given >= least => {}
                Some(&name) => return Err(AtError::BelowTable { name, least, given }),
                None => return Err(AtError::BelowItems { least, given }),
            }
        }
        self.formula
            .at(arguments)
            .ok_or_else(|| AtError::Undefined {
                position: tuple(arguments),
            })
    }

    /// Whether a position is a list of any length.
    pub fn takes_a_list(&self) -> bool {
        self.names.is_empty()
    }
}
