//! Every common option of a block of heaps.
//!
//! Such an option splits off a rare part and leaves a common heap. Where that heap lies below the
//! block, the whole block reads it at once from rings of [planes](super::planes). A heap within
//! the block writes itself into the heaps above it, as soon as it is settled.

use std::collections::VecDeque;

use super::planes::RankSets;
use super::space::Space;
use super::takes::{rests, Takes};
use super::BLOCK;
use crate::tables::vector::{union, window};

/// The recent heaps that a ring holds.
const REACH: usize = 1 << 16;
/// Marking one option by itself costs about as much as reading this many rings for a heap.
const RINGS_FOR_A_MARK: usize = 128;

/// One byte for each recent heap, in a ring whose first block is repeated at its end.
type Ring = Box<[u8; REACH + BLOCK]>;

/// For each bit that a heap may have, what it gives the heaps `-BLOCK..BLOCK` above it.
type Echo = [[u8; 2 * BLOCK]; 8];

/// A move that leaves a common heap `distance` below, and XORs that heap's rank with `rank`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct RareMove {
    distance: usize,
    rank: usize,
}

#[derive(Clone, Debug)]
pub struct CommonOptions {
    space: Space,
    /// `None` for a rare label.
    rank_of_label: Vec<Option<u16>>,
    /// In an even and in an odd heap. Past the last rank it is the ceiling.
    value_of_rank: Vec<[u16; 2]>,
    /// The moves that the rings reach, ascending, and again their distances by rank.
    near: Vec<RareMove>,
    distances: Vec<Vec<u16>>,
    far: Vec<RareMove>,
    /// The moves that stay within a block, by the plane of their rank.
    echoes: Vec<(usize, Echo)>,
    /// The ranks of the recent heaps, for each plane that has enough of them to repay a ring.
    rings: Vec<Option<Ring>>,
    /// The recent heaps that are in no ring, with their ranks.
    strays: VecDeque<(usize, usize)>,
    options: RankSets,
    /// The rank that `least_missing` last found.
    missing: usize,
}

impl CommonOptions {
    /// `None` if the rare heaps are so many that a search of all splits is quicker.
    pub fn if_worthwhile(takes: &Takes, values: &[u16], space: Space) -> Option<Self> {
        let (len, planes) = (values.len(), space.ceiling.div_ceil(16));
        let mut common = Self {
            space,
            rank_of_label: vec![None; 2 * space.ceiling],
            value_of_rank: vec![[space.ceiling as u16; 2]; 8 * planes + 1],
            near: Vec::new(),
            distances: vec![Vec::new(); 8 * planes],
            far: Vec::new(),
            echoes: Vec::new(),
            rings: Vec::new(),
            strays: VecDeque::new(),
            options: RankSets::new(planes),
            missing: 0,
        };
        for (value, heap) in (0..space.ceiling).flat_map(|value| [(value, 0), (value, 1)]) {
            let (label, rank) = (space.label(heap, value), space.rank(value));
            if space.is_common(label) {
                common.rank_of_label[label] = Some(rank as u16);
                common.value_of_rank[rank][heap] = value as u16;
            }
        }

        let recent = REACH.min(len / 2);
        let mut crowds = vec![0; planes];
        for rank in (len - recent..len).filter_map(|heap| common.rank_at(values, heap)) {
            crowds[rank / 8] += 1;
        }
        let ring_for =
            |crowd| (RINGS_FOR_A_MARK * crowd > recent).then(|| Box::new([0; REACH + BLOCK]));
        common.rings = crowds.into_iter().map(ring_for).collect();

        let is_rare = |&heap: &usize| common.rank_at(values, heap).is_none();
        let rings = common.rings.iter().flatten().count().max(1);
        let reads = |heap| {
            if heap < REACH {
                rings
            } else {
                RINGS_FOR_A_MARK
            }
        };
        // A search, with the further witnesses that it needs, costs about six reads a split.
        let mut reads_left = Some(6 * len);
        let mut rare = Vec::new();
        for heap in (1..len).filter(is_rare) {
            reads_left = reads_left?.checked_sub(reads(heap));
            rare.push(heap);
        }

        for heap in rare {
            rare_moves(takes, space, values, heap).for_each(|rare| common.add(rare));
        }
        for &distance in &takes.leaving_one {
            if distance % 2 == 0 || !space.uses_parity() {
                common.add(RareMove { distance, rank: 0 });
            }
        }
        for start in (len.saturating_sub(REACH)..len).step_by(BLOCK) {
            common.record_block(values, start);
        }
        Some(common)
    }

    /// The rank of a common heap. The empty heap is no part, and has none.
    #[inline(always)]
    fn rank_at(&self, values: &[u16], heap: usize) -> Option<usize> {
        let rank = self.rank_of_label[self.space.label_at(values, heap)];
        rank.filter(|_| heap > 0).map(usize::from)
    }

