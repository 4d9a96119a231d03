//! Guesses the formula behind a table.
//!
//! Each family in `families/` proposes formulas for the first part of the table. The cheapest one
//! to state wins, if it also gives every other row and is much shorter than the table itself.
//!
//! ```
//! use {data::Table, guesser::guess};
//! let table = Table::from_sequence((0..60).map(|n| n % 5 / 2)).unwrap();
//! let conjecture = guess(&table).unwrap();
//! assert_eq!(conjecture.formula(), ["g(n) = (n mod 5) / 2"]);
//! assert_eq!(conjecture.at(&[1_000_000_000_004]), Ok(2));
//! ```

pub mod explore;
mod expr;
mod families;
mod fit;
mod pasted;
mod print;
mod search;
mod shape;

use data::{Meaning, Table, tuple};

use expr::Expr;

/// A formula that gives every row of a table. Nothing proves it beyond.
#[derive(Clone, Debug)]
pub struct Conjecture {
    formula: Expr,
    names: Vec<char>,
    meaning: Meaning,
    is_signed: bool,
    /// The least and the greatest value of each argument.
    ranges: Vec<(u64, u64)>,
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
    #[error("the formula has no value at {position}, or one too large to compute")]
    Undefined { position: String },
}

/// The simplest formula that gives all of `table`, or `None` if no family has a convincing one.
pub fn guess(table: &Table) -> Option<Conjecture> {
    let found = search::search(table)?;
    let range = |index: usize| {
        let values = table.rows().map(|row| row.arguments[index]);
        values.fold((u64::MAX, 0), |(low, high), x| (low.min(x), high.max(x)))
    };
    Some(Conjecture {
        is_signed: print::can_fall(&found.formula) || table.rows().any(|row| row.value < 0),
        formula: found.formula,
        names: table.names().to_vec(),
        meaning: table.meaning(),
        ranges: (0..table.arity()).map(range).collect(),
        fitted: found.fitted,
        checked: table.rows().len() - found.fitted,
    })
}

impl Conjecture {
    /// The formula in words and symbols, one case a line. The first case that applies holds.
    pub fn formula(&self) -> Vec<String> {
        print::text(self)
    }

    /// A function that needs nothing else, and compiles from Rust 1.73 on.
    pub fn rust(&self) -> String {
        self.rust_named(self.function_name())
    }

    /// [`rust`](Self::rust), with `name` for the function.
    pub fn rust_named(&self, name: &str) -> String {
        print::rust(self, name)
    }

    /// What [`rust`](Self::rust) calls its function.
    pub fn function_name(&self) -> &'static str {
        match self.meaning {
            Meaning::Numbers => "g",
            Meaning::Grundy => "grundy",
            Meaning::Outcomes => "wins",
        }
    }

    /// What the values stand for.
    pub fn meaning(&self) -> Meaning {
        self.meaning
    }

    /// How far it is known to hold, as in `n = 0..=1000`.
    pub fn extent(&self) -> String {
        let range = |(name, (low, high))| format!("{name} = {low}..={high}");
        let ranges = self.names.iter().zip(self.ranges.iter().copied());
        ranges.map(range).collect::<Vec<_>>().join(", ")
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
        if expected != given {
            return Err(AtError::Arity { expected, given });
        }
        for ((&name, &(least, _)), &given) in self.names.iter().zip(&self.ranges).zip(arguments) {
            if given < least {
                return Err(AtError::BelowTable { name, least, given });
            }
        }
        self.value(arguments).ok_or_else(|| AtError::Undefined {
            position: tuple(arguments),
        })
    }

    fn value(&self, arguments: &[u64]) -> Option<i128> {
        self.formula.value(arguments, &|n| self.value(&[n]))
    }
}
