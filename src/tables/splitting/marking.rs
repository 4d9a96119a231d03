//! A heap's value, by marking all of its options.
//!
//! Each take leaves a given rest of some heap, so the splits of a rest are marked once and kept.

use super::takes::{rests, Takes};
use crate::tables::rules::push_value;
use crate::tables::vector::window;
use crate::tables::TableError;

/// The splits that are marked between two branches.
const STRIDE: usize = 16;

/// The values of the splits of one rest.
#[derive(Clone, Debug, Default)]
struct Splits {
    rest: usize,
    bits: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Marking {
    /// A power of two above every value, and so above every option.
    pub ceiling: usize,
    /// A ring of the rests that the next heap may leave.
    recent: Vec<Splits>,
    /// A byte for every `u16`, so that marking needs no bounds check. All 0 between calls.
    seen: Box<[u8; 1 << 16]>,
}

impl Marking {
    pub fn new(takes: &Takes) -> Self {
        Self {
            ceiling: 2,
            recent: vec![Splits::default(); takes.most() + 1],
            seen: Box::new([0; 1 << 16]),
        }
    }

    /// What marking costs for `heap`.
    pub fn steps(&self, takes: &Takes, heap: usize) -> u64 {
        let splitting_takes = takes.leaving_two.len();
        let marks = splitting_takes.min(1) * heap / 4;
        (marks + (splitting_takes + 8) * self.ceiling / 64 + 2 * takes.most() + 50) as u64
    }

    /// Appends the value of the next heap, and gives the steps spent.
    pub fn push_next(&mut self, takes: &Takes, values: &mut Vec<u16>) -> Result<u64, TableError> {
        let (heap, value) = (values.len(), self.next_value(takes, values));
        push_value(values, value as u64)?;
        self.ceiling <<= usize::from(value == self.ceiling);
        Ok(self.steps(takes, heap))
    }

    fn next_value(&mut self, takes: &Takes, values: &[u16]) -> usize {
        let heap = values.len();
        let mut options = vec![0u8; self.ceiling / 8 + 1];
        options[0] = takes.leaving_none.contains(&heap).into();
        for rest in rests(&takes.leaving_one, heap) {
            options[usize::from(values[rest] / 8)] |= 1 << (values[rest] % 8);
        }
        for rest in rests(&takes.leaving_two, heap) {
            let splits = self.splits(takes, &values[..rest]);
            for (options, splits) in options.iter_mut().zip(splits) {
                *options |= splits;
            }
        }
        let full = options.iter().take_while(|&&bits| bits == u8::MAX).count();
        8 * full + options[full].trailing_ones() as usize
    }

    /// A bit for the value of each split of the heap that follows `values`.
    fn splits(&mut self, takes: &Takes, values: &[u16]) -> &[u8] {
        let (rest, ring) = (values.len(), self.recent.len());
        let Splits { rest: known, bits } = &mut self.recent[rest % ring];
        if *known != rest {
            *known = rest;
            mark_splits(&mut self.seen, values, takes.half(rest as u64) as usize);
            let seen = &mut self.seen[..self.ceiling.max(8)];
            bits.clear();
            bits.extend(seen.chunks_exact(8).map(|bytes| pack(window(bytes, 0))));
            seen.fill(0);
        }
        bits
    }
}

/// Marks the splits of the heap that follows `values`, up to a smaller part of `half`.
fn mark_splits(seen: &mut [u8; 1 << 16], values: &[u16], half: usize) {
    let mut mark = |smaller: &[u16], larger: &[u16]| {
        for (small, large) in smaller.iter().zip(larger.iter().rev()) {
            seen[usize::from(small ^ large)] = 1;
        }
    };
    let smaller = values[1..=half].chunks_exact(STRIDE);
    let larger = values[values.len() - half..].rchunks_exact(STRIDE);
    mark(smaller.remainder(), larger.remainder());
    for (smaller, larger) in smaller.zip(larger) {
        mark(
            window::<_, STRIDE>(smaller, 0),
            window::<_, STRIDE>(larger, 0),
        );
    }
}

/// Eight bytes of 0 or 1, as bits. The product lines them up in its top byte.
fn pack(bytes: &[u8; 8]) -> u8 {
    (u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
