//! The table behind Scoring Nim and Candy Nim, where no formula gives the lead.

use crate::lists::{descending, stones};
use crate::solve::{afford, SolveError};

/// The positions that some heaps can reach, with heaps in descending order, ranked as words are.
pub(super) struct Positions {
    largest: Vec<u64>,
    /// `before[heap][size]`: the ways to fill `heap` and the later ones with `heap` below `size`.
    before: Vec<Vec<usize>>,
}

impl Positions {
    /// Keeps every lead within `i32`.
    const MOST_ENTRIES: u64 = 1 << 29;

    /// Each heap of each position counts as one move of the budget.
    pub fn new(heaps: &[u64], budget: u64) -> Result<Self, SolveError> {
        let budget = budget.min(Self::MOST_ENTRIES);
        let largest = descending(heaps.to_vec());
        let width = largest.len() as u128;
        afford(stones(heaps) as u128 * width, budget)?;
        let mut before: Vec<Vec<usize>> = Vec::new();
        for &most in largest.iter().rev() {
            let mut row = vec![0];
            for size in 0..=most as usize {
                let later = before
                    .last()
                    .map_or(1, |next| next[(size + 1).min(next.len() - 1)]);
                row.push(row[size] + later);
                afford(row[size + 1] as u128 * width, budget)?;
            }
            before.push(row);
        }
        before.reverse();
        Ok(Self { largest, before })
    }

    /// The work of one call of [`leads`](Self::leads).
    pub fn entries(&self) -> usize {
        (self.rank(&self.largest) + 1) * self.largest.len()
    }

    pub fn rank(&self, heaps: &[u64]) -> usize {
        let rows = heaps.iter().zip(&self.before);
        rows.map(|(&size, before)| before[size as usize]).sum()
    }

    /// The leads of each position at several bonuses, by rank. O(1) for each heap: the best move on
    /// it takes one stone and then either stops, or goes on as the best move on that heap from there.
    pub fn leads<const N: usize>(&self, bonuses: [i32; N]) -> Vec<[i32; N]> {
        let width = self.largest.len();
        let (mut leads, mut heaps) = (vec![bonuses.map(|bonus| -bonus)], vec![0; width]);
        let mut best_on = vec![[i32::MIN; N]; self.entries()];
        let can_grow = |heaps: &[u64], heap: usize| {
            heaps[heap] < self.largest[heap] && (heap == 0 || heaps[heap] < heaps[heap - 1])
        };
        while let Some(grown) = (0..width).rfind(|&heap| can_grow(&heaps, heap)) {
            heaps[grown] += 1;
            heaps[grown + 1..].fill(0);
            let (rank, mut best, mut lead) = (leads.len(), [i32::MIN; N], [i32::MIN; N]);
            for heap in (0..=grown).rev() {
                // Of equal heaps the last is lowered, which keeps the order.
                if heaps.get(heap + 1) != Some(&heaps[heap]) {
                    let (size, before) = (heaps[heap] as usize, &self.before[heap]);
                    let lower = rank - (before[size] - before[size - 1]);
                    let (going_on, stopping) = (best_on[lower * width + heap], leads[lower]);
                    for at in 0..N {
                        // No lead comes near the ends of `i32`, and a check would stop vectorising.
                        let rest = going_on[at].max(stopping[at].wrapping_neg());
                        best[at] = rest.wrapping_add(1);
                        lead[at] = lead[at].max(best[at]);
                    }
                }
                best_on[rank * width + heap] = best;
            }
            leads.push(lead);
        }
        leads
    }
}
