//! Sparse space: a bit mask under which nearly all values have odd parity.
//!
//! Those values are common, and the others rare. Two common parts make a rare option, so a common
//! option needs a rare part, and there are few of those.

use std::ops::Range;

use super::Takes;

/// Which values are common. In some games that depends on the heap's parity too, so the mask
/// applies to a label: the value, followed by one bit for that parity.
///
/// The label of a split is the XOR of the labels of its parts.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    pub ceiling: usize,
    mask: usize,
    /// What a split takes, modulo 2.
    phase: usize,
}

impl Space {
    /// The space with the fewest rare heaps, by a Walsh-Hadamard transform of the labels' counts.
    pub fn sparsest(takes: &Takes, values: &[u16], ceiling: usize) -> Self {
        let phase = takes.leaving_two[0] % 2;
        let keeps_parity = takes.leaving_two.iter().all(|take| take % 2 == phase);
        let mask = usize::from(keeps_parity);
        let space = Self {
            ceiling,
            mask,
            phase,
        };
        let counts = space.count_labels(values, 1..values.len());
        let mut surplus: Vec<i64> = counts.iter().map(|&count| count as i64).collect();
        for bit in (0..=ceiling.ilog2()).map(|place| 1 << place) {
            for low in (0..surplus.len()).filter(|label| label & bit == 0) {
                let (even, odd) = (surplus[low], surplus[low | bit]);
                (surplus[low], surplus[low | bit]) = (even + odd, even - odd);
            }
        }
        // A tie goes to the lower mask, which ignores parity.
        let mask = (2..surplus.len()).min_by_key(|&mask| surplus[mask]);
        let mask = mask.unwrap_or(2);
        Self { mask, ..space }
    }

    /// Whether an odd change of a heap's size turns common values into rare ones.
    pub fn uses_parity(self) -> bool {
        self.mask & 1 == 1
    }

    #[inline(always)]
    pub fn label(self, heap: usize, value: usize) -> usize {
        value << 1 | (heap ^ self.phase) & self.mask & 1
    }

    #[inline(always)]
    pub fn label_at(self, values: &[u16], heap: usize) -> usize {
        self.label(heap, values[heap].into())
    }

    #[inline(always)]
    pub fn is_common(self, label: usize) -> bool {
        (label & self.mask).count_ones() % 2 == 1
    }

    /// The place of a value among those of its class. The rank of an XOR is the XOR of the ranks.
    ///
    /// It drops the lowest masked bit, which follows from the class and the higher bits.
    #[inline(always)]
    pub fn rank(self, value: usize) -> usize {
        let below = (1 << (self.mask >> 1).trailing_zeros()) - 1;
        value >> 1 & !below | value & below
    }

    /// How many of `heaps` have each label.
    pub fn count_labels(self, values: &[u16], heaps: Range<usize>) -> Vec<usize> {
        let mut counts = vec![0; 2 * self.ceiling];
        for heap in heaps {
            counts[self.label_at(values, heap)] += 1;
        }
        counts
    }
}

/// The [ranks](Space::rank) of the common values, and the way back, as tables.
#[derive(Clone, Debug)]
pub struct Ranks {
    pub space: Space,
    /// In an even and in an odd heap. `None` where the value is rare.
    of_value: Vec<[Option<u16>; 2]>,
    /// Likewise. Past the last rank it is the ceiling.
    value_of_rank: Vec<[u16; 2]>,
}

impl Ranks {
    pub fn new(space: Space) -> Self {
        let ceiling = space.ceiling;
        let mut of_value = vec![[None; 2]; ceiling];
        let mut value_of_rank = vec![[ceiling as u16; 2]; ceiling.max(16) / 2 + 1];
        for (value, heap) in (0..ceiling).flat_map(|value| [(value, 0), (value, 1)]) {
            if space.is_common(space.label(heap, value)) {
                of_value[value][heap] = Some(space.rank(value) as u16);
                value_of_rank[space.rank(value)][heap] = value as u16;
            }
        }
        Self {
            space,
            of_value,
            value_of_rank,
        }
    }

    /// How many [planes](super::planes) the ranks fill.
    pub fn planes(&self) -> usize {
        self.value_of_rank.len() / 8
    }

    /// The rank of a common heap. The empty heap is no part, and has none.
    #[inline(always)]
    pub fn at(&self, values: &[u16], heap: usize) -> Option<usize> {
        let rank = self.of_value[usize::from(values[heap])][heap % 2];
        rank.filter(|_| heap > 0).map(usize::from)
    }

    /// The value that has this rank, if `heap` is common.
    #[inline(always)]
    pub fn value(&self, rank: usize, heap: usize) -> u16 {
        self.value_of_rank[rank][heap % 2]
    }
}
