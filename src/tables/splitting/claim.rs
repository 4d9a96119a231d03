//! One rare value's [witnesses](super::witnesses), and trying them on a span of heaps.

use super::BLOCK;
use crate::tables::vector::{union, window, Vector};

/// The heaps that are tried together. A witness must lead below all of them.
pub const SPAN: usize = 8 * BLOCK;
/// The recent heaps that a row holds.
pub const REACH: usize = 1 << 17;
/// The vectors that hold a span, even one that starts in the middle of a byte.
const VECTORS: usize = SPAN / 256 + 1;
pub const ROW_BYTES: usize = REACH / 8 + 32 * VECTORS;
/// The witnesses of each shift in one round.
const ROUND: usize = 12;
/// The steps of search that a round must save to be worth another.
const LEAST_SAVING: f64 = 600.0;

/// One bit for each recent heap, in a ring whose start is repeated at its end.
pub type Row = [u8; ROW_BYTES];

/// The other part's bit lies in `row`, `bytes` before the heap's and then a shift onwards.
#[derive(Clone, Copy, Debug)]
struct Witness {
    bytes: u16,
    row: u16,
}

/// The claim that `value` is an option of each heap in a span.
#[derive(Clone, Debug)]
pub struct Claim {
    pub value: u16,
    /// A bit for each heap that has been shown to have the option, or is exempt.
    pub shown: [u64; SPAN / 64],
    /// What showing that cost.
    pub steps: usize,
    /// Which of 64 heaps in a row need no witness, since the value is common in them.
    exempt: u64,
    /// Likeliest first.
    by_shift: [Vec<Witness>; 8],
    /// A round that clears no more heaps than this does not pay.
    poor_gain: u32,
}

impl Claim {
    /// `witnesses` are distances and rows. `doubt_steps` is the mean cost of a heap left in doubt.
    pub fn new(
        value: u16,
        exempt: u64,
        doubt_steps: f64,
        witnesses: impl Iterator<Item = (usize, u16)>,
    ) -> Self {
        let poor_gain = (LEAST_SAVING / doubt_steps) as u32;
        let mut by_shift: [Vec<Witness>; 8] = Default::default();
        for (distance, row) in witnesses.take_while(|_| poor_gain < SPAN as u32) {
            let bytes = distance.div_ceil(8) as u16;
            by_shift[distance.wrapping_neg() % 8].push(Witness { bytes, row });
        }
        Self {
            value,
            shown: [0; SPAN / 64],
            steps: 0,
            exempt,
            by_shift,
            poor_gain,
        }
    }

    /// Tries rounds of witnesses on the span at `start` while they pay.
    #[inline(always)]
    pub fn try_on_span(&mut self, rows: &[Row], start: usize) {
        self.shown = [self.exempt; SPAN / 64];
        let (mut in_doubt, mut gain, mut tried) = (SPAN as u32, u32::MAX, 0);
        while in_doubt.min(gain) > self.poor_gain {
            for (shift, witnesses) in self.by_shift.iter().enumerate() {
                let round = witnesses.iter().skip(tried).take(ROUND);
                let found: [Vector; VECTORS] = union(round.map(|witness| {
                    let from = (start / 8).wrapping_sub(witness.bytes.into()) % (REACH / 8);
                    &rows[usize::from(witness.row)][from..]
                }));
                let word =
                    |index: usize| u64::from_le_bytes(*window(&found[index / 4], index % 4 * 8));
                for (index, shown) in self.shown.iter_mut().enumerate() {
                    *shown |= word(index) >> shift | word(index + 1) << 1 << (63 - shift);
                }
            }
            tried += ROUND;
            let before = in_doubt;
            in_doubt = self.shown.iter().map(|word| word.count_zeros()).sum();
            gain = before - in_doubt;
        }
        self.steps = 50 * tried;
    }
}
