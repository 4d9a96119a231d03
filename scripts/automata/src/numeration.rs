//! Ways to write a number as digits.

use std::fmt;

/// Place values that follow a recurrence. A number's digits are chosen greedily, the highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numeration {
    /// Each place value is `last` times the one below it, plus `before` times the one below that.
    last: u8,
    before: u8,
}

impl Numeration {
    /// Base 2.
    pub const BINARY: Self = Self::base(2);
    /// Sums of Fibonacci numbers.
    pub const ZECKENDORF: Self = Self::recurrent(1, 1);
    /// The numeration of the square root of 2.
    pub const PELL: Self = Self::recurrent(2, 1);

    /// Powers of `base`, which is at least 2.
    pub const fn base(base: u8) -> Self {
        assert!(base >= 2);
        Self {
            last: base,
            before: 0,
        }
    }

    /// Place values that start with 1 and `last + 1`. With `before` = 1, it is an Ostrowski numeration.
    ///
    /// # Panics
    /// Unless `1 <= before <= last`, which is what lets an automaton add.
    pub const fn recurrent(last: u8, before: u8) -> Self {
        assert!(1 <= before && before <= last);
        Self { last, before }
    }

    /// What the last place value and the one before it are multiplied by, to give the next.
    pub fn recurrence(self) -> (u8, u8) {
        (self.last, self.before)
    }

    /// The number of different digits, which is also the second place value.
    pub fn radix(self) -> usize {
        usize::from(self.last) + usize::from(self.before > 0)
    }

    /// The place values, up to one beyond 2^120.
    pub fn places(self) -> impl Iterator<Item = u128> {
        let (last, before) = (u128::from(self.last), u128::from(self.before));
        let next = move |&(low, high): &(u128, u128)| {
            (low <= 1 << 120)
                .then(|| (high, high.saturating_mul(last).saturating_add(low * before)))
        };
        std::iter::successors(Some((1, self.radix() as u128)), next).map(|(low, _)| low)
    }

    /// The letters that spell `numbers` in step, with no leading zero. The digit of the first number
    /// counts least in a letter.
    pub(crate) fn spell(self, numbers: &[u128]) -> Vec<usize> {
        let largest = numbers.iter().copied().max().unwrap_or(0);
        let places = Vec::from_iter(self.places().take_while(|&place| place <= largest));
        let mut rests = numbers.to_vec();
        let letter = |place: &u128| {
            rests.iter_mut().rev().fold(0, |letter, rest| {
                let digit = *rest / place;
                *rest -= digit * place;
                letter * self.radix() + digit as usize
            })
        };
        places.iter().rev().map(letter).collect()
    }

    /// The digits in a letter of `tracks` numbers.
    pub(crate) fn digits(self, mut letter: usize, tracks: usize) -> impl Iterator<Item = usize> {
        (0..tracks).map(move |_| {
            let digit = letter % self.radix();
            letter /= self.radix();
            digit
        })
    }

    /// The number of digits that may follow `digit`.
    pub(crate) fn choices_after(self, digit: usize) -> usize {
        match self.before > 0 && digit == usize::from(self.last) {
            true => self.before.into(),
            false => self.radix(),
        }
    }

    pub(crate) fn allows_every_word(self) -> bool {
        self.before == 0
    }

    /// Appends `digit` to some digits, which are known by their value, and their value with a 0 after them.
    pub(crate) fn append(self, (value, shifted): (i64, i64), digit: i64) -> (i64, i64) {
        let twice_shifted = i64::from(self.last) * shifted + i64::from(self.before) * value;
        (shifted + digit, twice_shifted + digit * self.radix() as i64)
    }
}

impl fmt::Display for Numeration {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = match (self.last, self.before) {
            (base, 0) => return write!(formatter, "base {base}"),
            (1, 1) => "Zeckendorf digits",
            (2, 1) => "Pell digits",
            (_, 1) => "Ostrowski digits",
            _ => "greedy digits",
        };
        let places = String::from_iter(self.places().take(5).map(|place| format!("{place}, ")));
        write!(formatter, "{name} (place values {places}...)")
    }
}
