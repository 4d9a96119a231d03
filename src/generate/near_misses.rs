//! Inputs that only just differ from a lost position, or lie at a limit. Chance seldom finds them,
//! and they are where a solution that is nearly right goes wrong.

use std::ops::RangeInclusive;

use super::Generator;
use crate::math::random::{ends, narrow, Integer};
use crate::Grundy;

impl Generator {
    /// A member of `range`, which is not scaled. [In turn](Self::in_turn) it is the top, one less,
    /// the bottom, a number with high bits only, and half of the time an [`edgy`](Self::edgy) one.
    #[track_caller]
    pub fn extreme<T: Integer>(&mut self, range: RangeInclusive<T>) -> T {
        let (low, high) = ends(range.clone());
        let any = self.range(low..=high);
        narrow(match self.turn(10) {
            0 | 1 => high,
            2 => (high - 1).max(low),
            3 => low,
            4 => high_bits(any, high).max(low),
            _ => return self.edgy(range),
        })
    }

    /// `value` changed by 1 or in one bit, often the highest. It stays in `range`, which is not
    /// scaled, and is unchanged only where that has nothing else.
    #[track_caller]
    pub fn nudge(&mut self, value: u64, range: RangeInclusive<u64>) -> u64 {
        let top = range.end().max(&1).ilog2();
        let flipped = [top, self.range(0..=top)].map(|bit| value ^ 1 << bit);
        let beside = [value.saturating_sub(1), value.saturating_add(1)];
        let mut near = [flipped, beside].concat();
        near.retain(|near| *near != value && range.contains(near));
        self.shuffle(&mut near);
        near.pop().unwrap_or(value)
    }

    /// The nim-sum to give a position whose parts are worth up to `most`, [in turn](Self::in_turn).
    ///
    /// Nearly half are 0. Most others are one bit, above all the highest, which arithmetic that is
    /// too narrow misses. `None` leaves the sum to chance.
    pub fn nim_sum(&mut self, most: u64) -> Option<Grundy> {
        let top = most.max(1).ilog2();
        let sum = match self.turn(20) {
            0..=8 => 0,
            9..=13 => 1 << top,
            14 | 15 => 1 << self.range(0..=top),
            16 | 17 => 1,
            _ => return None,
        };
        Some(Grundy(sum.min(most)))
    }
}

/// `value` without the bits below the highest four of `most`.
pub(super) fn high_bits(value: i128, most: i128) -> i128 {
    let dropped = most.max(1).ilog2().saturating_sub(3);
    value >> dropped << dropped
}
