//! Octal games: the digits of a code say what may remain of a heap after a move.
//!
//! In `0.d₁d₂…`, digit `dⱼ` is for taking `j` objects. It is the sum of 1 if that may leave
//! nothing, 2 if it may leave one heap, and 4 if it may leave two. A code that starts with `4.`
//! also allows a split that takes nothing.
//!
//! ```
//! use snippets::{games::octal::Octal, Grundy, Play};
//! let mut kayles = Octal::new("0.77");
//! assert_eq!(kayles.table(5), [0, 1, 2, 3, 1, 4]);
//! assert_eq!(kayles.period().map(|period| period.length), Some(12));
//! assert_eq!(kayles.grundy([1_000_000_000_000_000_000]), Grundy(1));
//! assert_eq!(kayles.winning_move(&[5], Play::Normal).unwrap().apply(&[5]), [2, 2]);
//! ```

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::solve::period::Period;
use crate::tables::rules::Options;
use crate::tables::splitting::{Tabulator, Takes};
use crate::tables::{
    HeapGame, Means, MisereQuotient, Rules, SmallSplits, TableError, DEFAULT_BUDGET,
};

pub use crate::tables::Move;

/// An octal game. Its queries are those of [`HeapGame`].
pub type Octal = HeapGame<Code>;

/// The rules of an [`Octal`] game.
#[derive(Clone, Debug)]
pub struct Code(Tabulator);

/// A text that is no octal code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCodeError {
    text: String,
}

/// [`Octal::new`] for a much smaller bundle. It gives the same answers, without vector code: a
/// table of n heaps takes O(n²), which suits n up to some 30,000, or until it proves its period.
///
/// ```
/// let mut kayles = snippets::games::octal::small("0.77");
/// assert!(kayles.outcome([1_000_000_000_000_000_000, 1]).is_loss());
/// ```
///
/// # Panics
///
/// If that is no code.
#[track_caller]
pub fn small(code: &str) -> HeapGame<SmallSplits> {
    match takes_of(code) {
        Ok(takes) => HeapGame::with_rules(SmallSplits::new(takes)),
        Err(error) => panic!("{error}"),
    }
}

/// Misere play of the game with this code, for any sum of heaps that its quotient reaches.
///
/// [`MisereQuotient`] gives the queries and their costs.
///
/// # Panics
///
/// If that is no code.
#[track_caller]
pub fn misere(code: &str) -> MisereQuotient<SmallSplits> {
    match takes_of(code) {
        Ok(takes) => MisereQuotient::with_rules(SmallSplits::new(takes), DEFAULT_BUDGET),
        Err(error) => panic!("{error}"),
    }
}

impl HeapGame<Code> {
    /// The game with a code such as `"0.137"`, `".07"` or `"4.3"`, of any length.
    ///
    /// # Panics
    ///
    /// If that is no code. [`str::parse`] returns an error instead.
    #[track_caller]
    pub fn new(code: &str) -> Self {
        match code.parse() {
            Ok(game) => game,
            Err(error) => panic!("{error}"),
        }
    }

    /// Kayles, 0.77: knock down one pin of a row, or two neighbours.
    pub fn kayles() -> Self {
        Self::new("0.77")
    }

    /// Dawson's chess, 0.137: knock down a pin and those of its neighbours that still stand.
    pub fn dawsons_chess() -> Self {
        Self::new("0.137")
    }

    /// Dawson's Kayles, 0.07: knock down two neighbours.
    pub fn dawsons_kayles() -> Self {
        Self::new("0.07")
    }
}

impl FromStr for HeapGame<Code> {
    type Err = ParseCodeError;

    fn from_str(text: &str) -> Result<Self, ParseCodeError> {
        Ok(Self::with_rules(Code(Tabulator::new(takes_of(text)?))))
    }
}

fn takes_of(text: &str) -> Result<Takes, ParseCodeError> {
    let is_octal = |digits: &str| digits.bytes().all(|digit| matches!(digit, b'0'..=b'7'));
    let (first, digits) = match text.split_once('.') {
        Some((first @ ("" | "0" | "4"), digits)) if !digits.is_empty() && is_octal(digits) => {
            (if first == "4" { b'4' } else { b'0' }, digits)
        }
        _ => return Err(ParseCodeError { text: text.into() }),
    };
    let takes_with = |bit: u8| {
        let digits = [first].into_iter().chain(digits.bytes()).enumerate();
        let allowed = digits.filter(|(_, digit)| (digit - b'0') & bit != 0);
        allowed.map(|(take, _)| take).collect()
    };
    Ok(Takes {
        leaving_none: takes_with(1),
        leaving_one: takes_with(2),
        leaving_two: takes_with(4),
        unequal: false,
    })
}

impl Rules for Code {
    const MISERE_FOLLOWS_NIM: bool = false;

    fn options(&self, heap: u64, most_split_off: u64) -> Options<'_> {
        self.0.takes.options(heap, most_split_off)
    }

    fn extend(&mut self, values: &mut Vec<u16>, allowed: Means) -> Result<u64, TableError> {
        self.0.extend(values, allowed)
    }

    fn may_prove_period(&self) -> bool {
        true
    }

    fn proved_period(&self, values: &[u16]) -> Option<Period> {
        self.0.takes.proved_period(values)
    }
}

impl crate::tables::Legality for Code {
    fn allows(&self, take: u64, left: &[u64]) -> bool {
        self.0.takes.can_leave(take, left)
    }
}

impl fmt::Display for ParseCodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{:?} is no octal code: write 0. or 4. and then digits from 0 to 7, as in 0.137",
            self.text
        )
    }
}

impl Error for ParseCodeError {}
