//! Values from text, in the notation of CGSuite and of the books.

use std::error::Error;
use std::fmt;

use super::{Budget, NumberUpStar, Value, MOST_NESTED};
use crate::math::{gcd, Dyadic};
use crate::solve::SolveError;
use crate::Grundy;

/// Why a text gave no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The text is not in the notation.
    Malformed {
        /// How many characters come before the fault.
        offset: usize,
        /// What is wrong there.
        problem: &'static str,
    },
    /// The value is past the budget or a limit.
    Limit(SolveError),
}

type Read<T> = Result<T, ReadError>;

impl Budget {
    /// The value of a sum such as `{2|-1/2} + ^* - (3/4)`.
    ///
    /// | Write | For |
    /// |---|---|
    /// | `3`, `-5/8`, `*`, `*2` | numbers and nimbers |
    /// | `^`, `^^`, `^3`, `v`, `↑`, `⇓` | ups and downs |
    /// | `-1^*2` | `-1 + ^ + *2`: without spaces, terms in this order add |
    /// | `{0,*\|v}`, `{2\|0\|\|0}` | options. The longest run of bars divides first |
    /// | `+-1`, `±1`, `+-(0,^*)`, `3+-1` | `{1\|-1}`, `{0,^*\|0,v*}` and `{4\|2}` |
    /// | `Tiny(2)`, `Miny(2)` | `{0\|\|0\|-2}` and its negative |
    /// | `^<2>`, `^[2]` | up-second, and up plus up-second |
    pub fn read_value(&mut self, text: &str) -> Result<Value, ReadError> {
        let mut reader = Reader {
            letters: text.chars().map(plain_letter).collect(),
            offset: 0,
            depth: 0,
            budget: self,
        };
        // The outermost braces may be left out.
        let (lists, bars) = reader.lists_and_bars()?;
        match (reader.next_letter(), &lists[..]) {
            (Some(')' | '}'), _) => reader.fail("this bracket closes nothing"),
            (Some(_), _) => reader.fail("expected + or - between two values"),
            (None, [only]) if only.len() == 1 => Ok(only[0]),
            (None, [only]) if only.is_empty() => reader.fail(EXPECTED_VALUE),
            (None, _) => reader.divided(&lists, &bars),
        }
    }
}

impl Value {
    /// Reads as [`Budget::read_value`] does, with no limit on the work.
    // Not `FromStr`, which would keep the reader in every bundle that has a value.
    pub fn from_notation(text: &str) -> Result<Self, ReadError> {
        Budget::unlimited().read_value(text)
    }
}

const EXPECTED_VALUE: &str = "expected a value, such as 3/4, *2, ^ or {1|0}";

fn plain_letter(letter: char) -> char {
    match letter {
        '↑' => '^',
        '↓' => 'v',
        '∗' => '*',
        '−' | '–' => '-',
        _ => letter.to_ascii_lowercase(),
    }
}

/// A run of bars between two lists of options.
struct Bars {
    count: usize,
    offset: usize,
}

struct Reader<'a> {
    letters: Vec<char>,
    offset: usize,
    depth: usize,
    budget: &'a mut Budget,
}

