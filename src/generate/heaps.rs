//! Heaps for both winners. Random heaps are almost always a win for the first player.

use std::ops::RangeInclusive;

use super::Generator;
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
            heaps.copy_within(..count / 2, count / 2);
            self.shuffle(&mut heaps);
            heaps
        })
    }
}
