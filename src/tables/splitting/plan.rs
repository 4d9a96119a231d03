//! Settling a block of heaps at a time.
//!
//! In a game with a sparse [space](super::space), each heap's least [common](super::common) value
//! that is no option bounds its value. The [witnesses](super::witnesses) then show that each smaller
//! value is an option, and where they cannot, a full [search](super::search) decides. Nothing is left
//! to a guess.

use super::claim::SPAN;
use super::common::CommonOptions;
use super::search::Search;
use super::space::Space;
use super::witnesses::Witnesses;
use super::{Takes, BLOCK};
use crate::tables::Means;

/// What the values so far say about the quickest way to the next ones.
#[derive(Clone, Debug)]
pub struct Plan {
    common: CommonOptions,
    witnesses: Witnesses,
    search: Search,
    ceiling: usize,
    first_heap: usize,
    spent: u64,
}

impl Plan {
    /// All of `values` are below `ceiling`, a power of two. `None` if the common options of a heap
    /// would cost more than `most_steps`.
    pub fn new(takes: &Takes, values: &[u16], ceiling: usize, most_steps: u64) -> Option<Self> {
        let space = Space::sparsest(takes, values, ceiling);
        Some(Self {
            common: CommonOptions::new(takes, values, space, most_steps)?,
            witnesses: Witnesses::new(takes, values, space),
            search: Search::default(),
            ceiling,
            first_heap: values.len(),
            spent: 0,
        })
    }

    /// Whether a new plan, from `len` values, is worth its cost.
    pub fn is_stale(&self, len: usize) -> bool {
        let predates_witnesses = self.first_heap < 2 * SPAN && len >= 2 * SPAN;
        let cost = (self.first_heap + 500 * self.ceiling) as u64;
        predates_witnesses || self.spent > 300 * cost
    }

    /// The mean steps of a heap, if heap `len` ends a span: its first block pays for all of it.
    pub fn steps_for_a_heap(&self, len: usize) -> Option<u64> {
        let settled = len - self.first_heap;
        (settled > 0 && settled % SPAN == 0).then(|| self.spent / settled as u64)
    }

    /// Appends a block of values, or those before one that reaches the ceiling. Gives the steps spent.
    #[inline(always)]
    pub fn settle_block(&mut self, takes: &Takes, values: &mut Vec<u16>, allowed: Means) -> u64 {
        let start = values.len();
        let mut steps = 25 * BLOCK + self.witnesses.start_block(start, allowed);
        steps += self.common.start_block(values, allowed);
        for heap in start..start + BLOCK {
            let bound = self.common.least_missing(values);
            let mut value = bound;
            for doubt in self.witnesses.doubts(heap, bound) {
                if !self.search.finds(takes, values, doubt, &mut steps) {
                    value = doubt.into();
                    break;
                }
            }
            if value == self.ceiling {
                return steps as u64;
            }
            values.push(value as u16);
            if value == bound {
                self.common.settle_common(heap);
            } else {
                self.common.settle_rare(takes, values, heap);
            }
        }
        self.common.record_block(takes, values, start);
        self.witnesses.record_block(takes, values, start);
        self.spent += steps as u64;
        steps as u64
    }
}
