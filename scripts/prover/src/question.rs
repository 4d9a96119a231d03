//! What the prover is asked.

use crate::verdict::Value;

/// One table of a `rules.rs`, as the compiled program printed it.
#[derive(Clone, Debug)]
pub struct Survey<'a> {
    /// The text of the file.
    pub source: &'a str,
    /// Which of the file's tables this is, from 0.
    pub index: usize,
    /// How many tables it printed.
    pub count: usize,
    /// The values that label the table. A function may take them after the numbers of a row.
    pub parameters: Vec<u64>,
    /// The numbers of each row, and its value. All rows have as many numbers.
    pub rows: Vec<(Vec<u64>, Value)>,
}

/// What is to be proved.
#[derive(Clone, Copy, Debug)]
pub enum Claim<'a> {
    /// The function of this name in the `rules.rs`.
    Own(&'a str),
    /// The last function of this text.
    Given(&'a str),
    /// The same, but if it cannot be proved, an automaton may be learned in its place.
    Guessed(&'a str),
    /// There is no conjecture, so an automaton is sought.
    Nothing,
}
