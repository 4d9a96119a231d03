//! Which of two values a side prefers.

use super::store::{Id, Limited, Stops, Store};
use crate::Side;

/// The most comparisons that are remembered, at 8 bytes each.
const MOST_REMEMBERED: usize = 1 << 23;

/// A memo of comparisons. One that falls into another's slot replaces it, which bounds the memory.
pub(super) struct Comparisons {
    /// The two ids, and the answer in the lowest bit. The length is a power of two.
    slots: Vec<u64>,
    written: usize,
}

impl Default for Comparisons {
    fn default() -> Self {
        Self {
            slots: vec![0; 1 << 10],
            written: 0,
        }
    }
}

impl Comparisons {
    #[inline]
    fn slot(&mut self, key: u64) -> &mut u64 {
        let hash = (key >> 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = hash >> (64 - self.slots.len().trailing_zeros());
        &mut self.slots[index as usize]
    }

    fn remember(&mut self, entry: u64) {
        self.written += 1;
        if self.written > self.slots.len() && self.slots.len() < MOST_REMEMBERED {
            let larger = vec![0; 2 * self.slots.len()];
            for old in std::mem::replace(&mut self.slots, larger) {
                *self.slot(old) = old;
            }
        }
        *self.slot(entry) = entry;
    }
}

/// Whether `side` likes `a` at least as much as `b`, where their stops tell. They do for a number.
#[inline]
pub(super) fn by_stops(side: Side, a: Stops, b: Stops) -> Option<bool> {
    let (own, other) = (side as usize, !side as usize);
    if a[own] < b[own] || a[other] > b[other] {
        Some(false)
    } else {
        // Then some number lies between them.
        (b[own] + a[other] < 0).then_some(true)
    }
}

impl Store {
    /// Whether `side` likes `a` at least as much as `b`.
    #[inline]
    pub(super) fn is_as_good(&mut self, side: Side, a: Id, b: Id) -> Limited<bool> {
        self.is_at_least(side.pick(a, b), side.pick(b, a))
    }

    #[inline]
    pub(super) fn is_at_least(&mut self, a: Id, b: Id) -> Limited<bool> {
        self.charge(1)?;
        match by_stops(Side::Left, self.stops_of(a), self.stops_of(b)) {
            Some(answer) => Ok(answer),
            None if a == b => Ok(true),
            None => self.is_at_least_by_memo(a, b),
        }
    }

    fn is_at_least_by_memo(&mut self, a: Id, b: Id) -> Limited<bool> {
        if let (Some(a), Some(b)) = (self.plain(a), self.plain(b)) {
            return Ok((a - b).outcome(Side::Right).is_loss());
        }
        let key = (u64::from(a) << 32) | (u64::from(b) << 1);
        let entry = *self.comparisons.slot(key);
        if entry & !1 == key {
            return Ok(entry & 1 == 1);
        }
        let answer = self.is_at_least_by_options(a, b)?;
        self.comparisons.remember(key | u64::from(answer));
        Ok(answer)
    }

    /// Whether Right has no winning move in `a - b`.
    fn is_at_least_by_options(&mut self, a: Id, b: Id) -> Limited<bool> {
        self.charge(4)?;
        for &option in self.options_of(a)?.of(Side::Right) {
            if self.is_at_least(b, option)? {
                return Ok(false);
            }
        }
        for &option in self.options_of(b)?.of(Side::Left) {
            if self.is_at_least(option, a)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
