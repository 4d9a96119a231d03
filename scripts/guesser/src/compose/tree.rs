//! Joins leaves by conditions into the shortest formula that gives a whole sample.
//!
//! To state a set of rows by one leaf takes its bits, and those that list its mistakes. A condition
//! is promising if its two sides are shorter to state than the whole. The most promising ones are
//! followed first, and then ever more of the others, until the work is spent.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::conditions::Condition;
use super::leaves::{BITS_PER_PRICE, Leaf};
use super::sample::{CAPACITY, Rows, Sample};
use crate::expr::{Expr, number_cost};

/// How many conditions are followed from the whole sample, in each pass.
const WIDTHS: [usize; 4] = [1, 2, 5, 12];

/// Conditions are weighed with so many of the best leaves, and with so many that make up for the best.
const SHORTLIST: usize = 8;
const COMPLEMENTS: usize = 4;
/// These are sought among so many of the cheapest leaves.
const CHEAP_LEAVES: usize = 4000;

/// A condition may lengthen the estimate by so many bits, and still pay off further down.
const SLACK: f32 = 5.0;
/// The bits in a fork, beside its condition.
const FORK: f32 = 2.0;
const MAX_EXCEPTIONS: usize = 8;

/// What may be spent.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub bits: f32,
    /// How many of the cheapest conditions may be forks.
    pub conditions: usize,
    /// How often a leaf may be held against a set of rows.
    pub work: usize,
}

/// Some bits, and the index of the leaf or the condition that they are for.
type Scored = (f32, usize);

enum Tree {
    Leaf(usize),
    Fork(usize, Box<[Tree; 2]>),
}

/// What is known of a set of rows.
struct Node {
    /// The bits and the index of the best leaf that gives them all, but for exceptions.
    leaf: Option<Scored>,
    /// Indices of conditions, the most promising first.
    forks: Vec<usize>,
}

struct Grower<'a> {
    sample: &'a Sample<'a>,
    conditions: &'a [Condition<'a>],
    leaves: &'a [Leaf<'a>],
    /// The indices of the leaves that are constants.
    constants: Vec<usize>,
    /// For `n` rows and `m` mistakes, the bits that list the mistakes.
    noise: Vec<[f32; CAPACITY + 1]>,
    nodes: FxHashMap<Rows, Rc<Node>>,
    limits: Limits,
}

/// The shortest formula found. It may miss a few early rows.
pub(super) fn grow(
    sample: &Sample,
    conditions: &[Condition],
    leaves: &[Leaf],
    limits: Limits,
) -> Option<Expr> {
    let mut grower = Grower {
        sample,
        conditions: &conditions[..conditions.len().min(limits.conditions)],
        leaves,
        constants: (0..leaves.len())
            .filter(|&index| leaves[index].is_constant())
            .collect(),
        noise: noise(sample),
        nodes: FxHashMap::default(),
        limits,
    };
    let mut best = None;
    for width in WIDTHS {
        if let Some((bits, tree)) = grower.best(sample.all, grower.limits.bits, width) {
            (grower.limits.bits, best) = (bits, Some(tree));
        }
    }
    best.map(|tree| grower.expr(&tree))
}

fn noise(sample: &Sample) -> Vec<[f32; CAPACITY + 1]> {
    // With two values, to know that a row is wrong is to know its value.
    let correction = if sample.values.len() > 2 {
        sample.entropy.max(1.0)
    } else {
        0.0
    };
    let for_rows = |rows: usize| {
        let (mut bits, mut which) = ([0.0f32; CAPACITY + 1], 0.0);
        for wrong in 1..=rows {
            which += ((rows + 1 - wrong) as f32 / wrong as f32).log2();
            bits[wrong] = bits[wrong - 1].max(4.0 + which + correction * wrong as f32);
        }
        bits
    };
    (0..=CAPACITY).map(for_rows).collect()
}

