//! Grundy values of subtraction games.
//!
//! Which heaps have the lowest values does not depend on the higher ones. So a block of heaps is
//! settled in layers of 32 values, and within a layer the options of a heap are one `u32`. An amount
//! that reaches below the block is applied to all of it at once.

use super::rules::{push_value, BATCH};
use super::vector::{window, with_avx2_if};
use super::{Blocks, Shortcuts, TableError};
use crate::math::mex;

/// The heaps that are settled together.
const BLOCK: usize = 64;
/// The values in a layer.
const LAYER: u16 = 32;
/// Past this value the layers are so many that trying each amount by itself is quicker.
const MOST_IN_LAYERS: u16 = 24 * LAYER;

/// Appends a batch of values, and gives the steps spent. `amounts` ascend, up to its last heap.
pub fn extend(
    values: &mut Vec<u16>,
    amounts: &[usize],
    allowed: Shortcuts,
) -> Result<u64, TableError> {
    let mut steps = 0;
    for _ in 0..BATCH / BLOCK {
        let start = values.len();
        let is_low = |recent: &[u16]| recent.iter().copied().fold(0, u16::max) < MOST_IN_LAYERS;
        if allowed.blocks != Blocks::Never && start >= BLOCK && is_low(&values[start - BLOCK..]) {
            let layered = with_avx2_if(
                allowed.avx2,
                #[inline(always)]
                || settle_in_layers(values, amounts),
            );
            if let Some((block, layers)) = layered {
                values.extend_from_slice(&block);
                steps += layers * (4 * amounts.len() + 5 * BLOCK);
                continue;
            }
        }
        for heap in start..start + BLOCK {
            let rests = amounts.iter().map_while(|&take| heap.checked_sub(take));
            push_value(values, mex(rests.map(|rest| u64::from(values[rest]))))?;
        }
        steps += BLOCK * (amounts.len() + 20);
    }
    Ok(steps as u64)
}

/// The values of the next block and the layers that they took, unless one is too high.
#[inline(always)]
fn settle_in_layers(values: &[u16], amounts: &[usize]) -> Option<([u16; BLOCK], usize)> {
    // A heap that is not yet settled holds the floor of the next layer.
    let mut block = [0; BLOCK];
    for floor in (0..MOST_IN_LAYERS).step_by(LAYER.into()) {
        settle_layer(values, amounts, floor, &mut block);
        if block.iter().copied().fold(0, u16::max) < floor + LAYER {
            return Some((block, usize::from(floor / LAYER) + 1));
        }
    }
    None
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
    // A fixed number of amounts is unrolled.
    match near.len() {
        0..=3 => settle_in_order(&mut bits, &padded::<3>(near)),
        4..=8 => settle_in_order(&mut bits, &padded::<8>(near)),
        _ => settle_in_order(&mut bits, near),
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
/// the `near` amounts have added theirs.
#[inline(always)]
fn settle_in_order(bits: &mut [u32; 2 * BLOCK], near: &[usize]) {
    for heap in BLOCK..2 * BLOCK {
        let mut options = bits[heap];
        for &take in near {
            options |= bits[heap - take % BLOCK];
        }
        bits[heap] = !options & options.wrapping_add(1);
    }
}

/// `amounts` in descending order, after zeros, which only read a heap's own options again.
#[inline(always)]
fn padded<const N: usize>(amounts: &[usize]) -> [usize; N] {
    std::array::from_fn(|index| amounts.get(N - 1 - index).copied().unwrap_or(0))
}
