//! Comparing output with the expected output, in time linear in their size.

use std::borrow::Cow;
use std::str::FromStr;

use crate::{Expected, names, text};

/// Which whitespace counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Line by line, forgiving only CRLF, a BOM, trailing spaces and trailing blank lines.
    #[default]
    Lines,
    /// Word by word, whatever whitespace is between them.
    Tokens,
    /// Byte by byte.
    Exact,
}

impl FromStr for Mode {
    type Err = Expected;

    fn from_str(name: &str) -> Result<Self, Expected> {
        let modes = [
            ("lines", Self::Lines),
            ("tokens", Self::Tokens),
            ("exact", Self::Exact),
        ];
        names::choose(name, &modes).ok_or(Expected("lines, tokens or exact"))
    }
}

/// The absolute or relative error that a number may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance(f64);

const A_TOLERANCE: Expected = Expected("a number such as 1e-6, not below 0");

impl TryFrom<f64> for Tolerance {
    type Error = Expected;

    fn try_from(error: f64) -> Result<Self, Expected> {
        (error.is_finite() && error >= 0.0)
            .then_some(Self(error))
            .ok_or(A_TOLERANCE)
    }
}

impl FromStr for Tolerance {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        text.parse::<f64>().map_err(|_| A_TOLERANCE)?.try_into()
    }
}

impl Tolerance {
    /// `None` if `expected` is a word, not a number.
    fn admits(self, expected: &[u8], actual: &[u8]) -> Option<bool> {
        let (expected, actual) = (str::from_utf8(expected).ok()?, str::from_utf8(actual).ok()?);
        if ["NaN", "nan", "inf"].contains(&actual.trim_start_matches('-')) {
            return Some(false);
        }
        let finite = |number: &str| number.parse().ok().filter(|value: &f64| value.is_finite());
        if let Some(wanted) = integer(expected) {
            return Some(
                whole_number(actual)
                    .is_some_and(|(negative, digits)| (negative, digits.as_str()) == wanted),
            );
        }
        let (wanted, got) = (finite(expected)?, finite(actual)?);
        // Reading the decimals rounds them, which must not fail an error of just the tolerance.
        let allowed = self.0 * wanted.abs().max(1.0) * (1.0 + 1e-9);
        Some((wanted - got).abs() <= allowed)
    }
}

/// Whether an integer of any length is negative, and its digits without leading zeros.
fn integer(text: &str) -> Option<(bool, &str)> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let valid = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let digits = digits.trim_start_matches('0');
    valid.then_some((text.starts_with('-') && !digits.is_empty(), digits))
}

/// As [`integer`], for any spelling of a whole number: `1500`, `1500.00`, `1.5e3`.
fn whole_number(text: &str) -> Option<(bool, String)> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let joined = format!("{whole}{fraction}");
    let (negative, digits) = integer(&joined)?;
    let shift = exponent.parse::<i16>().ok()? as isize - fraction.len() as isize;
    let zeros = "0".repeat(shift.unsigned_abs());
    let digits = match shift {
        _ if digits.is_empty() => String::new(),
        0.. => format!("{digits}{zeros}"),
        _ => digits.strip_suffix(&zeros)?.to_owned(),
    };
    Some((negative, digits))
}

/// How output is compared with the expected output.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    /// Which whitespace counts.
    pub mode: Mode,
    /// Whether `YES` equals `yes`.
    pub ignore_case: bool,
    /// If given, numbers are compared by value. An expected integer is still matched exactly.
    pub tolerance: Option<Tolerance>,
}

/// The byte offsets at which two texts first differ.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Difference {
    pub(crate) expected: usize,
    pub(crate) actual: usize,
}

impl Comparison {
    /// Whether `actual` is a right answer, given the `expected` one.
    pub fn accepts(&self, expected: &[u8], actual: &[u8]) -> bool {
        self.difference(&self.prepare(expected), &self.prepare(actual))
            .is_none()
    }

    /// The text that [`Self::difference`] reads and points into.
    pub(crate) fn prepare<'a>(&self, text: &'a [u8]) -> Cow<'a, [u8]> {
        match self.mode {
            Mode::Exact => text.into(),
            Mode::Lines | Mode::Tokens => text::clean(text),
        }
    }

    pub(crate) fn difference(&self, expected: &[u8], actual: &[u8]) -> Option<Difference> {
        if self.tolerance.is_none() && expected == actual {
            return None;
        }
        let (wanted, got) = match self.mode {
            Mode::Tokens => self.first_mismatch(tokens(expected), tokens(actual)),
            Mode::Exact => self.first_mismatch(pieces(expected), pieces(actual)),
            Mode::Lines => self.first_mismatch(line_pieces(expected), line_pieces(actual)),
        }?;
        let shared = wanted.zip(got).map_or(0, |(wanted, got)| {
            wanted.iter().zip(got).take_while(|(a, b)| a == b).count()
        });
        let offset = |text: &[u8], piece: Option<&[u8]>| {
            piece.map_or(text.len(), |piece| {
                piece.as_ptr().addr() - text.as_ptr().addr() + shared
            })
        };
        Some(Difference {
            expected: offset(expected, wanted),
            actual: offset(actual, got),
        })
    }

    /// What little sets two differing texts apart, if it is only whitespace or letter case.
    pub(crate) fn near_miss(&self, expected: &[u8], actual: &[u8]) -> Option<&'static str> {
        let (mode, ignore_case) = (Mode::Tokens, true);
        [
            (Self { mode, ..*self }, "only whitespace differs"),
            (
                Self {
                    ignore_case,
                    ..*self
                },
                "only letter case differs",
            ),
            (
                Self {
                    mode,
                    ignore_case,
                    ..*self
                },
                "only whitespace and letter case differ",
            ),
        ]
        .into_iter()
        .find_map(|(looser, what)| looser.accepts(expected, actual).then_some(what))
    }

    fn first_mismatch<'a>(
        &self,
        mut expected: impl Iterator<Item = &'a [u8]>,
        mut actual: impl Iterator<Item = &'a [u8]>,
    ) -> Option<(Piece<'a>, Piece<'a>)> {
        loop {
            match (expected.next(), actual.next()) {
                (None, None) => return None,
                (Some(wanted), Some(got)) if self.same(wanted, got) => {}
                mismatch => return Some(mismatch),
            }
        }
    }

    fn same(&self, expected: &[u8], actual: &[u8]) -> bool {
        let by_value = self
            .tolerance
            .and_then(|tolerance| tolerance.admits(expected, actual));
        by_value.unwrap_or_else(|| {
            expected == actual || self.ignore_case && expected.eq_ignore_ascii_case(actual)
        })
    }
}

/// A word or one whitespace byte, or `None` past the end of the text.
type Piece<'a> = Option<&'a [u8]>;

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace)
        .filter(|token| !token.is_empty())
}

/// Each word, and each whitespace byte by itself.
fn pieces(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.chunk_by(|a, b| !a.is_ascii_whitespace() && !b.is_ascii_whitespace())
}

/// [`pieces`] without the whitespace at the end of each line and of the text.
fn line_pieces(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let kept = text.trim_ascii_end().len();
    // Keeping the last line's end lets a short line be marked at its end, not on the next line.
    let line_end = text[kept..].iter().position(|&byte| byte == b'\n');
    let length = if kept == 0 {
        0
    } else {
        line_end.map_or(kept, |end| kept + end + 1)
    };
    text[..length]
        .split_inclusive(|&byte| byte == b'\n')
        .flat_map(|line| pieces(line.trim_ascii_end()).chain([&line[line.len() - 1..]]))
}
