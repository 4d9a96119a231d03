//! Inputs that hold several cases, and cases for both winners.

use std::ops::RangeInclusive;

use super::Generator;
use crate::Outcome;

const ATTEMPTS: usize = 1000;

impl Generator {
    /// The positive lengths of the cases of one input, whose sum is a [`count`](Self::count) in
    /// `total`: one long case, many of length 1, or a mixture.
    #[track_caller]
    pub fn lengths(&mut self, total: RangeInclusive<usize>) -> Vec<usize> {
        let mut left = self.count(total);
        let longest = self.pick(&[1, 6, 50, left]);
        let least = if self.chance(0.5) { longest } else { 1 };
        let mut lengths = Vec::new();
        while left > 0 {
            let length = self.range(least..=longest).min(left);
            lengths.push(length);
            left -= length;
        }
        lengths
    }

    /// A position from `draw` that is lost half of the time, even where few positions are.
    ///
    /// It tosses a coin for the outcome, and draws up to 1000 times to find it.
    pub fn either_winner<P>(
        &mut self,
        mut draw: impl FnMut(&mut Self) -> P,
        mut outcome: impl FnMut(&P) -> Outcome,
    ) -> P {
        let wanted = Outcome::win_if(self.chance(0.5));
        let found = (0..ATTEMPTS)
            .map(|_| draw(self))
            .find(|position| outcome(position) == wanted);
        found.unwrap_or_else(|| draw(self))
    }

    /// A [`value`](Self::value) in the scaled `limits`, for [either winner](Self::either_winner).
    #[track_caller]
    pub fn heap_by(
        &mut self,
        limits: RangeInclusive<u64>,
        mut outcome: impl FnMut(u64) -> Outcome,
    ) -> u64 {
        self.either_winner(|random| random.value(limits.clone()), |&heap| outcome(heap))
    }
}
