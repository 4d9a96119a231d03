//! Counting the numbers below a bound by their digits, without listing them.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::zeckendorf_digits;

/// A way to write a number with the digits 0 and 1.
///
/// To count numbers, describe a machine that reads one: a state to start in, and a closure
/// `step(state, place, digit)` that gives the next state. It reads every place from the highest
/// down to 0, leading zeros too. The time grows with the number of states, so keep them few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    /// 64 places, where place `i` is worth 2^i.
    Binary,
    /// 92 places, worth 1, 2, 3, 5, 8, ..., with no two ones side by side.
    Zeckendorf,
}

impl Digits {
    /// How many of the numbers in `0..end` leave the machine in each state. O(places · states).
    ///
    /// ```
    /// use snippets::math::Digits;
    /// // The numbers below 1000, by how many of their bits are set.
    /// let by_ones = Digits::Binary.tally(1000, 0, |&ones, _, digit| ones + u32::from(digit));
    /// assert_eq!((by_ones[&1], by_ones[&9]), (10, 5));
    /// ```
    pub fn tally<S: Eq + Hash>(
        self,
        end: u64,
        start: S,
        mut step: impl FnMut(&S, usize, bool) -> S,
    ) -> FxHashMap<S, u64> {
        // The prefixes that are already below that of `end`, by whether they bar a 1 next.
        let mut below: [FxHashMap<S, u64>; 2] = Default::default();
        let (mut prefixes, mut on_end) = (Vec::new(), start);
        for (place, end_digit) in self.of(end) {
            for (is_barred, counts) in [false, true].into_iter().zip(&mut below) {
                prefixes.extend(
                    counts
                        .drain()
                        .map(|(state, count)| (state, is_barred, count)),
                );
            }
            let mut add = |state: &S, digit: bool, count: u64| {
                let counts = &mut below[usize::from(self.bars_one_after(digit))];
                *counts.entry(step(state, place, digit)).or_insert(0) += count;
            };
            for (state, is_barred, count) in prefixes.drain(..) {
                add(&state, false, count);
                if !is_barred {
                    add(&state, true, count);
                }
            }
            if end_digit {
                add(&on_end, false, 1);
            }
            on_end = step(&on_end, place, end_digit);
        }
        let [mut counts, barred] = below;
        for (state, count) in barred {
            *counts.entry(state).or_insert(0) += count;
        }
        counts
    }

    /// A counter for many bounds, of the numbers that leave the machine in a state that it `accepts`.
    ///
    /// ```
    /// use snippets::math::Digits;
    /// // The numbers whose Zeckendorf sum lacks the term 1.
    /// let mut counter = Digits::Zeckendorf.counter(|_, _, digit| digit, |&last| !last);
    /// assert_eq!(counter.count_below(13, false), 8);
    /// ```
    pub fn counter<S, F, A>(self, step: F, accepts: A) -> DigitCounter<S, F, A>
    where
        F: FnMut(&S, usize, bool) -> S,
        A: FnMut(&S) -> bool,
    {
        DigitCounter {
            digits: self,
            step,
            accepts,
            endings: FxHashMap::default(),
        }
    }

    /// Each place of `number` with its digit, from the highest down.
    fn of(self, number: u64) -> impl Iterator<Item = (usize, bool)> {
        let (places, digits) = match self {
            Self::Binary => (64, number.into()),
            Self::Zeckendorf => (92, zeckendorf_digits(number)),
        };
        let downwards = (0..places).rev();
        downwards.map(move |place| (place, digits >> place & 1 == 1))
    }

    fn bars_one_after(self, digit: bool) -> bool {
        digit && self == Self::Zeckendorf
    }
}

/// What [`Digits::counter`] makes. It remembers how many endings each state accepts at each place,
/// so a query that meets only known states costs O(places).
pub struct DigitCounter<S, F, A> {
    digits: Digits,
    step: F,
    accepts: A,
    endings: FxHashMap<(S, usize), u64>,
}

impl<S, F, A> DigitCounter<S, F, A>
where
    S: Eq + Hash,
    F: FnMut(&S, usize, bool) -> S,
    A: FnMut(&S) -> bool,
{
    /// How many of the numbers in `0..end` the machine accepts from the state `start`.
    ///
    /// What differs between queries belongs in `start`, in as few different states as will do.
    pub fn count_below(&mut self, end: u64, start: S) -> u64 {
        let (mut count, mut on_end) = (0, start);
        for (place, digit) in self.digits.of(end) {
            if digit {
                let below = (self.step)(&on_end, place, false);
                count += self.accepted(below, place);
            }
            on_end = (self.step)(&on_end, place, digit);
        }
        count
    }

    /// The accepted ways to fill the lowest `places`, where the first of them may be a 1.
    fn accepted(&mut self, state: S, places: usize) -> u64 {
        let Some(place) = places.checked_sub(1) else {
            return (self.accepts)(&state).into();
        };
        let key = (state, places);
        if let Some(&count) = self.endings.get(&key) {
            return count;
        }
        let [zero, one] = [false, true].map(|digit| (self.step)(&key.0, place, digit));
        let (one, left) = match self.digits.bars_one_after(true) && place > 0 {
            true => ((self.step)(&one, place - 1, false), place - 1),
            false => (one, place),
        };
        let count = self.accepted(zero, place) + self.accepted(one, left);
        self.endings.insert(key, count);
        count
    }
}
