//! Grundy values of games whose moves may split a heap in two.
//!
//! There are three exact methods. [`marking`] tries every split of one heap, which suits the first
//! thousand. A [`sieve`] settles a batch of heaps in any game. A [`plan`] settles a block far more
//! quickly, if there is a sparse space with few values. Those two count their steps, and the
//! cheaper one runs.

mod below;
mod claim;
mod common;
mod filter;
mod marking;
mod plan;
mod planes;
mod search;
mod sieve;
mod small;
mod space;
mod splits;
mod takes;
mod witnesses;

use super::rules::Blocks;
use super::vector::with_avx2_if;
use super::{Means, TableError};
use marking::Marking;
use plan::Plan;
use splits::BATCH;

pub use sieve::Sieve;
pub use small::SmallSplits;
pub use takes::Takes;

/// The heaps that a plan settles together.
const BLOCK: usize = 256;
/// Smaller heaps have too few splits for a block or a batch.
const FIRST_BLOCK: usize = 4 * BLOCK;
/// With a higher ceiling on the values, only marking is left: the others would take too much memory.
const HIGHEST_CEILING: usize = 1 << 13;
/// Until the heaps are this many times the ceiling, a plan is not worth a try.
const HEAPS_FOR_A_VALUE: usize = 16;

/// Computes the values of one game.
#[derive(Clone, Debug)]
pub struct Tabulator {
    pub takes: Takes,
    marking: Marking,
    sieve: Sieve,
    plan: Option<Plan>,
    /// The steps for a heap, when there last was no plan.
    rival: u64,
    /// The heap at which to try a plan again, after one that was too slow.
    next_try: usize,
}

impl Tabulator {
    pub fn new(takes: Takes) -> Self {
        Self {
            marking: Marking::new(&takes),
            sieve: Sieve::default(),
            plan: None,
            rival: 0,
            next_try: 0,
            takes,
        }
    }

    /// Appends some values, and gives the steps spent.
    pub fn extend(&mut self, values: &mut Vec<u16>, allowed: Means) -> Result<u64, TableError> {
        let (takes, start, ceiling) = (&self.takes, values.len(), self.marking.ceiling);
        let mut steps = 0;
        let is_possible = start >= FIRST_BLOCK + takes.most()
            && ceiling <= HIGHEST_CEILING
            && !takes.leaving_two.is_empty();
        if is_possible && allowed.shortcuts.blocks != Blocks::Never {
            let planned = self.follow_plan(values, allowed);
            steps = planned.unwrap_or_else(|| self.sift(values, allowed));
        }
        // The quick methods stop before a value that outgrows their sets.
        if values.len() == start {
            steps += self.marking.push_next(&self.takes, values)?;
        }
        Ok(steps)
    }

    /// Appends a batch, or less, if the game suits a sieve. Gives the steps spent.
    fn sift(&mut self, values: &mut Vec<u16>, allowed: Means) -> u64 {
        let (takes, start, ceiling) = (&self.takes, values.len(), self.marking.ceiling);
        // Takes that lie far apart would share none of their rests.
        let is_suited = takes.lags().all(|lag| lag <= BATCH);
        let Some(sift) = allowed.sieve.filter(|_| is_suited) else {
            self.rival = self.marking.steps(takes, start);
            return 0;
        };
        let steps = sift(&mut self.sieve, takes, values, ceiling, allowed);
        self.rival = steps / BATCH as u64;
        steps
    }

    /// Appends a block, or less, if a plan is likely to be quickest. Gives the steps spent.
    /// The plan is kept for the next block only if it is still good.
    fn follow_plan(&mut self, values: &mut Vec<u16>, allowed: Means) -> Option<u64> {
        let (takes, start, ceiling) = (&self.takes, values.len(), self.marking.ceiling);
        let kept = self.plan.take();
        let is_promising = start >= self.next_try.max(HEAPS_FOR_A_VALUE * ceiling);
        let (most_for_common, most) = match allowed.shortcuts.blocks {
            _ if start % BLOCK != 0 => return None,
            // The common options are about half of a plan's work.
            Blocks::WhereQuicker if is_promising => (self.rival / 2, self.rival),
            Blocks::Always => (start as u64 / 8, u64::MAX),
            _ => return None,
        };
        let Some(mut plan) = kept.or_else(|| Plan::new(takes, values, ceiling, most_for_common))
        else {
            self.next_try = start + start / 8;
            return None;
        };
        let steps = with_avx2_if(
            allowed.shortcuts.avx2,
            #[inline(always)]
            || plan.settle_block(takes, values, allowed),
        );
        let len = values.len();
        if plan.steps_for_a_heap(len) > Some(most) {
            self.next_try = len + len / 2;
        } else if len == start + BLOCK && !plan.is_stale(len) {
            self.plan = Some(plan);
        }
        Some(steps)
    }
}
