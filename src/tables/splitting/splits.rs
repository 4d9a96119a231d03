//! The values of the splits of each rest that a batch of heaps leaves, for a [sieve](super::sieve).

use std::ops::Range;

use super::filter::{Filter, TABLE};
use super::{Takes, HIGHEST_CEILING};
use crate::tables::jobs::{run_each, shares};
use crate::tables::vector::window;
use crate::tables::Means;

/// The heaps that are settled together. Only a part below this can leave one of them.
pub const BATCH: usize = 128;
/// The rests that are marked together. A place in their rows, side by side, fits a `u16`.
const LANES: usize = (1 << 16) / HIGHEST_CEILING;

/// The parts to split off: all below `filtered` one by one, then those, and then the `rare` ones.
pub struct Parts<'a> {
    pub filtered: Range<usize>,
    pub rare: &'a [usize],
    /// Above every value so far. A split that is worth more may go unmarked.
    pub limit: usize,
}

impl Parts<'_> {
    /// What one rest costs.
    pub fn steps(&self) -> usize {
        let marks = self.filtered.start + self.rare.len();
        (35 * marks + (self.limit / TABLE + 8) * self.filtered.len()) / 100
    }
}

#[derive(Clone, Debug, Default)]
pub struct Splits {
    /// For each rest from the first on, a row with a byte for each value: 1 if a split has it.
    rows: Vec<u8>,
    width: usize,
    first_rest: usize,
    /// The rests from this one on lack their splits with a part below `BATCH`.
    unfinished: usize,
}

impl Splits {
    /// Marks the splits that leave no heap of the next batch. Gives the steps spent.
    pub fn start_batch(
        &mut self,
        takes: &Takes,
        values: &[u16],
        parts: &Parts,
        allowed: Means,
    ) -> usize {
        let end = (values.len() + 1).next_multiple_of(BATCH) - takes.leaving_two[0];
        self.unfinished = values.len() - takes.leaving_two[takes.leaving_two.len() - 1];
        let count = (end - self.unfinished).next_multiple_of(LANES);
        let (first_rest, width) = (end - count, parts.limit.next_power_of_two());
        (self.first_rest, self.width) = (first_rest, width);
        self.rows.resize(count * width, 0);

        let marked =
            Vec::from_iter((BATCH..parts.filtered.start).chain(parts.rare.iter().copied()));
        let filter = Filter::new(values, first_rest, &parts.filtered, parts.limit, allowed);
        let steps = count * parts.steps();
        let share = (count / LANES).div_ceil(shares(allowed, steps)) * LANES;
        run_each(
            allowed,
            self.rows.chunks_mut(share * width).enumerate(),
            #[inline(always)]
            |(index, rows)| {
                let mut seen = Box::new([0; 1 << 16]);
                let firsts = (first_rest + index * share..).step_by(LANES);
                for (first, rows) in firsts.zip(rows.chunks_mut(LANES * width)) {
                    mark(&mut seen, width, values, first, &marked);
                    for (rest, row) in (first..first + LANES).zip(seen.chunks_mut(width)) {
                        filter.mark_new(row, values, rest);
                    }
                    rows.copy_from_slice(&seen[..rows.len()]);
                    seen[..rows.len()].fill(0);
                }
            },
        );
        steps
    }

    /// The row of `rest`. All smaller heaps must be among `values`.
    #[inline(always)]
    pub fn of(&mut self, values: &[u16], rest: usize) -> &[u8] {
        let place = |rest: usize| (rest - self.first_rest) * self.width;
        while self.unfinished <= rest {
            let smaller: &[u16; BATCH - 1] = window(values, 1);
            let larger: &[u16; BATCH - 1] = window(values, self.unfinished + 1 - BATCH);
            let row = &mut self.rows[place(self.unfinished)..];
            for (small, large) in smaller.iter().zip(larger.iter().rev()) {
                row[usize::from(small ^ large)] = 1;
            }
            self.unfinished += 1;
        }
        &self.rows[place(rest)..]
    }
}

/// Marks what splitting off each of `parts`, which ascend, makes of the rests from `first` on.
#[inline(always)]
fn mark(seen: &mut [u8; 1 << 16], width: usize, values: &[u16], first: usize, parts: &[usize]) {
    let rows: [u16; LANES] = std::array::from_fn(|lane| (lane * width) as u16);
    let mut places = [[0; LANES]; 32];
    for parts in parts[..parts.partition_point(|&part| part < first)].chunks(places.len()) {
        // Apart, the first loop compiles to vector instructions, and the second to little but stores.
        for (places, &part) in places.iter_mut().zip(parts) {
            let (value, others): (u16, [u16; LANES]) =
                (values[part], *window(values, first - part));
            *places = std::array::from_fn(|lane| others[lane] ^ value ^ rows[lane]);
        }
        for places in &places[..parts.len()] {
            for &place in places {
                seen[usize::from(place)] = 1;
            }
        }
    }
}
