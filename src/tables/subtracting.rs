//! Grundy values of subtraction games.
//!
//! An amount that reaches below a block of heaps is applied to the whole block at once. Only the
//! few smaller amounts are left to try heap by heap.

use std::cell::Cell;

use super::rules::push_value;
use super::vector::{window, with_avx2_if};
use super::{Shortcuts, TableError};
use crate::math::mex;

/// The heaps that one call settles.
const BATCH: usize = 1024;
/// The heaps in a block while the options of each fit the bits of a `u32`.
const BIT_BLOCK: usize = 32;
/// The heaps in a block once each option takes a byte.
const BYTE_BLOCK: usize = 8;

/// Computes the values of one game.
#[derive(Clone, Debug, Default)]
pub struct Tabulator {
    largest: u16,
}

impl Tabulator {
    /// The last heap that the next [`extend`](Self::extend) may settle.
    pub fn horizon(values: &[u16]) -> u64 {
        (values.len() + BATCH) as u64
    }

    /// Appends some values, and gives the steps spent. `amounts` ascend, up to the horizon.
    pub fn extend(
        &mut self,
        values: &mut Vec<u16>,
        amounts: &[usize],
        allowed: Shortcuts,
    ) -> Result<u64, TableError> {
        let start = values.len();
        let has_room = usize::from(self.largest) + BATCH < usize::from(u16::MAX);
        if start < BIT_BLOCK || !has_room || !allowed.blocks {
            let amounts = amounts.iter().take_while(|&&take| take <= start);
            push_value(
                values,
                mex(amounts.map(|take| u64::from(values[start - take]))),
            )?;
        } else {
            if self.largest < 32 {
                with_avx2_if(
                    allowed.avx2,
                    #[inline(always)]
                    || extend_by_bits(values, amounts),
                );
            }
            if values.len() == start {
                extend_by_bytes(values, amounts, self.largest.into());
            }
        }
        self.largest = values[start..]
            .iter()
            .fold(self.largest, |most, &value| most.max(value));
        Ok((values.len() - start) as u64 * (amounts.len() as u64 / 2 + 20))
    }
}

/// The amounts that stay within the block at `start`, those that reach below it from every heap of
/// it, and those that only some of its heaps allow.
#[inline(always)]
fn by_reach(amounts: &[usize], start: usize, block: usize) -> [&[usize]; 3] {
    let [near, far, all] =
        [block, start + 1, start + block].map(|end| amounts.partition_point(|&take| take < end));
    [&amounts[..near], &amounts[near..far], &amounts[far..all]]
}

/// Appends a batch with each value held as one bit, or nothing if a value reaches 32.
#[inline(always)]
fn extend_by_bits(values: &mut Vec<u16>, amounts: &[usize]) {
    let bit = |value: &u16| 1u32.wrapping_shl((*value).into());
    let first = values.len();
    let mut bits = [0; BIT_BLOCK + BATCH];
    for (slot, value) in bits.iter_mut().zip(&values[first - BIT_BLOCK..]) {
        *slot = bit(value);
    }
    let bits = Cell::from_mut(&mut bits[..]).as_slice_of_cells();
    for start in (first..first + BATCH).step_by(BIT_BLOCK) {
        let [near, far, partial] = by_reach(amounts, start, BIT_BLOCK);
        let mut options = [0; BIT_BLOCK];
        for take in far {
            let sources: &[u16; BIT_BLOCK] = window(values, start - take);
            for lane in 0..BIT_BLOCK {
                options[lane] |= bit(&sources[lane]);
            }
        }
        for take in partial {
            for (options, source) in options[take - start..].iter_mut().zip(&*values) {
                *options |= bit(source);
            }
        }
        // Four amounts are unrolled. Any that are missing read the heap itself, which is still 0.
        let below = |take: usize| window::<_, BIT_BLOCK>(bits, BIT_BLOCK + start - first - take);
        let unrolled = [3, 2, 1, 0].map(|index| below(near.get(index).map_or(0, |&take| take)));
        let others = near.get(4..).unwrap_or_default();
        let mut block = [0; BIT_BLOCK];
        for lane in 0..BIT_BLOCK {
            let options = others
                .iter()
                .fold(options[lane], |all, &take| all | below(take)[lane].get());
            let options = unrolled
                .iter()
                .fold(options, |all, bits| all | bits[lane].get());
            if options == u32::MAX {
                return values.truncate(first);
            }
            below(0)[lane].set(!options & (options + 1));
            block[lane] = options.trailing_ones() as u16;
        }
        values.extend_from_slice(&block);
    }
}

/// Appends a batch, marking each option in a byte of its own.
fn extend_by_bytes(values: &mut Vec<u16>, amounts: &[usize], mut largest: usize) {
    let mut seen = vec![[false; BYTE_BLOCK]; largest + BATCH + 1];
    for start in (values.len()..values.len() + BATCH).step_by(BYTE_BLOCK) {
        let [near, far, partial] = by_reach(amounts, start, BYTE_BLOCK);
        let seen = &mut seen[..=largest + BYTE_BLOCK];
        seen.fill([false; BYTE_BLOCK]);
        for take in far {
            let sources: &[u16; BYTE_BLOCK] = window(values, start - take);
            for (lane, &source) in sources.iter().enumerate() {
                seen[usize::from(source)][lane] = true;
            }
        }
        for (lane, heap) in (start..start + BYTE_BLOCK).enumerate() {
            for take in near.iter().chain(partial).take_while(|&&take| take <= heap) {
                seen[usize::from(values[heap - take])][lane] = true;
            }
            let value = seen.iter().take_while(|seen| seen[lane]).count();
            largest = largest.max(value);
            values.push(value as u16);
        }
    }
}
