//! The mover's final lead in Nim where each stone scores 1 and the last one a bonus besides: what
//! Scoring Nim and Candy Nim share.
//!
//! At a whole bonus the lead has the parity of the stones plus the bonus. So the leads of two moves
//! cross only at whole bonuses, and two tables of small integers serve any bonus between or beyond.

use super::scoring_table::Positions;
use crate::lists::{descending, replaced, stones};
use crate::solve::{afford, SolveError};

/// A bonus of `scaled / unit`. Leads are counted in the same fractions of a stone.
#[derive(Clone, Copy)]
pub(super) struct Bonus {
    pub scaled: i128,
    pub unit: i128,
}

/// The leads of a position and of all that it can reach.
pub(super) struct Leads {
    bonus: Bonus,
    /// `None` if formulas give them all.
    tables: Option<Tables>,
}

/// The leads at the whole bonuses `whole` and `whole + 1`.
struct Tables {
    positions: Positions,
    whole: i32,
    leads: Vec<[i32; 2]>,
}

impl Leads {
    pub fn new(heaps: &[u64], bonus: Bonus, budget: u64) -> Result<Self, SolveError> {
        if formula(heaps, bonus).is_some() {
            return Ok(Self {
                bonus,
                tables: None,
            });
        }
        let positions = Positions::new(heaps, budget)?;
        // Past the number of stones the last stone outweighs all else, and every lead is linear.
        let stones = stones(heaps);
        let whole = bonus
            .scaled
            .div_euclid(bonus.unit)
            .clamp(-stones - 1, stones) as i32;
        let leads = positions.leads([whole, whole + 1]);
        let tables = Some(Tables {
            positions,
            whole,
            leads,
        });
        Ok(Self { bonus, tables })
    }

    pub fn of(&self, heaps: &[u64]) -> i128 {
        let Bonus { scaled, unit } = self.bonus;
        let Some(Tables {
            positions,
            whole,
            leads,
        }) = &self.tables
        else {
            return formula(heaps, self.bonus).expect("no move leaves the formulas");
        };
        let rank = positions.rank(&descending(heaps.to_vec()));
        let [low, high] = leads[rank].map(i128::from);
        low * unit + (high - low) * (scaled - i128::from(*whole) * unit)
    }

    /// The position after the first move that keeps the lead. Under the formulas it is one of a few
    /// that are tried first, so heaps of any size are quick.
    pub fn best_move(&self, heaps: &[u64], budget: u64) -> Result<Option<Vec<u64>>, SolveError> {
        let mut sizes = descending(heaps.to_vec());
        sizes.truncate(2);
        let near_bonus = u64::try_from(self.bonus.scaled.abs() / self.bonus.unit).unwrap_or(0);
        sizes.extend([2, near_bonus]);
        let mut targets = Vec::from_iter(
            sizes
                .iter()
                .flat_map(|&size| size.saturating_sub(2)..=size.saturating_add(1)),
        );
        targets.sort_unstable();
        targets.dedup();
        let likely = self
            .best_among(heaps, |size| {
                Vec::from_iter(targets.iter().copied().filter(|&to| to < size))
            })
            .next();
        match likely {
            Some(next) => Ok(Some(next)),
            None => Ok(self.best_moves(heaps, budget)?.into_iter().next()),
        }
    }

    pub fn best_moves(&self, heaps: &[u64], budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
        afford(stones(heaps) as u128, budget)?;
        Ok(self.best_among(heaps, |size| 0..size).collect())
    }

    /// The best of the moves that lower a heap to one of the `targets` for its size.
    fn best_among<'a, T: IntoIterator<Item = u64> + 'a>(
        &'a self,
        heaps: &'a [u64],
        targets: impl Fn(u64) -> T + 'a,
    ) -> impl Iterator<Item = Vec<u64>> + 'a {
        let (lead, lead_after) = (self.of(heaps), self.after_moves(heaps));
        let keeps_lead = move |&(heap, to): &(usize, u64)| {
            let taken = i128::from(heaps[heap] - to) * self.bonus.unit;
            taken - lead_after(heaps[heap], to) == lead
        };
        let moves_in = move |heap| targets(heaps[heap]).into_iter().map(move |to| (heap, to));
        let best = (0..heaps.len()).flat_map(moves_in).filter(keeps_lead);
        best.map(|(heap, to)| replaced(heaps, heap, &[to]))
    }

    /// The lead after one of `heaps` is lowered from one size to another. Formulas answer for any
    /// number of heaps, so under them a move costs O(log heaps).
    fn after_moves(&self, heaps: &[u64]) -> impl Fn(u64, u64) -> i128 + '_ {
        let mut heaps = descending(heaps.to_vec());
        if self.tables.is_none() {
            // Heaps of 1 cancel in pairs. One pair stays, to move in.
            let ones = heaps.len() - heaps.partition_point(|&size| size > 1);
            heaps.truncate(heaps.len() - ones.saturating_sub(2) / 2 * 2);
        }
        // With no bonus the players take the largest heap in turn. These are the leads on the way.
        let signed = |turn: usize, size: u64| [1, -1][turn % 2] * i128::from(size);
        let mut before = vec![0];
        for (turn, &size) in heaps.iter().enumerate() {
            before.push(before[turn] + signed(turn, size));
        }
        move |from, to| {
            let [old, end] = [from, to].map(|size| heaps.partition_point(|&other| other > size));
            if self.bonus.scaled != 0 {
                return self.of(&replaced(&heaps, old, &[to]));
            }
            // The heaps that the lowered one passes each go to the other player.
            let passed = before[end] - before[old + 1];
            let lead = before[heaps.len()] - signed(old, from) + signed(end - 1, to) - 2 * passed;
            lead * self.bonus.unit
        }
    }
}

/// The lead where the bonus is 0 or at most two heaps exceed 1. Heaps of 1 cancel in pairs.
pub(super) fn formula(
    heaps: &[u64],
    Bonus {
        scaled: bonus,
        unit,
    }: Bonus,
) -> Option<i128> {
    let heaps = descending(heaps.to_vec());
    let (large, ones) = heaps.split_at(heaps.partition_point(|&size| size > 1));
    let whole = |stones: u64| i128::from(stones) * unit;
    // The distance from the bonus to the nearest of -reach, -reach + 2, ..., reach.
    let distance = |reach: u64| {
        let past_a_point = (bonus + whole(reach)).rem_euclid(2 * unit);
        past_a_point
            .min(2 * unit - past_a_point)
            .max(bonus.abs() - whole(reach))
    };
    Some(match (large, ones.len() % 2 == 1) {
        ([], false) => -bonus,
        ([], true) => unit + bonus,
        (&[x], false) => whole(x - 1) + (bonus + unit).abs(),
        (&[x], true) => whole(x - 1) + bonus.abs(),
        (&[x, y], false) if x == y => unit - (bonus + unit).abs(),
        (&[x, y], false) => whole(x - y) + ((bonus + unit).abs() - unit).abs(),
        (&[x, y], true) if x == y => (bonus + unit).abs(),
        (&[x, y], true) if y % 2 == 1 => whole(x - y) + distance(y - 2),
        (&[x, y], true) if x == y + 1 => 2 * unit - distance(y - 2),
        (&[x, y], true) => whole(x - y - 1) + (2 * unit - distance(y - 2)).abs(),
        _ if bonus == 0 => heaps.iter().rev().fold(0, |lead, &size| whole(size) - lead),
        _ => return None,
    })
}
