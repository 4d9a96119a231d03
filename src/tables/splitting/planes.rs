//! Sets of ranks for a block of heaps.
//!
//! A set is cut into planes of eight ranks: one byte for each heap and plane, so that a vector
//! holds 32 heaps. To XOR every rank with a constant, its high bits choose another plane, and its
//! low three reorder each byte.

use super::BLOCK;
use crate::tables::vector::{merge, window, Vector};

/// One byte for each heap of a block.
pub type Plane = [Vector; BLOCK / 32];

const EMPTY: Plane = [[0; 32]; BLOCK / 32];

/// A set of ranks for each heap of a block.
#[derive(Clone, Debug)]
pub struct RankSets {
    planes: Vec<Plane>,
    /// For each plane, what is yet to be reordered in each of the eight ways.
    gathered: Vec<[Plane; 8]>,
}

impl RankSets {
    pub fn new(planes: usize) -> Self {
        Self {
            // Spare planes make whole words, and end every search for a missing rank.
            planes: vec![EMPTY; (planes + 1).next_multiple_of(8)],
            gathered: vec![[EMPTY; 8]; planes],
        }
    }

    /// Keeps the ranks that `bytes` hold in `plane`, each XORed with `rank`, for the next block.
    #[inline(always)]
    pub fn gather(&mut self, plane: usize, bytes: &Plane, rank: usize) {
        let gathered = &mut self.gathered[plane ^ (rank / 8)][rank % 8];
        for (vector, bytes) in gathered.iter_mut().zip(bytes) {
            merge(vector, bytes);
        }
    }

    /// Replaces the sets with what has been gathered.
    #[inline(always)]
    pub fn fold(&mut self) {
        for (plane, gathered) in self.planes.iter_mut().zip(&mut self.gathered) {
            fold_upper_half::<4, 0x0f>(gathered);
            fold_upper_half::<2, 0x33>(gathered);
            fold_upper_half::<1, 0x55>(gathered);
            *plane = std::mem::replace(&mut gathered[0], EMPTY);
        }
    }

    /// Adds the ranks of `other` to each set.
    #[inline(always)]
    pub fn merge(&mut self, other: &Self) {
        for (plane, other) in self.planes.iter_mut().zip(&other.planes) {
            for (vector, other) in plane.iter_mut().zip(other) {
                merge(vector, other);
            }
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, heap: usize, rank: usize) {
        self.planes[rank / 8][heap % BLOCK / 32][heap % 32] |= 1 << (rank % 8);
    }

    /// Merges `bytes` into `plane`, at least for the heaps from `heap` on.
    #[inline(always)]
    pub fn merge_from(&mut self, heap: usize, plane: usize, bytes: &[u8; BLOCK]) {
        let first = heap % BLOCK / 32;
        for (index, vector) in (first..BLOCK / 32).zip(&mut self.planes[plane][first..]) {
            merge(vector, window(bytes, 32 * index));
        }
    }

    #[inline(always)]
    pub fn least_missing(&self, heap: usize) -> usize {
        let mut rank = 0;
        for planes in self.planes.chunks_exact(8) {
            let byte = |plane: usize| planes[plane][heap % BLOCK / 32][heap % 32];
            let present = u64::from_le_bytes(std::array::from_fn(byte));
            rank += present.trailing_ones() as usize;
            if present != u64::MAX {
                break;
            }
        }
        rank
    }
}

/// Moves `planes[HALF..2 * HALF]` into `planes[..HALF]`, XORing the place of each bit with `HALF`.
/// `LOW` has the places that this raises.
#[inline(always)]
fn fold_upper_half<const HALF: usize, const LOW: u8>(planes: &mut [Plane; 8]) {
    let (lower, upper) = planes.split_at_mut(HALF);
    for (lower, upper) in lower.iter_mut().zip(upper) {
        for (lower, upper) in lower.iter_mut().zip(upper) {
            let mut moved = std::mem::take(upper);
            for byte in &mut moved {
                *byte = (*byte & LOW) << HALF | (*byte >> HALF) & LOW;
            }
            merge(lower, &moved);
        }
    }
}
