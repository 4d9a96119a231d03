//! Comparing output with the expected output, in time linear in their size.

use std::borrow::Cow;
use std::str::FromStr;

use crate::{Expected, names, text};

/// Which whitespace counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Line by line, forgiving only CRLF, trailing spaces and trailing blank lines.
    #[default]
    Lines,
    /// Word by word, whatever whitespace is between them.
    Tokens,
    /// Byte by byte.
    Exact,
}

impl Mode {
    /// What the manifest and the command line call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Tokens => "tokens",
            Self::Exact => "exact",
        }
    }
}

impl FromStr for Mode {
    type Err = Expected;

    fn from_str(name: &str) -> Result<Self, Expected> {
        let modes = [Self::Lines, Self::Tokens, Self::Exact].map(|mode| (mode.name(), mode));
        names::choose(name, &modes).ok_or("lines, tokens or exact".into())
    }
}

/// The absolute or relative error that a number may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance(f64);

const A_TOLERANCE: &str = "a number such as 1e-6, not below 0";

impl TryFrom<f64> for Tolerance {
    type Error = Expected;

    fn try_from(error: f64) -> Result<Self, Expected> {
        if (0.0..1.0).contains(&error) {
            return Ok(Self(error));
        }
        if !error.is_finite() || error < 0.0 {
            return Err(A_TOLERANCE.into());
        }
        // `1e9` has lost its minus sign, and `9` counts decimal places.
        let places = if error < 100.0 { error } else { error.log10() };
        Err(Expected(format!(
            "an error below 1, or nearly any number would pass; did you mean 1e-{places:.0}?"
        )))
    }
}

impl From<Tolerance> for f64 {
    fn from(tolerance: Tolerance) -> Self {
        tolerance.0
    }
}

impl FromStr for Tolerance {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        text.parse::<f64>().map_err(|_| A_TOLERANCE)?.try_into()
    }
}

impl Tolerance {
    /// Whether both are finite numbers, and near enough.
    fn admits(self, expected: &[u8], actual: &[u8]) -> bool {
        /// From here on every float is whole, and Rust prints it as an integer.
        const ALL_WHOLE: f64 = (1u64 << 53) as f64;

        let number = |word| {
            let value: f64 = str::from_utf8(word).ok()?.parse().ok()?;
            value.is_finite().then_some(value)
        };
        let (Some(wanted), Some(got)) = (number(expected), number(actual)) else {
            return false;
        };
        let is_count = |word: &[u8], value: f64| {
            value.abs() < ALL_WHOLE && !word.iter().any(|byte| b".eE".contains(byte))
        };
        if is_count(expected, wanted) && is_count(actual, got) {
            return wanted == got;
        }
        // Reading the decimals rounds them, which must not fail an error of just the tolerance.
        let allowed = self.0 * wanted.abs().max(1.0) * (1.0 + 1e-9);
        (wanted - got).abs() <= allowed
    }
}

/// How output is compared with the expected output.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    /// Which whitespace counts.
    pub mode: Mode,
    /// Whether `YES` equals `yes`.
    pub ignore_case: bool,
    /// If given, numbers are compared by value. Two integers below 2^53 must still be equal.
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
        let [expected, actual] = self.prepare(expected, actual);
        self.difference(&expected, &actual).is_none()
    }

    /// The texts that [`Self::difference`] reads and points into.
    ///
    /// Only the expected one was saved by an editor, so only it is repaired. A judge would not
    /// repair what the solution prints.
    pub(crate) fn prepare<'a>(&self, expected: &'a [u8], actual: &'a [u8]) -> [Cow<'a, [u8]>; 2] {
        let mut actual = Cow::Borrowed(actual);
        if self.mode == Mode::Exact {
            return [expected.into(), actual];
        }
        if actual.last().is_some_and(|&last| last != b'\n') {
            actual.to_mut().push(b'\n');
        }
        [text::clean(expected), actual]
    }

    pub(crate) fn difference(&self, expected: &[u8], actual: &[u8]) -> Option<Difference> {
        if expected == actual {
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

    /// What little sets two differing texts apart, if it is only whitespace, letter case or rounding.
    pub(crate) fn near_miss(&self, expected: &[u8], actual: &[u8]) -> Option<&'static str> {
        if actual.starts_with("\u{FEFF}".as_bytes()) {
            return Some("the output starts with a byte-order mark");
        }
        let rounding = Self {
            tolerance: self.tolerance.or(Some(Tolerance(1e-6))),
            ..*self
        };
        if expected.contains(&b'.')
            && rounding.accepts(expected, actual)
            && self.mode != Mode::Exact
        {
            return Some(
                "the numbers are within 1e-6: if that is allowed, add `--tolerance 1e-6 --save`",
            );
        }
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
        expected == actual
            || self.ignore_case && expected.eq_ignore_ascii_case(actual)
            || (self.tolerance).is_some_and(|tolerance| tolerance.admits(expected, actual))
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
