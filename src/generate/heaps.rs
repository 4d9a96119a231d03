//! Heaps for both winners. Random heaps are almost always a win for the first player.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Generator;
use crate::games::nim;
use crate::Grundy;

const ATTEMPTS: usize = 4096;

impl Generator {
    /// `count` Nim heaps in the scaled `limits`, made to have a [`nim_sum`](Self::nim_sum): about
    /// half of the time they lose, and most others miss that by one bit.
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
        mut grundy: impl FnMut(u64) -> Grundy,
    ) -> Vec<u64> {
        let scaled = self.scale(limits.clone());
        let mut heaps = self.values(count, limits);
        let values = heaps.iter().chain([scaled.end()]).map(|&heap| grundy(heap));
        if let Some(sum) = self.nim_sum(values.fold(0, |most, value| value.0.max(most))) {
            // An input may hold thousands of single heaps, of which none can lose.
            let attempts = if count == 1 { 8 } else { ATTEMPTS };
            if !self.steer(&mut heaps, sum, scaled, attempts, grundy) && sum == Grundy::ZERO {
                self.pair_up(&mut heaps);
            }
        }
        heaps
    }

    /// `count` heaps in the scaled `limits` whose values cancel. For Nim, `grundy` is `Grundy`.
    ///
    /// An even count always succeeds. An odd one gives `None` if a short search finds no such heaps.
    #[track_caller]
    pub fn losing_heaps(
        &mut self,
        count: usize,
        limits: RangeInclusive<u64>,
        grundy: impl FnMut(u64) -> Grundy,
    ) -> Option<Vec<u64>> {
        let scaled = self.scale(limits.clone());
        let mut heaps = self.values(count, limits);
        if self.steer(&mut heaps, Grundy::ZERO, scaled, ATTEMPTS, grundy) {
            return Some(heaps);
        }
        (count % 2 == 0).then(|| {
            self.pair_up(&mut heaps);
            heaps
        })
    }

    /// Changes one heap after another to other `sizes`, and says whether their values came to `sum`.
    fn steer(
        &mut self,
        heaps: &mut [u64],
        sum: Grundy,
        sizes: RangeInclusive<u64>,
        attempts: usize,
        mut grundy: impl FnMut(u64) -> Grundy,
    ) -> bool {
        let mut excess = sum ^ heaps.iter().map(|&heap| grundy(heap)).sum::<Grundy>();
        for _ in 0..attempts {
            if excess == Grundy::ZERO || heaps.is_empty() {
                break;
            }
            let heap = &mut heaps[self.range(0..heaps.len())];
            let wanted = excess ^ grundy(*heap);
            // Where values are too many to hit by chance, they tend to lie near the heap's size.
            let mut near = wanted.0.saturating_sub(1)..=wanted.0.saturating_add(1);
            let fitting = near.find(|size| sizes.contains(size) && grundy(*size) == wanted);
            *heap = fitting.unwrap_or_else(|| self.edgy(sizes.clone()));
            excess = wanted ^ grundy(*heap);
        }
        excess == Grundy::ZERO
    }

    /// `count` steps of Staircase Nim in the scaled `limits`, from step 1 on. The odd steps are
    /// Nim [`heaps`](Self::heaps), so they often lose, or nearly.
    #[track_caller]
    pub fn staircase(&mut self, count: usize, limits: RangeInclusive<u64>) -> Vec<u64> {
        let odd = self.heaps(count.div_ceil(2), limits.clone());
        let even = self.values(count / 2, limits);
        odd.into_iter().interleave(even).collect()
    }

    /// About `count` runs of Nim heaps of consecutive sizes, and never more. A run is its first
    /// size and its length, both from 1 to the scaled `most`.
    ///
    /// They are made to have a [`nim_sum`](Self::nim_sum), so they often lose, or nearly.
    #[track_caller]
    pub fn heap_runs(&mut self, count: usize, most: u64) -> Vec<(u64, u64)> {
        let most_now = *self.scale(1..=most).end();
        let top_bit = 1 << most_now.ilog2();
        let wanted = self.nim_sum(most_now).filter(|_| count > 2);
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
            let Grundy(excess) = runs.iter().map(value_of).sum::<Grundy>() ^ wanted;
            let singles = [excess & top_bit, excess & !top_bit].into_iter();
            runs.extend(singles.filter(|&size| size > 0).map(|size| (size, 1)));
            self.shuffle(&mut runs);
        }
        runs
    }
}
