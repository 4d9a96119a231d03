//! Settling a batch of heaps by marking their splits, for games whose values are large or scattered.
//!
//! The splits with the smallest parts are marked one by one, and show most values. Later splits
//! mostly repeat those, so they pass through a [filter](super::filter). In a sparse
//! [space](super::space) even that ends early. Past its reach only the rare parts are marked, which
//! gives every common option, and a [search](super::search) decides on each missing rare value.

use super::filter::{HIGHEST_LIMIT, STRIDE, TABLE};
use super::search::Search;
use super::space::Space;
use super::splits::{Parts, Splits, BATCH};
use super::takes::{rests, Takes};
use crate::tables::vector::{merge, window, with_avx2_if};
use crate::tables::Means;

/// The reach grows while searches cost more than one part in this many of the marking.
const MARKING_FOR_A_SEARCH: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Sieve {
    /// The sparsest space, and the number of values at which to look for a better one.
    space: Option<(Space, usize)>,
    /// How many heaps have been taken in, their largest value, and the rare ones.
    known: usize,
    largest: usize,
    rare: Vec<usize>,
    /// In a sparse space, every part below this is tried.
    reach: usize,
    search: Search,
    splits: Splits,
}

impl Sieve {
    /// Appends values up to the end of a batch, or to one that lies too far above all so far. Gives
    /// the steps spent. All of `values` are below `ceiling`, and no lag is longer than a batch.
    pub fn settle_batch(
        &mut self,
        takes: &Takes,
        values: &mut Vec<u16>,
        ceiling: usize,
        allowed: Means,
    ) -> u64 {
        let space = self.catch_up(takes, values, ceiling);
        let limit = (self.largest + 1).next_multiple_of(TABLE);
        let end = (values.len() + 1).next_multiple_of(BATCH);
        let half = (end - takes.leaving_two[0]) / 2;
        let reach = self.reach.max(self.largest).max(2 * BATCH).min(half);
        let rare = &self.rare[self.rare.partition_point(|&heap| heap < reach)..];
        let (few, all) = (parts(reach, rare, limit), parts(half + 1, &[], limit));
        // Searches add up to a quarter.
        let is_sparse = few.steps() * 5 / 4 < all.steps();
        let parts = if is_sparse { few } else { all };
        let marking = self.splits.start_batch(takes, values, &parts, allowed);

        let (mut searching, mut finding) = (0, 0);
        let mut options = vec![[0; TABLE]; limit / TABLE];
        with_avx2_if(
            allowed.shortcuts.avx2,
            #[inline(always)]
            || {
                for heap in values.len()..end {
                    self.gather(takes, values, &mut options);
                    let mut candidates = missing(&options);
                    let value = loop {
                        let Some(value) = candidates.next() else {
                            return;
                        };
                        let is_sure = !is_sparse || space.is_common(space.label(heap, value));
                        if is_sure && (value > 0 || !takes.unequal) {
                            break value;
                        }
                        let before = searching;
                        if !self
                            .search
                            .finds(takes, values, value as u16, &mut searching)
                        {
                            break value;
                        }
                        finding += searching - before + 10;
                    };
                    if value == ceiling {
                        return;
                    }
                    values.push(value as u16);
                }
            },
        );
        if is_sparse && MARKING_FOR_A_SEARCH * finding > marking {
            self.reach = reach + reach / 8;
        } else if is_sparse {
            self.reach = reach - reach / 16;
        }
        (marking + searching + BATCH * (60 + limit / 16)) as u64
    }

    /// Takes in the values that are new, and gives the space.
    fn catch_up(&mut self, takes: &Takes, values: &[u16], ceiling: usize) -> Space {
        let len = values.len();
        let space = match self.space {
            Some((space, until)) if space.ceiling == ceiling && len < until => space,
            _ => {
                let space = Space::sparsest(takes, values, ceiling);
                (self.space, self.known) = (Some((space, len + len / 8)), 0);
                self.rare.clear();
                space
            }
        };
        for heap in self.known..len {
            self.largest = self.largest.max(values[heap].into());
            if !space.is_common(space.label_at(values, heap)) {
                self.rare.push(heap);
            }
        }
        self.known = len;
        space
    }

    /// Sets a byte of `options` to 1 for each marked option of the next heap, and the others to 0.
    #[inline(always)]
    fn gather(&mut self, takes: &Takes, values: &[u16], options: &mut [[u8; TABLE]]) {
        let heap = values.len();
        options.fill([0; TABLE]);
        for rest in rests(&takes.leaving_two, heap) {
            let splits = self.splits.of(values, rest);
            for (index, table) in options.iter_mut().enumerate() {
                merge(table, window(splits, TABLE * index));
            }
        }
        // Marking may split a rest into equal parts. If that is no move, a search decides on 0.
        options[0][0] &= u8::from(!takes.unequal);
        for rest in rests(&takes.leaving_one, heap) {
            let value = usize::from(values[rest]);
            options[value / TABLE][value % TABLE] = 1;
        }
    }
}

/// Every part below `reach`, and the `rare` ones.
fn parts(reach: usize, rare: &[usize], limit: usize) -> Parts<'_> {
    // Until there are some marks for each value, too many splits would pass the filter.
    let enough = BATCH + limit * 3 / 2;
    let is_filtered = limit <= HIGHEST_LIMIT && reach >= enough + 4 * STRIDE;
    let filtered = if is_filtered { enough } else { reach }..reach;
    Parts {
        filtered,
        rare,
        limit,
    }
}

/// The places of the bytes that are 0, where all others are 1.
#[inline(always)]
fn missing(options: &[[u8; TABLE]]) -> impl Iterator<Item = usize> + '_ {
    let (mut next, mut gaps) = (0, 0);
    std::iter::from_fn(move || {
        while gaps == 0 {
            let bytes = window(options.get(next / TABLE)?, next % TABLE);
            gaps = u128::from_le_bytes(*bytes) ^ u128::from_le_bytes([1; 16]);
            next += 16;
        }
        let place = next - 16 + gaps.trailing_zeros() as usize / 8;
        gaps &= gaps - 1;
        Some(place)
    })
}