impl Reader<'_> {
    fn lists_and_bars(&mut self) -> Read<(Vec<Vec<Value>>, Vec<Bars>)> {
        let (mut lists, mut bars) = (vec![self.list()?], Vec::new());
        while self.next_letter() == Some('|') {
            let offset = self.offset;
            let count = self.skip_while(|letter| letter == '|');
            bars.push(Bars { count, offset });
            lists.push(self.list()?);
        }
        Ok((lists, bars))
    }

    /// The game that the longest of `bars` divides.
    fn divided(&mut self, lists: &[Vec<Value>], bars: &[Bars]) -> Read<Value> {
        let Some(most) = bars.iter().map(|run| run.count).max() else {
            return self.fail("expected | between Left's options and Right's");
        };
        let mut longest = (0..bars.len()).filter(|&index| bars[index].count == most);
        let at = longest.next().expect("some run is the longest");
        if let Some(rival) = longest.next() {
            self.offset = bars[rival].offset;
            return self.fail("which bar divides first is unclear: use braces, as in {{2|1}|0}");
        }
        let mut options = |lists: &[Vec<Value>], bars: &[Bars]| match lists {
            [only] => Ok(only.clone()),
            _ => self.nested(|reader| Ok(vec![reader.divided(lists, bars)?])),
        };
        let left = options(&lists[..=at], &bars[..at])?;
        let right = options(&lists[at + 1..], &bars[at + 1..])?;
        Ok(self.budget.value_of(left, right)?)
    }

    fn list(&mut self) -> Read<Vec<Value>> {
        let mut values = Vec::new();
        if !matches!(self.next_letter(), None | Some('|' | '}' | ')')) {
            values.push(self.sum()?);
            while self.takes(",") {
                values.push(self.sum()?);
            }
        }
        Ok(values)
    }

    fn sum(&mut self) -> Read<Value> {
        let mut sum = self.signed()?;
        loop {
            let term = match self.next_letter() {
                // This is no sign of the number after it: `2 - 1^` is `1v`.
                Some('-') => {
                    self.offset += 1;
                    let term = self.signed()?;
                    self.budget.negative_of(term)?
                }
                Some('+' | '±') => self.signed()?,
                _ => return Ok(sum),
            };
            sum = self.budget.sum_of(sum, term)?;
        }
    }

    fn signed(&mut self) -> Read<Value> {
        if self.takes("+-") || self.takes("±") {
            self.nested(Self::plus_or_minus)
        } else if self.takes("+") {
            self.nested(Self::signed)
        } else if self.takes("-") {
            if self.next_letter().is_some_and(|next| next.is_ascii_digit()) {
                return self.literal(-1);
            }
            let value = self.nested(Self::signed)?;
            Ok(self.budget.negative_of(value)?)
        } else if self.takes("(") {
            let value = self.nested(Self::sum)?;
            self.close(")", "expected +, - or )").map(|()| value)
        } else if self.takes("{") {
            let (lists, bars) = self.nested(Self::lists_and_bars)?;
            let value = self.divided(&lists, &bars)?;
            self.close("}", "expected +, -, a comma or }")
                .map(|()| value)
        } else {
            self.literal(1)
        }
    }

    fn plus_or_minus(&mut self) -> Read<Value> {
        let mut left = Vec::new();
        if self.takes("(") {
            left = self.list()?;
            self.close(")", "expected +, -, a comma or )")?;
        } else {
            left.push(self.signed()?);
        }
        let right = left.iter().map(|&option| self.budget.negative_of(option));
        let right = right.collect::<Result<Vec<_>, _>>()?;
        Ok(self.budget.value_of(left, right)?)
    }

    /// A number, ups, a tiny and a nimber, of which any may be absent. The `sign` is the number's.
    #[inline(never)]
    fn literal(&mut self, sign: i64) -> Read<Value> {
        let (start, mut plain, mut terms) = (self.offset, NumberUpStar::default(), Vec::new());
        if let Some(numerator) = self.whole_number()? {
            plain.number = self.fraction(numerator, sign)?;
        }
        if let Some(ups) = self.arrows() {
            if ups.abs() == 1 && matches!(self.letter(), Some('[' | '<')) {
                terms.push(self.power_of_up(ups)?);
            } else if ups.abs() == 1 {
                let count = self.whole_number()?.unwrap_or(1);
                plain.ups = ups * i64::try_from(count).or(Err(SolveError::LargeValue))?;
            } else {
                plain.ups = ups;
            }
        }
        for (name, sign) in [("tiny", 1), ("miny", -1)] {
            if self.skips(name) {
                terms.push(self.tiny(sign)?);
            }
        }
        if self.skips("*") {
            plain.star = Grundy(self.whole_number()?.unwrap_or(1));
        }
        if self.offset == start {
            return self.fail(EXPECTED_VALUE);
        }
        terms.push(self.budget.number_up_star(plain)?);
        Ok(self.budget.total_of(&terms)?)
    }

    fn fraction(&mut self, numerator: u64, sign: i64) -> Read<Dyadic> {
        if self.letter() == Some('.') {
            return self.fail("write a fraction, such as 3/4, in place of a decimal");
        }
        let (mut denominator, mut start) = (1, self.offset);
        if self.takes("/") {
            self.next_letter();
            start = self.offset;
            denominator = self.whole_number()?.unwrap_or(0);
        } else {
            self.offset = start;
        }
        let shared = gcd(numerator, denominator).max(1);
        if !(denominator / shared).is_power_of_two() {
            self.offset = start;
            return self.fail("the denominator must be a power of 2");
        }
        let numerator = i64::try_from(numerator / shared).or(Err(SolveError::LargeValue))?;
        Ok(Dyadic::new(
            sign * numerator,
            (denominator / shared).ilog2(),
        ))
    }

    /// How many ups a run of arrows is worth.
    fn arrows(&mut self) -> Option<i64> {
        let arrow = self.letter()?;
        let each = match arrow {
            '^' => 1,
            'v' => -1,
            '⇑' => 2,
            '⇓' => -2,
            _ => return None,
        };
        Some(each * self.skip_while(|next| next == arrow) as i64)
    }

    /// `^[n]` is `{^[n-1] | *}`, and `^<n>` is `^[n] - ^[n-1]`.
    fn power_of_up(&mut self, sign: i64) -> Read<Value> {
        let is_single = self.letter() == Some('<');
        self.offset += 1;
        let Some(count @ 1..) = self.whole_number()? else {
            return self.fail("expected a whole number from 1");
        };
        self.close(
            if is_single { ">" } else { "]" },
            "expected ] after [, or > after <",
        )?;
        let (mut before, mut sum) = (Value::ZERO, Value::ZERO);
        for _ in 0..count {
            (before, sum) = (sum, self.budget.value_of([sum], [Value::star(1)])?);
        }
        if is_single {
            let reply = self.budget.negative_of(before)?;
            let reply = self.budget.sum_of(reply, Value::star(1))?;
            sum = self.budget.value_of([Value::ZERO], [reply])?;
        }
        self.with_sign(sign, sum)
    }

    fn tiny(&mut self, sign: i64) -> Read<Value> {
        if self.letter() != Some('(') {
            return self.fail("expected a value in brackets, as in Tiny(2)");
        }
        let size = self.nested(Self::signed)?;
        let threat = self.budget.negative_of(size)?;
        let threat = self.budget.value_of([Value::ZERO], [threat])?;
        let tiny = self.budget.value_of([Value::ZERO], [threat])?;
        self.with_sign(sign, tiny)
    }

    fn with_sign(&mut self, sign: i64, value: Value) -> Read<Value> {
        match sign {
            1 => Ok(value),
            _ => Ok(self.budget.negative_of(value)?),
        }
    }

    fn whole_number(&mut self) -> Read<Option<u64>> {
        let start = self.offset;
        self.skip_while(|letter| letter.is_ascii_digit());
        let digits = String::from_iter(&self.letters[start..self.offset]);
        let number = (!digits.is_empty()).then(|| digits.parse());
        Ok(number.transpose().or(Err(SolveError::LargeValue))?)
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        if self.depth == MOST_NESTED {
            return Err(SolveError::DeepValue { limit: MOST_NESTED }.into());
        }
        self.depth += 1;
        let inner = read(self);
        self.depth -= 1;
        inner
    }

    fn close(&mut self, bracket: &str, problem: &'static str) -> Read<()> {
        if self.takes(bracket) {
            Ok(())
        } else {
            self.fail(problem)
        }
    }

    fn letter(&self) -> Option<char> {
        self.letters.get(self.offset).copied()
    }

    /// Skips to the next letter that is no space.
    fn next_letter(&mut self) -> Option<char> {
        self.skip_while(char::is_whitespace);
        self.letter()
    }

    /// Skips spaces, and then `word` if it comes next.
    fn takes(&mut self, word: &str) -> bool {
        self.next_letter();
        self.skips(word)
    }

    fn skips(&mut self, word: &str) -> bool {
        let length = word.chars().count();
        let rest = self.letters[self.offset..].iter().copied();
        let is_next = rest.take(length).eq(word.chars());
        self.offset += if is_next { length } else { 0 };
        is_next
    }

    fn skip_while(&mut self, skips: impl Fn(char) -> bool) -> usize {
        let rest = self.letters[self.offset..].iter();
        let count = rest.take_while(|&&letter| skips(letter)).count();
        self.offset += count;
        count
    }

    fn fail<T>(&self, problem: &'static str) -> Read<T> {
        let offset = self.offset;
        Err(ReadError::Malformed { offset, problem })
    }
}

impl From<SolveError> for ReadError {
    fn from(error: SolveError) -> Self {
        Self::Limit(error)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Malformed { offset, problem } => {
                write!(formatter, "at character {}: {problem}", offset + 1)
            }
            Self::Limit(error) => error.fmt(formatter),
        }
    }
}

impl Error for ReadError {}