    fn add(&mut self, rare: RareMove) {
        let RareMove { distance, rank } = rare;
        if distance >= REACH - BLOCK {
            return self.far.push(rare);
        }
        let Err(place) = self.near.binary_search(&rare) else {
            return;
        };
        self.near.insert(place, rare);
        self.distances[rank].push(distance as u16);
        if distance < BLOCK {
            let known = self.echoes.iter().position(|&(plane, _)| plane == rank / 8);
            let index = known.unwrap_or_else(|| {
                self.echoes.push((rank / 8, [[0; 2 * BLOCK]; 8]));
                self.echoes.len() - 1
            });
            for (bit, echo) in self.echoes[index].1.iter_mut().enumerate() {
                echo[BLOCK + distance] |= 1 << (bit ^ (rank % 8));
            }
        }
    }

    /// Marks the options that leave a common heap below the next block. Gives the steps spent.
    #[inline(always)]
    pub fn start_block(&mut self, values: &[u16]) -> usize {
        let start = values.len();
        let mut steps = 15 * self.strays.len() + BLOCK * self.far.len();
        // Ring by ring, so that the one being read stays in the nearest cache.
        for (plane, ring) in self.rings.iter().enumerate() {
            let Some(ring) = ring else { continue };
            let below = |&distance: &u16| &ring[start.wrapping_sub(distance.into()) % REACH..];
            for (rank, distances) in self.distances.iter().enumerate() {
                if !distances.is_empty() {
                    self.options
                        .gather(plane, &union(distances.iter().map(below)), rank);
                }
            }
            steps += 4 * self.near.len();
        }
        self.options.start_block();
        for &(stray, rank) in &self.strays {
            let first = self
                .near
                .partition_point(|rare| stray + rare.distance < start);
            let moves = self.near[first..].iter();
            for rare in moves.take_while(|rare| stray + rare.distance < start + BLOCK) {
                self.options.insert(stray + rare.distance, rank ^ rare.rank);
                steps += 1;
            }
        }
        for index in 0..self.far.len() {
            self.mark_one_by_one(values, self.far[index], start);
        }
        steps
    }

    /// Marks a move that leads from the block at `start` to below it.
    fn mark_one_by_one(&mut self, values: &[u16], rare: RareMove, start: usize) {
        for heap in start.max(rare.distance)..start + BLOCK {
            if let Some(rank) = self.rank_at(values, heap - rare.distance) {
                self.options.insert(heap, rank ^ rare.rank);
            }
        }
    }

    /// The least common value that is no option of the next heap, or else the ceiling.
    #[inline(always)]
    pub fn least_missing(&mut self, takes: &Takes, values: &[u16]) -> usize {
        let heap = values.len();
        loop {
            self.missing = self.options.least_missing(heap);
            let value = self.value_of_rank[self.missing][heap % 2];
            // Where parity counts, a heap that is rare in itself can be a common option.
            if !rests(&takes.leaving_one, heap).any(|rest| values[rest] == value) {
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
        for rare in rare_moves(takes, self.space, values, heap) {
            self.add(rare);
            self.mark_one_by_one(values, rare, heap - heap % BLOCK);
        }
    }

    /// Takes in the settled block at `start`, and clears the place of the next.
    #[inline(always)]
    pub fn record_block(&mut self, values: &[u16], start: usize) {
        for heap in start..start + BLOCK {
            if let Some(rank) = self.rank_at(values, heap) {
                match &mut self.rings[rank / 8] {
                    Some(ring) => ring[heap % REACH] = 1 << (rank % 8),
                    None => self.strays.push_back((heap, rank)),
                }
            }
        }
        let next = (start + BLOCK) % REACH;
        for ring in self.rings.iter_mut().flatten() {
            ring[next..next + BLOCK].fill(0);
            if next <= BLOCK {
                ring.copy_within(..BLOCK, REACH);
            }
        }
        // While near moves may still be added, they may reach back to any heap.
        let longest = self.near.last().map_or(0, |rare| rare.distance);
        let is_past = |&(stray, _): &(usize, usize)| start >= REACH && stray + longest < start;
        while self.strays.front().is_some_and(is_past) {
            self.strays.pop_front();
        }
    }
}

/// The moves that split off the rare `heap`.
fn rare_moves<'a>(
    takes: &'a Takes,
    space: Space,
    values: &[u16],
    heap: usize,
) -> impl Iterator<Item = RareMove> + 'a {
    let rank = space.rank(values[heap].into());
    let distances = takes.leaving_two.iter().map(move |take| heap + take);
    distances.map(move |distance| RareMove { distance, rank })
}
