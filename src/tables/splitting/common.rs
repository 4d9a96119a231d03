//! Every common option of a block of heaps.
//!
//! Such an option splits off a rare part and leaves a common heap. Where that heap lies
//! [below](super::below) the block, the whole block reads it at once. A heap within the block
//! writes itself into the heaps above it, as soon as it is settled.

use super::below::{Below, RareMove};
use super::planes::RankSets;
use super::space::{Ranks, Space};
use super::{Takes, BLOCK};
use crate::tables::jobs::{run_each, shares};
use crate::tables::vector::window;
use crate::tables::Means;

/// For each bit that a heap may have, what it gives the heaps `-BLOCK..BLOCK` above it.
type Echo = [[u8; 2 * BLOCK]; 8];

#[derive(Clone, Debug)]
pub struct CommonOptions {
    ranks: Ranks,
    below: Below,
    /// The moves that stay within a block, by the plane of their rank.
    echoes: Vec<(usize, Echo)>,
    /// The takes that leave one heap, and turn a rare value into a common option by its parity.
    odd_takes: Vec<usize>,
    options: RankSets,
    /// The options that each job but the first finds.
    other_shares: Vec<RankSets>,
    /// The rank that `least_missing` last found.
    missing: usize,
}

impl CommonOptions {
    /// `None` if the rare heaps are so many that a heap would cost more than `most_steps`.
    pub fn new(takes: &Takes, values: &[u16], space: Space, most_steps: u64) -> Option<Self> {
        let ranks = Ranks::new(space);
        let rare =
            Vec::from_iter((1..values.len()).filter(|&heap| ranks.at(values, heap).is_none()));
        let mut common = Self {
            below: Below::new(takes, values, &ranks, &rare, most_steps)?,
            echoes: Vec::new(),
            odd_takes: Vec::new(),
            options: RankSets::new(ranks.planes()),
            other_shares: Vec::new(),
            missing: 0,
            ranks,
        };
        for heap in rare {
            common.add_part(takes, values, heap);
        }
        for &distance in &takes.leaving_one {
            if distance % 2 == 1 && space.uses_parity() {
                common.odd_takes.push(distance);
            } else {
                let rare = RareMove { distance, rank: 0 };
                common.below.single.push(rare);
                common.add_echo(rare);
            }
        }
        Some(common)
    }

    /// Adds the moves that split off the rare `heap`, and gives the one by the first take.
    fn add_part(&mut self, takes: &Takes, values: &[u16], heap: usize) -> RareMove {
        let rare = RareMove {
            distance: heap + takes.leaving_two[0],
            rank: self.ranks.space.rank(values[heap].into()),
        };
        self.below.add(takes, rare);
        rare.by_each_take(takes)
            .for_each(|rare| self.add_echo(rare));
        rare
    }

    fn add_echo(&mut self, RareMove { distance, rank }: RareMove) {
        if distance >= BLOCK {
            return;
        }
        let known = self.echoes.iter().position(|&(plane, _)| plane == rank / 8);
        let index = known.unwrap_or_else(|| {
            self.echoes.push((rank / 8, [[0; 2 * BLOCK]; 8]));
            self.echoes.len() - 1
        });
        for (bit, echo) in self.echoes[index].1.iter_mut().enumerate() {
            echo[BLOCK + distance] |= 1 << (bit ^ (rank % 8));
        }
    }

    /// Marks the options that leave a common heap below the next block. Gives the steps spent.
    #[inline(always)]
    pub fn start_block(&mut self, values: &[u16], allowed: Means) -> usize {
        let ring_steps = self.below.ring_steps();
        let shares = shares(allowed, ring_steps);
        self.other_shares
            .resize_with(shares - 1, || self.options.clone());
        let mut steps = vec![0; shares];
        let options = [&mut self.options]
            .into_iter()
            .chain(&mut self.other_shares);
        run_each(
            allowed,
            options.zip(&mut steps).enumerate(),
            #[inline(always)]
            |(share, (options, steps))| {
                *steps = (self.below).mark_share(options, values, &self.ranks, share, shares);
            },
        );
        for share in &self.other_shares {
            self.options.merge(share);
        }
        ring_steps + steps.iter().sum::<usize>()
    }

    /// The least common value that is no option of the next heap, or else the ceiling.
    #[inline(always)]
    pub fn least_missing(&mut self, values: &[u16]) -> usize {
        let heap = values.len();
        loop {
            self.missing = self.options.least_missing(heap);
            let value = self.ranks.value(self.missing, heap);
            if !self
                .odd_takes
                .iter()
                .any(|take| values[heap - take] == value)
            {
                return value.into();
            }
            self.options.insert(heap, self.missing);
        }
    }

    /// Marks what `heap`, which has the value that `least_missing` gave, gives its block.
    #[inline(always)]
    pub fn settle_common(&mut self, heap: usize) {
        for (plane, echo) in &self.echoes {
            let bytes = window(&echo[self.missing % 8], BLOCK - heap % BLOCK);
            self.options
                .merge_from(heap, plane ^ (self.missing / 8), bytes);
        }
    }

    /// Adds the moves that split off `heap`, which has turned out rare.
    pub fn settle_rare(&mut self, takes: &Takes, values: &[u16], heap: usize) {
        for rare in self.add_part(takes, values, heap).by_each_take(takes) {
            rare.mark(&mut self.options, values, &self.ranks, heap - heap % BLOCK);
        }
    }

    /// Takes in the settled block at `start`.
    #[inline(always)]
    pub fn record_block(&mut self, takes: &Takes, values: &[u16], start: usize) {
        self.below.record_block(takes, values, &self.ranks, start);
    }
}
