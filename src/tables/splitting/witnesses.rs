//! Showing, for many heaps at once, that a rare value is an option.
//!
//! A witness for a value is a part to split off, chosen so that the move is worth that value
//! whenever the other part has some frequent value, its partner. With one row of bits for each
//! partner, a few loads try a witness on a whole span of heaps.

use std::cmp::Reverse;

use super::claim::{Claim, Row, REACH, ROW_BYTES, SPAN};
use super::space::Space;
use super::takes::{rests, Takes};
use super::BLOCK;
use crate::tables::vector::window;

/// More rows than this cost more in cache misses than they save.
const MOST_PARTNERS: usize = 96;
const WITNESSES_FOR_A_VALUE: usize = 4096;
/// Of all values together, which keeps them to 32 MB.
const MOST_WITNESSES: usize = 1 << 23;
/// Few from each of many partners, since in a periodic table one partner serves only some heaps.
const WITNESSES_FOR_A_PARTNER: usize = 64;

#[derive(Clone, Debug)]
pub struct Witnesses {
    claims: Vec<Claim>,
    rows: Vec<Row>,
    row_of_value: Vec<Option<u16>>,
    /// The first heap of the span that the claims were last tried on.
    span: Option<usize>,
    /// The values that some heaps of the block may lack, with a bit for each heap that has them.
    doubts: Vec<(u16, [u64; BLOCK / 64])>,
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
            claims.push(Claim::new(
                value as u16,
                exempt,
                doubt_steps,
                witnesses.take(WITNESSES_FOR_A_VALUE.min(MOST_WITNESSES / space.ceiling)),
            ));
        }

        let mut witnesses = Self {
            claims,
            rows: vec![[0; ROW_BYTES]; partners.len()],
            row_of_value,
            span: None,
            doubts: Vec::new(),
        };
        for start in (len.saturating_sub(REACH)..len).step_by(BLOCK) {
            witnesses.record_block(values, start);
        }
        witnesses
    }

    /// Finds the doubts of the block at `start`, and gives the steps spent.
    #[inline(always)]
    pub fn start_block(&mut self, start: usize) -> usize {
        let mut steps = self.claims.len();
        let span = self
            .span
            .filter(|span| start < span + SPAN)
            .unwrap_or(start);
        self.span = Some(span);
        self.doubts.clear();
        for claim in &mut self.claims {
            if start == span {
                steps += claim.try_on_span(&self.rows, span);
            }
            let shown = *window(&claim.shown, (start - span) / 64);
            if shown != [u64::MAX; BLOCK / 64] {
                self.doubts.push((claim.value, shown));
            }
        }
        steps
    }

    /// The rare values below `bound`, ascending, that no witness shows to be options of `heap`.
    #[inline(always)]
    pub fn doubts(&self, heap: usize, bound: usize) -> impl Iterator<Item = u16> + '_ {
        let below = self
            .doubts
            .iter()
            .take_while(move |(value, _)| usize::from(*value) < bound);
        let open = below.filter(move |(_, shown)| shown[heap % BLOCK / 64] >> (heap % 64) & 1 == 0);
        open.map(|&(value, _)| value)
    }

    /// Takes in the settled block at `start`.
    #[inline(always)]
    pub fn record_block(&mut self, values: &[u16], start: usize) {
        let first = start % REACH / 8;
        for row in &mut self.rows {
            row[first..first + BLOCK / 8].fill(0);
        }
        for (lane, &value) in values[start..start + BLOCK].iter().enumerate() {
            if let Some(row) = self.row_of_value[usize::from(value)] {
                self.rows[usize::from(row)][first + lane / 8] |= 1 << (lane % 8);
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
    for distance in SPAN..end.min(REACH) {
        for part in rests(&takes.leaving_two, distance) {
            let distances = &mut by_label[space.label_at(values, part)];
            if distances.len() < WITNESSES_FOR_A_PARTNER {
                distances.push(distance);
            }
        }
    }
    by_label
}