impl Grower<'_> {
    /// The shortest tree found for `rows`, with its bits, if those are below `bound`.
    fn best(&mut self, rows: Rows, mut bound: f32, width: usize) -> Option<(f32, Tree)> {
        let node = self.node(rows)?;
        let mut best = None;
        if let Some((bits, leaf)) = node.leaf.filter(|&(bits, _)| bits < bound) {
            (bound, best) = (bits, Some((bits, Tree::Leaf(leaf))));
        }
        for (rank, &fork) in node.forks.iter().enumerate().take(width) {
            let condition = &self.conditions[fork];
            let own = fork_bits(condition);
            let (inside, outside) = (rows & condition.holds, rows & condition.fails);
            let width = (width / (rank + 1)).max(1);
            if own + 2.0 >= bound {
                continue;
            }
            let Some((first, then)) = self.best(inside, bound - own - 1.0, width) else {
                continue;
            };
            if let Some((second, otherwise)) = self.best(outside, bound - own - first, width) {
                bound = own + first + second;
                best = Some((bound, Tree::Fork(fork, [then, otherwise].into())));
            }
        }
        best
    }

    /// `None` once the work is spent.
    fn node(&mut self, rows: Rows) -> Option<Rc<Node>> {
        /// What a visit counts as, so that known nodes cannot be visited for ever.
        const VISIT: usize = 50;
        self.limits.work = self.limits.work.checked_sub(VISIT)?;
        if !self.nodes.contains_key(&rows) {
            let node = self.study(rows);
            self.nodes.insert(rows, node.into());
        }
        self.nodes.get(&rows).cloned()
    }

    fn study(&mut self, rows: Rows) -> Node {
        let (leaf, mut shortlist) = self.rank_leaves(rows, self.leaves.len(), SHORTLIST);
        let bound = leaf.map_or(self.limits.bits, |(bits, _)| bits.min(self.limits.bits));
        let Some(&(estimate, first)) = shortlist.first() else {
            return Node {
                leaf,
                forks: Vec::new(),
            };
        };
        shortlist.extend(
            self.rank_leaves(rows - self.leaves[first].gives, CHEAP_LEAVES, COMPLEMENTS)
                .1,
        );
        let mut constants = self.constants.clone();
        constants.sort_by_key(|&index| (rows - self.leaves[index].gives).count());
        let mut shortlist: Vec<_> = shortlist
            .into_iter()
            .map(|(_, index)| index)
            .chain(constants.into_iter().take(3))
            .collect();
        shortlist.sort_unstable();
        shortlist.dedup();
        let forks = self.rank_forks(rows, &shortlist, bound, estimate + SLACK);
        Node { leaf, forks }
    }

    /// Among the cheapest `among` leaves: the best that gives `rows`, and the `count` that come nearest.
    fn rank_leaves(
        &mut self,
        rows: Rows,
        among: usize,
        count: usize,
    ) -> (Option<Scored>, Vec<Scored>) {
        let (noise, late) = (&self.noise[rows.count()], rows - self.sample.early);
        let (mut exact, mut bound, mut nearest) = (None, self.limits.bits, Ranking::new(count));
        for (index, leaf) in self.leaves.iter().enumerate().take(among) {
            if leaf.bits >= bound {
                break;
            }
            self.limits.work = self.limits.work.saturating_sub(1);
            let misses = rows - leaf.gives;
            let wrong = misses.count();
            nearest.offer(leaf.bits + noise[wrong], index);
            if wrong <= MAX_EXCEPTIONS && (misses & late).is_empty() {
                let bits = leaf.bits + self.exception_bits(misses);
                if bits < bound {
                    (bound, exact) = (bits, Some((bits, index)));
                }
            }
        }
        (exact, nearest.best)
    }

    fn exception_bits(&self, misses: Rows) -> f32 {
        let bits = |index: usize| {
            let row = self.sample.rows[index];
            4.0 + row
                .arguments
                .iter()
                .map(|&x| number_cost(x.into()))
                .sum::<f64>() as f32
        };
        misses.indices().map(bits).sum()
    }

    /// The conditions below `bound` that bring the estimate for `rows` below `goal`, best first.
    fn rank_forks(&mut self, rows: Rows, shortlist: &[usize], bound: f32, goal: f32) -> Vec<usize> {
        let miss = |&index: &usize| {
            let misses = rows - self.leaves[index].gives;
            (self.leaves[index].bits, misses, misses.count())
        };
        let shortlist: Vec<_> = shortlist.iter().map(miss).collect();
        let (total, mut ranking) = (rows.count(), Ranking::new(4 * WIDTHS[WIDTHS.len() - 1]));
        for (index, condition) in self.conditions.iter().enumerate() {
            let own = fork_bits(condition);
            if own + 2.0 >= bound.min(goal) {
                break;
            }
            self.limits.work = self.limits.work.saturating_sub(1);
            // A row where it has no value becomes an exception.
            let lost = rows - condition.holds - condition.fails;
            let inside = (rows & condition.holds).count();
            if inside == 0
                || (rows & condition.fails).is_empty()
                || !(lost - self.sample.early).is_empty()
                || lost.count() > 1
            {
                continue;
            }
            self.limits.work = self.limits.work.saturating_sub(shortlist.len());
            let noise = [&self.noise[inside], &self.noise[total - inside]];
            let mut sides = [f32::INFINITY; 2];
            for &(bits, misses, wrong) in &shortlist {
                let wrong_inside = (misses & condition.holds).count();
                sides[0] = sides[0].min(bits + noise[0][wrong_inside]);
                sides[1] = sides[1].min(bits + noise[1][wrong - wrong_inside]);
            }
            let estimate = own + sides[0] + sides[1];
            if estimate < goal {
                ranking.offer(estimate, index);
            }
        }
        // Conditions that differ elsewhere may cut these rows alike.
        let mut cuts = Vec::new();
        let is_new = |&index: &usize| {
            let Condition { holds, fails, .. } = self.conditions[index];
            let is_new = !cuts.contains(&(rows & holds));
            cuts.extend([rows & holds, rows & fails]);
            is_new
        };
        ranking
            .best
            .into_iter()
            .map(|(_, index)| index)
            .filter(is_new)
            .collect()
    }

    fn expr(&self, tree: &Tree) -> Expr {
        match tree {
            Tree::Leaf(leaf) => self.leaves[*leaf].expr(),
            Tree::Fork(fork, sides) => self.conditions[*fork]
                .expr()
                .choose(self.expr(&sides[0]), self.expr(&sides[1])),
        }
    }
}

fn fork_bits(condition: &Condition) -> f32 {
    FORK + BITS_PER_PRICE * condition.price as f32
}

/// The indices with the lowest scores, in order. The first offered wins a tie.
struct Ranking {
    best: Vec<Scored>,
    capacity: usize,
}

impl Ranking {
    fn new(capacity: usize) -> Self {
        Self {
            best: Vec::new(),
            capacity,
        }
    }

    #[inline]
    fn offer(&mut self, score: f32, index: usize) {
        if self
            .best
            .get(self.capacity - 1)
            .is_none_or(|&(worst, _)| score < worst)
        {
            let place = self.best.partition_point(|&(known, _)| known <= score);
            self.best.insert(place, (score, index));
            self.best.truncate(self.capacity);
        }
    }
}
