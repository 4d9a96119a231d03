//! Showing, for many heaps at once, that a rare value is an option.
//!
//! A witness for a value is a part to split off, chosen so that the move is worth that value
//! whenever the other part has some frequent value, its partner. With one row of bits for each
//! partner, a few loads try a witness on a whole span of heaps. A heap sets its bit once for
//! each take, so that one witness serves them all.

use std::cmp::Reverse;
use std::ops::Range;

use super::claim::{Claim, Row, REACH, ROW_BYTES, SPAN};
use super::space::Space;
use super::{Takes, BLOCK};
use crate::tables::jobs::run_each;
use crate::tables::Means;

/// More rows than this cost more in cache misses than they save.
const MOST_PARTNERS: usize = 96;
/// Few from each of many partners, since the witnesses of one partner tend to serve the same heaps.
const WITNESSES_FOR_A_PARTNER: usize = 16;
/// Low values need the most witnesses, so only small jobs keep all threads busy.
const CLAIMS_FOR_A_JOB: usize = 16;

#[derive(Clone, Debug)]
pub struct Witnesses {
    claims: Vec<Claim>,
    rows: Vec<Row>,
    row_of_value: Vec<Option<u16>>,
    /// The heaps that the claims were last tried on.
    span: Range<usize>,
    /// For each of those, the number of claims before the first that is not shown.
    first_doubt: Box<[u16; SPAN]>,
}

impl Witnesses {
    pub fn new(takes: &Takes, values: &[u16], space: Space) -> Self {
        let len = values.len();
        let recent = REACH.min(len / 4 * 3);
        let counts = space.count_labels(values, len - recent..len);
        let share = |label: usize| counts[label] as f64 / recent as f64;
        let mut partners: Vec<usize> = (0..counts.len())
            .filter(|&label| counts[label] > 0)
            .collect();
        partners.sort_by_key(|&label| Reverse(counts[label]));
        partners.truncate(MOST_PARTNERS);
        let mut row_of_value = vec![None; space.ceiling];
        for (row, label) in partners.iter().enumerate() {
            row_of_value[label >> 1] = Some(row as u16);
        }

        let distances = distances_by_label(takes, values, space);
        let mut claims = Vec::new();
        let mut share_above = 1.0;
        for value in 0..space.ceiling {
            share_above -= share(2 * value) + share(2 * value + 1);
            let [even, odd] = [0, 1].map(|heap| space.label(heap, value));
            let (label, exempt) = match [even, odd].map(|label| space.is_common(label)) {
                [true, true] => continue,
                [true, false] => (odd, 0x5555_5555_5555_5555),
                [false, true] => (even, 0xaaaa_aaaa_aaaa_aaaa),
                [false, false] => (even, 0),
            };
            let hit_rate: f64 = partners
                .iter()
                .map(|&partner| share(partner) * share(label ^ partner))
                .sum();
            // Only heaps of a higher value search for this one, and they stop at the first hit.
            let doubt_steps =
                share_above.max(0.0) * (30.0 + hit_rate.recip().min(len as f64) / 16.0);
            let witnesses = partners.iter().flat_map(|&partner| {
                let row = row_of_value[partner >> 1].unwrap_or_default();
                distances[label ^ partner]
                    .iter()
                    .map(move |&distance| (distance, row))
            });
            claims.push(Claim::new(value as u16, exempt, doubt_steps, witnesses));
        }

        let mut witnesses = Self {
            claims,
            rows: vec![[0; ROW_BYTES]; partners.len()],
            row_of_value,
            span: 0..0,
            first_doubt: Box::new([0; SPAN]),
        };
        for start in (len.saturating_sub(REACH)..len).step_by(BLOCK) {
            witnesses.record_block(takes, values, start);
        }
        witnesses
    }

    /// Tries the witnesses on the span at `start`, unless the last span holds that block too.
    /// Gives the steps spent.
    pub fn start_block(&mut self, start: usize, allowed: Means) -> usize {
        if start < self.span.end {
            return 0;
        }
        self.span = start..start + SPAN;
        run_each(
            allowed,
            self.claims.chunks_mut(CLAIMS_FOR_A_JOB),
            #[inline(always)]
            |claims| {
                for claim in claims {
                    claim.try_on_span(&self.rows, start);
                }
            },
        );

        // Most heaps have no doubt below their bound, and this lets them see that at once.
        self.first_doubt.fill(self.claims.len() as u16);
        let mut sure = [u64::MAX; SPAN / 64];
        for (index, claim) in self.claims.iter().enumerate() {
            for (word, (sure, shown)) in sure.iter_mut().zip(claim.shown).enumerate() {
                while *sure & !shown != 0 {
                    let bit = (*sure & !shown).trailing_zeros();
                    self.first_doubt[64 * word + bit as usize] = index as u16;
                    *sure ^= 1 << bit;
                }
            }
        }
        self.claims.iter().map(|claim| claim.steps).sum()
    }

    /// The rare values below `bound`, ascending, that no witness shows to be options of `heap`.
    #[inline(always)]
    pub fn doubts(&self, heap: usize, bound: usize) -> impl Iterator<Item = u16> + '_ {
        let lane = (heap - self.span.start) % SPAN;
        let claims = self.claims[self.first_doubt[lane].into()..].iter();
        let below = claims.take_while(move |claim| usize::from(claim.value) < bound);
        let open = below.filter(move |claim| claim.shown[lane / 64] >> (lane % 64) & 1 == 0);
        open.map(|claim| claim.value)
    }

    /// Takes in the settled block at `start`.
    #[inline(always)]
    pub fn record_block(&mut self, takes: &Takes, values: &[u16], start: usize) {
        let first = start % REACH / 8;
        for row in &mut self.rows {
            row[first..first + BLOCK / 8].fill(0);
        }
        for lag in takes.lags() {
            for place in start.max(lag + 1)..start + BLOCK {
                if let Some(row) = self.row_of_value[usize::from(values[place - lag])] {
                    self.rows[usize::from(row)][place % REACH / 8] |= 1 << (place % 8);
                }
            }
        }
        if REACH / 8 + first < ROW_BYTES {
            for row in &mut self.rows {
                row.copy_within(first..first + BLOCK / 8, REACH / 8 + first);
            }
        }
    }
}

/// For each label, some distances by which splitting off a part with that label lowers a heap.
fn distances_by_label(takes: &Takes, values: &[u16], space: Space) -> Vec<Vec<usize>> {
    let mut by_label = vec![Vec::new(); 2 * space.ceiling];
    // A part below half of the heap never equals the other part.
    let end = if takes.unequal {
        values.len() / 2
    } else {
        values.len()
    };
    let take = takes.leaving_two[0];
    for distance in SPAN.max(take + 1)..end.min(REACH) {
        let distances = &mut by_label[space.label_at(values, distance - take)];
        if distances.len() < WITNESSES_FOR_A_PARTNER {
            distances.push(distance);
        }
    }
    by_label
}
