//! Seeded random numbers: the same seed gives the same numbers on every machine.

use std::ops::{Bound, RangeBounds};

/// A small generator (SplitMix64). Not for secrets.
///
/// ```
/// use snippets::math::random::Rng;
/// let mut rng = Rng::new(1);
/// let die: u64 = rng.range(1..=6);
/// assert!((1..=6).contains(&die));
/// ```
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
}

impl Rng {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// 64 random bits.
    pub fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.state)
    }

    /// A uniform member of `range`, for any integer type of up to 64 bits.
    ///
    /// # Panics
    ///
    /// If the range is empty or lacks an end.
    #[track_caller]
    pub fn range<T: Integer>(&mut self, range: impl RangeBounds<T>) -> T {
        let (low, high) = ends(range);
        // With 128 bits drawn, the remainder's bias is below 2^-64.
        let bits = u128::from(self.next_u64()) << 64 | u128::from(self.next_u64());
        narrow(low + (bits % (high - low + 1) as u128) as i128)
    }

    /// `true` with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        ((self.next_u64() >> 11) as f64) < probability * (1u64 << 53) as f64
    }

    /// A uniform one of `items`.
    ///
    /// # Panics
    ///
    /// If there are none.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.range(0..items.len())].clone()
    }

    /// Puts `items` in a uniform order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.range(0..=last));
        }
    }
}

/// The integer types that can be drawn: all of up to 64 bits.
pub trait Integer: Copy + TryInto<i128> + TryFrom<i128> {}

impl<T: Copy + TryInto<i128> + TryFrom<i128>> Integer for T {}

/// A bijection in which each bit of the input sways each bit of the output.
#[inline]
pub(super) fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The least and the greatest member of `range`.
#[track_caller]
pub(crate) fn ends<T: Integer>(range: impl RangeBounds<T>) -> (i128, i128) {
    let end = |bound: Bound<&T>, inwards: i128| match bound {
        Bound::Included(&end) => widen(end),
        Bound::Excluded(&end) => widen(end) + inwards,
        Bound::Unbounded => panic!("a random range needs both of its ends"),
    };
    let (low, high) = (end(range.start_bound(), 1), end(range.end_bound(), -1));
    assert!(low <= high, "the random range {low}..={high} is empty");
    (low, high)
}

fn widen<T: Integer>(value: T) -> i128 {
    let wide = value.try_into().ok();
    wide.filter(|wide: &i128| wide.unsigned_abs() <= 1 << 64)
        .expect("the ends of a random range must fit 64 bits")
}

pub(crate) fn narrow<T: Integer>(value: i128) -> T {
    let narrow = T::try_from(value).ok();
    narrow.expect("a member of a range fits the range's type")
}
