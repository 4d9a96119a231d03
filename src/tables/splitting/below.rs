//! The common options that leave a heap below the block.
//!
//! The whole block reads such heaps at once, from rings of [planes](super::planes). A heap is
//! written there once for each take, later by that take's lag, so that one read serves all takes.

use std::collections::VecDeque;

use super::planes::RankSets;
use super::space::Ranks;
use super::{Takes, BLOCK};
use crate::tables::vector::union;

/// The recent heaps that a ring holds.
const REACH: usize = 1 << 16;
/// Marking one option by itself costs about as much as reading this many rings for a heap.
const RINGS_FOR_A_MARK: usize = 128;
/// And a step, as much as this many.
const RINGS_FOR_A_STEP: usize = 64;

/// One byte for each recent heap, in a ring whose first block is repeated at its end.
type Ring = Box<[u8; REACH + BLOCK]>;

/// A move that leaves a common heap `distance` below, and XORs that heap's rank with `rank`.
#[derive(Clone, Copy, Debug)]
pub struct RareMove {
    pub distance: usize,
    pub rank: usize,
}

#[derive(Clone, Debug)]
pub struct Below {
    /// The moves by the first take that the rings reach, ascending, and their distances by rank.
    near: Vec<RareMove>,
    distances: Vec<Vec<u16>>,
    /// For each distance up to the longest, how many of those moves are shorter.
    shorter: Vec<u16>,
    /// The moves that are marked for one heap at a time.
    pub single: Vec<RareMove>,
    /// The ranks of the recent heaps, for each plane that has enough of them to repay a ring.
    rings: Vec<Option<Ring>>,
    /// The places and ranks of the recent heaps that are in no ring.
    strays: VecDeque<(usize, usize)>,
}

impl Below {
    /// With no moves yet. `None` if the `rare` heaps would cost a heap more than `most_steps`.
    pub fn new(
        takes: &Takes,
        values: &[u16],
        ranks: &Ranks,
        rare: &[usize],
        most_steps: u64,
    ) -> Option<Self> {
        let (len, marks) = (values.len(), RINGS_FOR_A_MARK * takes.leaving_two.len());
        let recent = REACH.min(len / 2);
        let mut crowds = vec![0; ranks.planes()];
        for rank in (len - recent..len).filter_map(|heap| ranks.at(values, heap)) {
            crowds[rank / 8] += marks;
        }
        // A plane with no ring costs less than a ring, in proportion to its crowd.
        let reads = crowds.iter().map(|&crowd| crowd.min(recent)).sum::<usize>() / recent + 1;
        let near = rare.partition_point(|&heap| heap < REACH);
        let steps = (near * reads + (rare.len() - near) * marks) / RINGS_FOR_A_STEP;
        if steps as u64 > most_steps {
            return None;
        }
        let ring_for = |crowd| (crowd > recent).then(|| Box::new([0; REACH + BLOCK]));
        let mut below = Self {
            near: Vec::new(),
            distances: vec![Vec::new(); 8 * ranks.planes()],
            shorter: Vec::new(),
            single: Vec::new(),
            rings: crowds.into_iter().map(ring_for).collect(),
            strays: VecDeque::new(),
        };
        for start in (len.saturating_sub(REACH)..len).step_by(BLOCK) {
            below.record_block(takes, values, ranks, start);
        }
        Some(below)
    }

    /// Adds a move by the first take, which is longer than all so far, and those by the others.
    pub fn add(&mut self, takes: &Takes, rare: RareMove) {
        let RareMove { distance, rank } = rare;
        if distance >= REACH - BLOCK {
            return self.single.extend(rare.by_each_take(takes));
        }
        self.shorter.resize(distance + 1, self.near.len() as u16);
        self.near.push(rare);
        self.distances[rank].push(distance as u16);
    }

    /// What reading the rings costs for a block.
    pub fn ring_steps(&self) -> usize {
        BLOCK / RINGS_FOR_A_STEP * self.near.len() * self.rings.iter().flatten().count()
    }

    /// Replaces `options` with one of `shares` parts of those of the next block. Gives the steps
    /// spent, besides the [`ring_steps`](Self::ring_steps).
    #[inline(always)]
    pub fn mark_share(
        &self,
        options: &mut RankSets,
        values: &[u16],
        ranks: &Ranks,
        share: usize,
        shares: usize,
    ) -> usize {
        let (start, mut steps) = (values.len(), 0);
        // Ring by ring, so that the one being read stays in the nearest cache.
        let rings = self.rings.iter().enumerate();
        let rings = rings.filter_map(|(plane, ring)| Some((plane, ring.as_ref()?)));
        for (plane, ring) in rings.skip(share).step_by(shares) {
            let below = |&distance: &u16| &ring[start.wrapping_sub(distance.into()) % REACH..];
            for (rank, distances) in self.distances.iter().enumerate() {
                if !distances.is_empty() {
                    options.gather(plane, &union(distances.iter().map(below)), rank);
                }
            }
        }
        options.fold();

        let shorter = |distance: usize| {
            self.shorter
                .get(distance)
                .map_or(self.near.len(), |&count| count.into())
        };
        // The places ascend, give or take two blocks.
        let in_reach = (self.strays)
            .partition_point(|(place, _)| place + self.shorter.len() + 2 * BLOCK < start);
        for &(place, rank) in self.strays.range(in_reach..).skip(share).step_by(shares) {
            let moves = shorter(start.saturating_sub(place))..shorter(start + BLOCK - place);
            steps += 5 + moves.len();
            for rare in &self.near[moves] {
                options.insert(place + rare.distance, rank ^ rare.rank);
            }
        }
        for rare in self.single.iter().skip(share).step_by(shares) {
            rare.mark(options, values, ranks, start);
            steps += BLOCK.min(rare.distance);
        }
        steps
    }

    /// Takes in the settled block at `start`. Its lags reach into the next block, and no further.
    #[inline(always)]
    pub fn record_block(&mut self, takes: &Takes, values: &[u16], ranks: &Ranks, start: usize) {
        let next = (start + BLOCK) % REACH;
        for ring in self.rings.iter_mut().flatten() {
            ring[next..next + BLOCK].fill(0);
        }
        for lag in takes.lags() {
            let first = start + lag.min(BLOCK);
            for place in first.max(lag)..first + BLOCK {
                if let Some(rank) = ranks.at(values, place - lag) {
                    match &mut self.rings[rank / 8] {
                        Some(ring) => ring[place % REACH] |= 1 << (rank % 8),
                        None => self.strays.push_back((place, rank)),
                    }
                }
            }
        }
        if next <= BLOCK {
            for ring in self.rings.iter_mut().flatten() {
                ring.copy_within(..BLOCK, REACH);
            }
        }
        while self
            .strays
            .front()
            .is_some_and(|(place, _)| place + REACH < start)
        {
            self.strays.pop_front();
        }
    }
}

impl RareMove {
    /// This move, which is by the first take, and those that split off the same part.
    pub fn by_each_take(self, takes: &Takes) -> impl Iterator<Item = Self> + '_ {
        takes.lags().map(move |lag| Self {
            distance: self.distance + lag,
            ..self
        })
    }

    /// Marks this move wherever it leads from the block at `start` to below it.
    pub fn mark(self, options: &mut RankSets, values: &[u16], ranks: &Ranks, start: usize) {
        for heap in start.max(self.distance)..start + BLOCK.min(self.distance) {
            if let Some(rank) = ranks.at(values, heap - self.distance) {
                options.insert(heap, rank ^ self.rank);
            }
        }
    }
}
