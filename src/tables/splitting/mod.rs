//! Grundy values of games whose moves may split a heap in two.
//!
//! Heaps are settled a block at a time. If the game has a sparse [`space`], [`common`] finds each
//! heap's least common value that is no option. The [`witnesses`] then show that each smaller value
//! is an option, and where they cannot, a full [`search`] decides. Nothing is left to a guess.

mod claim;
mod common;
mod planes;
mod search;
mod space;
mod takes;
mod witnesses;

use super::rules::push_value;
use super::vector::with_avx2_if;
use super::{Shortcuts, TableError};
use common::CommonOptions;
use search::Search;
use space::Space;
use witnesses::Witnesses;

pub use takes::Takes;

/// The heaps that are settled together.
const BLOCK: usize = 256;
/// Smaller heaps are quicker to settle one by one.
const FIRST_BLOCK: usize = 4 * BLOCK;
/// With a higher ceiling on the values, the witnesses would take too much memory.
const HIGHEST_CEILING: usize = 1 << 13;

/// Computes the values of one game.
#[derive(Clone, Debug)]
pub struct Tabulator {
    pub takes: Takes,
    /// A power of two above every value, and so above every option.
    ceiling: usize,
    plan: Option<Plan>,
}

/// What the values so far say about the quickest way to the next ones.
#[derive(Clone, Debug)]
struct Plan {
    common: Option<CommonOptions>,
    witnesses: Witnesses,
    search: Search,
    /// The steps until a new plan is worth its cost.
    steps_left: u64,
}

impl Tabulator {
    pub fn new(takes: Takes) -> Self {
        Self {
            takes,
            ceiling: 2,
            plan: None,
        }
    }

    /// Appends some values, and gives the steps spent.
    pub fn extend(&mut self, values: &mut Vec<u16>, allowed: Shortcuts) -> Result<u64, TableError> {
        let (takes, start) = (&self.takes, values.len());
        let in_blocks = allowed.blocks
            && start % BLOCK == 0
            && start >= FIRST_BLOCK + takes.most()
            && self.ceiling <= HIGHEST_CEILING
            && !takes.leaving_two.is_empty();
        if !in_blocks {
            let value = takes.plain_value(values, self.ceiling);
            push_value(values, value as u64)?;
            self.ceiling <<= usize::from(value == self.ceiling);
            self.plan = None;
            return Ok((start * takes.leaving_two.len() / 2 + takes.most() + 30) as u64);
        }
        let plan = (self.plan).get_or_insert_with(|| Plan::new(takes, values, self.ceiling));
        let steps = with_avx2_if(
            allowed.avx2,
            #[inline(always)]
            || plan.settle_block(takes, values, self.ceiling),
        );
        plan.steps_left = plan.steps_left.saturating_sub(steps);
        if values.len() < start + BLOCK {
            // A value reached the ceiling, which sizes the whole plan: settle the block afresh.
            values.truncate(start);
            self.ceiling *= 2;
            self.plan = None;
            return self.extend(values, allowed);
        }
        if plan.steps_left == 0 {
            self.plan = None;
        }
        Ok(steps)
    }
}

impl Plan {
    fn new(takes: &Takes, values: &[u16], ceiling: usize) -> Self {
        let space = Space::sparsest(takes, values, ceiling);
        let common = CommonOptions::if_worthwhile(takes, values, space);
        let space = if common.is_some() {
            space
        } else {
            space.all_rare()
        };
        Self {
            common,
            witnesses: Witnesses::new(takes, values, space),
            search: Search::default(),
            // Many times what it cost to make.
            steps_left: 300 * (values.len() + 500 * ceiling) as u64,
        }
    }

    /// Appends a block of values, stopping before one that reaches `ceiling`. Gives the steps.
    #[inline(always)]
    fn settle_block(&mut self, takes: &Takes, values: &mut Vec<u16>, ceiling: usize) -> u64 {
        let start = values.len();
        let mut steps = 25 * BLOCK + self.witnesses.start_block(start);
        if let Some(common) = &mut self.common {
            steps += common.start_block(values);
        }
        for heap in start..start + BLOCK {
            let bound = match &mut self.common {
                Some(common) => common.least_missing(takes, values),
                None => ceiling,
            };
            let mut value = bound;
            for doubt in self.witnesses.doubts(heap, bound) {
                if !self.search.finds(takes, values, doubt, &mut steps) {
                    value = doubt.into();
                    break;
                }
            }
            if value == ceiling {
                return 0;
            }
            values.push(value as u16);
            match &mut self.common {
                Some(common) if value == bound => common.settle_common(heap),
                Some(common) => common.settle_rare(takes, values, heap),
                None => {}
            }
        }
        if let Some(common) = &mut self.common {
            common.record_block(values, start);
        }
        self.witnesses.record_block(values, start);
        steps as u64
    }
}
