//! Heaps for both winners. Random heaps are almost always a win for the first player.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Generator;
use crate::games::nim;
use crate::Grundy;

const ATTEMPTS: usize = 4096;

impl Generator {
    /// `count` Nim heaps in the scaled `limits`, which half of the time are made to lose.
    #[track_caller]
    pub fn heaps(&mut self, count: usize, limits: RangeInclusive<u64>) -> Vec<u64> {
        self.heaps_by(count, limits, Grundy)
    }

    /// [`heaps`](Self::heaps) for the game in which a heap has the value `grundy(heap)`.
    #[track_caller]
    pub fn heaps_by(
        &mut self,
        count: usize,
        limits: RangeInclusive<u64>,
        grundy: impl FnMut(u64) -> Grundy,
    ) -> Vec<u64> {
        if self.chance(0.5) {
            if let Some(heaps) = self.losing_heaps(count, limits.clone(), grundy) {
                return heaps;
            }
        }
        self.values(count, limits)
    }

    /// `count` heaps in the scaled `limits` whose values cancel. For Nim, `grundy` is `Grundy`.
    ///
    /// An even count always succeeds. An odd one gives `None` if a short search finds no such heaps.
    #[track_caller]
    pub fn losing_heaps(
        &mut self,
        count: usize,
        limits: RangeInclusive<u64>,
        mut grundy: impl FnMut(u64) -> Grundy,
    ) -> Option<Vec<u64>> {
        let scaled = self.scale(limits.clone());
        let mut heaps = self.values(count, limits);
        let mut sum: Grundy = heaps.iter().map(|&heap| grundy(heap)).sum();
        for _ in 0..ATTEMPTS {
            if sum == Grundy::ZERO {
                return Some(heaps);
            }
            let heap = &mut heaps[self.range(0..count)];
            let wanted = sum ^ grundy(*heap);
            // Where values are too many to hit by chance, they tend to lie near the heap's size.
            let mut near = wanted.0.saturating_sub(1)..=wanted.0.saturating_add(1);
            let fitting = near.find(|size| scaled.contains(size) && grundy(*size) == wanted);
            *heap = fitting.unwrap_or_else(|| self.range(scaled.clone()));
            sum = wanted ^ grundy(*heap);
        }
        (count % 2 == 0).then(|| {
            self.pair_up(&mut heaps);
            heaps
        })
    }

    /// `count` steps of Staircase Nim in the scaled `limits`, from step 1 on. The odd steps are
    /// Nim [`heaps`](Self::heaps), so half of the time they are made to lose.
    #[track_caller]
    pub fn staircase(&mut self, count: usize, limits: RangeInclusive<u64>) -> Vec<u64> {
        let odd = self.heaps(count.div_ceil(2), limits.clone());
        let even = self.values(count / 2, limits);
        odd.into_iter().interleave(even).collect()
    }

    /// About `count` runs of Nim heaps of consecutive sizes, and never more. A run is its first
    /// size and its length, both from 1 to the scaled `most`.
    ///
    /// Half of the time they are made to lose. Some others have a nim-sum of one bit, which
    /// arithmetic that is too narrow may miss.
    #[track_caller]
    pub fn heap_runs(&mut self, count: usize, most: u64) -> Vec<(u64, u64)> {
        let most_now = *self.scale(1..=most).end();
        let top_bit = 1 << most_now.ilog2();
        let one_bit = 1 << self.range(0..=most_now.ilog2());
        let wanted = self.pick(&[Some(0), Some(0), Some(one_bit), None]);
        let wanted = wanted.filter(|_| count > 2);
        let mut runs = Vec::new();
        for _ in 0..wanted.map_or(count, |_| count - 2) {
            let (first, length) = (self.value(1..=most), self.value(1..=most));
            // Two single heaps can cancel only sizes that have no bit above `top_bit`.
            let room = (top_bit - 1 + top_bit) - first + 1;
            runs.push((first, wanted.map_or(length, |_| length.min(room))));
        }
        if let Some(wanted) = wanted {
            let value_of =
                |&(first, length): &(u64, u64)| nim::range_grundy(first..=first + (length - 1));
            let excess = runs.iter().map(value_of).sum::<Grundy>().0 ^ wanted;
            let singles = [excess & top_bit, excess & !top_bit].into_iter();
            runs.extend(singles.filter(|&size| size > 0).map(|size| (size, 1)));
            self.shuffle(&mut runs);
        }
        runs
    }
}
