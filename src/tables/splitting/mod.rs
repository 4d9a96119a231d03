//! Grundy values of games whose moves may split a heap in two.
//!
//! There are two exact methods: [`marking`] every option of a heap, and a [`plan`] that settles a
//! block of heaps. The second is far quicker unless the values are large for their heaps. Both
//! count their steps, and the cheaper one runs.

mod claim;
mod common;
mod marking;
mod plan;
mod planes;
mod search;
mod small;
mod space;
mod takes;
mod witnesses;

use super::rules::Blocks;
use super::vector::with_avx2_if;
use super::{Shortcuts, TableError};
use marking::Marking;
use plan::Plan;

pub use small::SmallSplits;
pub use takes::Takes;

/// The heaps that are settled together.
const BLOCK: usize = 256;
/// Smaller heaps have too few splits for a block.
const FIRST_BLOCK: usize = 4 * BLOCK;
/// With a higher ceiling on the values, the witnesses would take too much memory.
const HIGHEST_CEILING: usize = 1 << 13;
/// Until the heaps are this many times the ceiling, a plan is not worth a try.
const HEAPS_FOR_A_VALUE: usize = 16;

/// Computes the values of one game.
#[derive(Clone, Debug)]
pub struct Tabulator {
    pub takes: Takes,
    marking: Marking,
    plan: Option<Plan>,
    /// The heap at which to try a plan again, after one that was slower than marking.
    next_try: usize,
}

impl Tabulator {
    pub fn new(takes: Takes) -> Self {
        Self {
            marking: Marking::new(&takes),
            plan: None,
            next_try: 0,
            takes,
        }
    }

    /// Appends some values, and gives the steps spent.
    pub fn extend(&mut self, values: &mut Vec<u16>, allowed: Shortcuts) -> Result<u64, TableError> {
        let start = values.len();
        while self.takes_a_block(start, allowed.blocks) {
            if let Some(steps) = self.settle_block(values, allowed) {
                return Ok(steps);
            }
            // A value reached the ceiling, which sizes the whole plan: settle the block afresh.
            values.truncate(start);
            self.marking.ceiling *= 2;
        }
        self.plan = None;
        self.marking.push_next(&self.takes, values)
    }

    fn takes_a_block(&self, start: usize, blocks: Blocks) -> bool {
        let ceiling = self.marking.ceiling;
        let is_possible = start % BLOCK == 0
            && start >= FIRST_BLOCK + self.takes.most()
            && ceiling <= HIGHEST_CEILING
            && !self.takes.leaving_two.is_empty();
        let is_promising = start >= self.next_try.max(HEAPS_FOR_A_VALUE * ceiling);
        is_possible && (blocks == Blocks::Always || blocks == Blocks::WhereQuicker && is_promising)
    }

    /// As [`Plan::settle_block`]. The plan is kept for the next block only if it is still good.
    fn settle_block(&mut self, values: &mut Vec<u16>, allowed: Shortcuts) -> Option<u64> {
        let (takes, ceiling) = (&self.takes, self.marking.ceiling);
        let kept = self.plan.take();
        let mut plan = kept.unwrap_or_else(|| Plan::new(takes, values, ceiling));
        let steps = with_avx2_if(
            allowed.avx2,
            #[inline(always)]
            || plan.settle_block(takes, values),
        )?;
        let len = values.len();
        let is_slower = plan.steps_for_a_heap(len) > Some(self.marking.steps(takes, len));
        if is_slower && allowed.blocks == Blocks::WhereQuicker {
            self.next_try = len + len / 2;
        } else if !plan.is_stale(len) {
            self.plan = Some(plan);
        }
        Some(steps)
    }
}
