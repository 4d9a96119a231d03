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
        let longest = self.in_turn(&[1, 6, 50, left]);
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
    /// It chooses the outcome [in turn](Self::in_turn), and draws up to 1000 times to find it.
    pub fn either_winner<P>(
        &mut self,
        draw: impl FnMut(&mut Self) -> P,
        outcome: impl FnMut(&P) -> Outcome,
    ) -> P {
        let wanted = self.in_turn(&[Outcome::Win, Outcome::Loss]);
        self.seek(wanted, draw, outcome)
    }

    fn seek<P>(
        &mut self,
        wanted: Outcome,
        mut draw: impl FnMut(&mut Self) -> P,
        mut outcome: impl FnMut(&P) -> Outcome,
    ) -> P {
        let found = (0..ATTEMPTS)
            .map(|_| draw(self))
            .find(|position| outcome(position) == wanted);
        found.unwrap_or_else(|| draw(self))
    }

    /// A heap in the scaled `limits` that is lost about half of the time. [In turn](Self::in_turn)
    /// it is the largest, the largest that is lost, any lost one, one near that, and any won one.
    #[track_caller]
    pub fn heap_by(
        &mut self,
        limits: RangeInclusive<u64>,
        mut outcome: impl FnMut(u64) -> Outcome,
    ) -> u64 {
        let sizes = self.scale(limits);
        let (turn, top) = (self.turn(10), *sizes.end());
        let mut seek = |wanted| {
            let draw = |random: &mut Self| random.edgy(sizes.clone());
            self.seek(wanted, draw, |&heap| outcome(heap))
        };
        match turn {
            0 => top,
            1 => {
                let mut largest = sizes.rev().take(ATTEMPTS);
                largest.find(|&heap| outcome(heap).is_loss()).unwrap_or(top)
            }
            2..=5 => seek(Outcome::Loss),
            6 | 7 => {
                let lost = seek(Outcome::Loss);
                self.nudge(lost, sizes)
            }
            _ => seek(Outcome::Win),
        }
    }
}
