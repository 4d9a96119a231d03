//! Grundy values of subtraction games.
//!
//! Which heaps have the lowest values does not depend on the higher ones. So a block of heaps is
//! settled in layers of 32 values, and within a layer the options of a heap are one `u32`. An amount
//! that reaches below the block is applied to all of it at once.

use super::rules::{push_value, BATCH};
use super::vector::{window, with_avx2_if};
use super::{Blocks, Means, TableError};
use crate::math::mex;

/// The heaps that are settled together.
pub const BLOCK: usize = 64;
/// The values in a layer.
const LAYER: u16 = 32;
/// Past this value the layers are so many that trying each amount by itself is quicker.
const MOST_IN_LAYERS: u16 = 24 * LAYER;
/// The latest values are in the nearest cache. An amount that reaches past so many costs more.
const CACHED: usize = 1 << 14;

/// Appends some values, and gives the steps spent. `amounts` ascend, to a [`BATCH`] past the table.
pub fn extend(values: &mut Vec<u16>, amounts: &[usize], allowed: Means) -> Result<u64, TableError> {
    let start = values.len();
    if allowed.shortcuts.blocks != Blocks::Never && start >= BLOCK {
        let layers = with_avx2_if(
            allowed.shortcuts.avx2,
            #[inline(always)]
            || settle_blocks(values, amounts),
        );
        if values.len() > start {
            let cached = amounts.partition_point(|&take| take < CACHED);
            let reads = 2 * cached + 12 * (amounts.len() - cached);
            return Ok((layers * (reads + 3 * BLOCK)) as u64);
        }
    }
    extend_one_by_one(values, amounts)
}

/// Appends a [`BLOCK`] of values without vector code, and gives the steps spent.
pub fn extend_one_by_one(values: &mut Vec<u16>, amounts: &[usize]) -> Result<u64, TableError> {
    for heap in values.len()..values.len() + BLOCK {
        let rests = amounts.iter().map_while(|&take| heap.checked_sub(take));
        push_value(values, mex(rests.map(|rest| u64::from(values[rest]))))?;
    }
    Ok((BLOCK * (3 * amounts.len() + 20)) as u64)
}

/// Appends blocks, up to a batch or to one with too high a value. Gives the layers that it took.
#[inline(always)]
fn settle_blocks(values: &mut Vec<u16>, amounts: &[usize]) -> usize {
    let mut layers = 0;
    for _ in 0..BATCH / BLOCK {
        // A heap that is not yet settled holds the floor of the next layer.
        let (mut block, mut floor) = ([0; BLOCK], 0);
        while block
            .iter()
            .fold(false, |any, &value| any | (value == floor))
        {
            if floor == MOST_IN_LAYERS {
                return layers;
            }
            settle_layer(values, amounts, floor, &mut block);
            floor += LAYER;
            layers += 1;
        }
        values.extend_from_slice(&block);
    }
    layers
}

/// Raises each heap of `block` that holds `floor` to its value, or to the next layer's floor.
#[inline(always)]
fn settle_layer(values: &[u16], amounts: &[usize], floor: u16, block: &mut [u16; BLOCK]) {
    let start = values.len();
    let bit = |value: u16| {
        1u32.checked_shl(u32::from(value).wrapping_sub(floor.into()))
            .unwrap_or(0)
    };
    let below = |end: usize| amounts.partition_point(|&take| take < end);
    let (near, far) = amounts[..below(start + BLOCK)].split_at(below(BLOCK));
    let (far, partial) = far.split_at(below(start + 1) - near.len());

    let mut options = [0; BLOCK];
    for take in far {
        let sources: &[u16; BLOCK] = window(values, start - take);
        for lane in 0..BLOCK {
            options[lane] |= bit(sources[lane]);
        }
    }
    // Only the later heaps of the block allow these amounts.
    let mut bits = [0; 2 * BLOCK];
    for take in partial {
        for (options, &source) in bits[BLOCK + take - start..].iter_mut().zip(values) {
            *options |= bit(source);
        }
    }
    let previous: &[u16; BLOCK] = window(values, start - BLOCK);
    for lane in 0..BLOCK {
        bits[lane] = bit(previous[lane]);
        // A settled heap gets every option, and so no value in this layer.
        bits[BLOCK + lane] |= if block[lane] == floor {
            options[lane]
        } else {
            u32::MAX
        };
    }
    match near {
        [1, others @ ..] => settle_in_order::<1>(&mut bits, others),
        [2, others @ ..] => settle_in_order::<2>(&mut bits, others),
        _ => settle_in_order::<0>(&mut bits, near),
    }
    for lane in 0..BLOCK {
        let rise = place(bits[BLOCK + lane]);
        block[lane] += if block[lane] == floor { rise } else { 0 };
    }
}

/// `trailing_zeros` of a single bit or of none, by way of a float's exponent, which vectorises.
#[inline(always)]
fn place(bit: u32) -> u16 {
    let exponent = ((bit as i32 as f32).to_bits() >> 23) as u8;
    u16::from(exponent).wrapping_sub(127).min(LAYER)
}

/// Replaces the options of each heap in the second block with the least bit that they lack, once
/// the amounts `LEAST` and `others` have added theirs. An amount of 0 adds nothing.
#[inline(always)]
fn settle_in_order<const LEAST: usize>(bits: &mut [u32; 2 * BLOCK], others: &[usize]) {
    // A fixed number of amounts is unrolled.
    match others.len() {
        0..=2 => settle_each::<LEAST>(bits, &padded::<2>(others)),
        3..=4 => settle_each::<LEAST>(bits, &padded::<4>(others)),
        5..=8 => settle_each::<LEAST>(bits, &padded::<8>(others)),
        _ => settle_each::<LEAST>(bits, others),
    }
}

#[inline(always)]
fn settle_each<const LEAST: usize>(bits: &mut [u32; 2 * BLOCK], others: &[usize]) {
    // The last two bits stay in registers: waiting for them to pass through memory sets the pace.
    let (mut last, mut before_last) = (bits[BLOCK - 1], bits[BLOCK - 2]);
    for heap in BLOCK..2 * BLOCK {
        let mut options = bits[heap] | [0, last, before_last][LEAST];
        for &take in others {
            options |= bits[heap - take % BLOCK];
        }
        (last, before_last) = (!options & options.wrapping_add(1), last);
        bits[heap] = last;
    }
}

/// `amounts` after some zeros, with the least, whose bit is ready latest, at the end.
#[inline(always)]
fn padded<const N: usize>(amounts: &[usize]) -> [usize; N] {
    std::array::from_fn(|index| amounts.get(N - 1 - index).copied().unwrap_or(0))
}
