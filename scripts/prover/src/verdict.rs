//! What the prover has to say.

use std::fmt;

use automata::GaveUp;

/// What came of a claim.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// On the claim. With none, it says why nothing was learned, or is the proof of what was.
    pub verdict: Verdict,
    /// A proved function to take the place of a guess that is not.
    pub learned: Option<Learned>,
}

/// What is known of a function.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// It is right on the whole domain.
    Proved(Proof),
    /// It is wrong.
    Refuted(Counterexample),
    /// A line cannot be read, or goes wrong at some position.
    Beyond(Obstacle),
    /// All was read, but for this reason there is no answer.
    Undecided(String),
}

/// What was proved, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    /// Such as `a >= b and a, b <= 10^18`.
    pub domain: String,
    /// One sentence.
    pub how: String,
}

/// An automaton that gives the values of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Learned {
    /// What it is, in a few words.
    pub description: String,
    /// A function that needs nothing else, and compiles from Rust 1.73 on.
    pub rust: String,
    /// Whether it tells only who wins.
    pub is_outcomes: bool,
    /// The proof of `rust`.
    pub proof: Proof,
}

/// The value of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)] // The names say it all.
pub enum Value {
    Grundy(u64),
    Wins(bool),
}

/// The least position at which a function is wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Counterexample {
    /// The numbers of its row.
    pub position: Vec<u64>,
    /// What the function gives.
    pub claimed: Value,
    /// What the rules give.
    pub actual: Value,
}

/// A line that stops the proof.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    /// Where it is.
    pub text: Text,
    /// Its number, from 1.
    pub line: usize,
    /// What is wrong with it. It goes on from "this line".
    pub what: String,
}

/// One of the two texts that the prover reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Text {
    /// The `rules.rs`.
    Rules,
    /// The guessed function.
    Guess,
}

impl Value {
    /// As terms have it: a win is 1.
    pub(crate) fn new(number: u64, is_outcome: bool) -> Self {
        if is_outcome {
            Self::Wins(number != 0)
        } else {
            Self::Grundy(number)
        }
    }

    pub(crate) fn wins(self) -> bool {
        !matches!(self, Self::Grundy(0) | Self::Wins(false))
    }

    /// Whether both can be true of one position.
    pub(crate) fn agrees_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Grundy(a), Self::Grundy(b)) => a == b,
            _ => self.wins() == other.wins(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Grundy(value) => write!(formatter, "{value}"),
            Self::Wins(wins) => formatter.write_str(if *wins { "a win" } else { "a loss" }),
        }
    }
}

impl From<Verdict> for Findings {
    fn from(verdict: Verdict) -> Self {
        Self {
            verdict,
            learned: None,
        }
    }
}

impl From<GaveUp> for Verdict {
    fn from(reason: GaveUp) -> Self {
        Self::Undecided(reason.to_string())
    }
}
