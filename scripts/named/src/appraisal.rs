//! What is said of a partisan value, within limits of work and length.

use snippets::partisan::{Budget, MOST_NESTED, OutcomeClass, ReadError, Thermograph, Value};
use snippets::solve::SolveError;

/// The work on one position or expression: a few seconds, and at most some 800 MB.
pub const MOST_STEPS: u64 = 200_000_000;

/// The longest text of a value that is made.
pub const MOST_BYTES: usize = 5_000_000;

/// How many characters on each side of a fault are shown.
const CONTEXT: usize = 30;

/// A value with its thermograph.
#[derive(Clone, Debug)]
pub struct Appraisal {
    /// The canonical form.
    pub value: Value,
    /// It has the temperature and the mean.
    pub thermograph: Thermograph,
}

/// Why there is no value.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)] // The messages say it all.
pub enum ValueError {
    #[error("{0}")]
    Malformed(String),
    #[error("the value is too large to work out: the limit is {MOST_STEPS} steps of work")]
    TooMuchWork,
    #[error(
        "the value is too deep: the limit is {MOST_NESTED} levels of brackets, or of ups beside braces"
    )]
    TooDeep,
    #[error(
        "a term of the value is too large: the limit is 2^62 for a number or its denominator, and 2^20 for a nimber beside braces"
    )]
    TooLargeTerm,
    #[error("the value is too long to print: the limit is {MOST_BYTES} characters")]
    TooLong,
}

impl Appraisal {
    /// The appraisal of `value`.
    pub fn of(value: Value) -> Result<Self, ValueError> {
        let thermograph = Budget::new(MOST_STEPS).thermograph_of(value)?;
        Ok(Self { value, thermograph })
    }

    /// The appraisal of an expression such as `{2|-1/2} + ^*`.
    pub fn read(text: &str) -> Result<Self, ValueError> {
        match Budget::new(MOST_STEPS).read_value(text) {
            Ok(value) => Self::of(value),
            Err(ReadError::Limit(error)) => Err(error.into()),
            Err(error @ ReadError::Malformed { offset, .. }) => {
                let shown = pointing_at(text, offset);
                Err(ValueError::Malformed(format!("{error}\n{shown}")))
            }
        }
    }

    /// The value as it is written.
    pub fn text(&self) -> Result<String, ValueError> {
        let text = self.value.to_text_within(MOST_BYTES);
        text.ok_or(ValueError::TooLong)
    }
}

/// Who wins a game of this value, and why.
pub fn who_wins(value: Value) -> &'static str {
    match value.outcome_class() {
        OutcomeClass::Left => "the value is positive, so Left wins whoever starts",
        OutcomeClass::Right => "the value is negative, so Right wins whoever starts",
        OutcomeClass::First => "the value is confused with 0, so whoever starts wins",
        OutcomeClass::Second => "the value is 0, so whoever starts loses",
    }
}

/// The text around the character at `offset`, and a line that points at it.
fn pointing_at(text: &str, offset: usize) -> String {
    let before = offset.min(CONTEXT);
    let around = text.chars().skip(offset - before).take(before + CONTEXT);
    let around = String::from_iter(around).replace(char::is_control, " ");
    format!("  {around}\n  {:before$}^", "")
}

impl From<SolveError> for ValueError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::DeepValue { .. } => Self::TooDeep,
            SolveError::LargeValue => Self::TooLargeTerm,
            _ => Self::TooMuchWork,
        }
    }
}
