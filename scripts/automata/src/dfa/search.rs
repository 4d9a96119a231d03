//! Finds tuples that an automaton accepts.

use rustc_hash::FxHashSet;

use super::{Builder, Dfa};
use crate::budget::{Budget, GaveUp};

impl Builder<'_> {
    /// Whether `dfa` accepts a tuple with no number above its track's bound.
    pub(crate) fn accepts_within(self, dfa: &Dfa, bounds: &[u64]) -> Result<bool, GaveUp> {
        let (numeration, dead) = (self.numeration, dfa.sink(false));
        let digits_of = |letter| Vec::from_iter(numeration.digits(letter, bounds.len()));
        // With each state go the tracks whose digits so far are those of their bound.
        let mut layer = FxHashSet::from_iter([(0, (1_u32 << bounds.len()) - 1)]);
        let bounds_spelled = numeration.spell(&Vec::from_iter(bounds.iter().map(|&x| x.into())));
        for limits in bounds_spelled.into_iter().map(digits_of) {
            layer.retain(|&(state, _)| Some(state) != dead);
            if layer.is_empty() {
                return Ok(false);
            }
            self.budget.spend((2 * layer.len() + 8) * dfa.letters)?;
            let mut next = FxHashSet::default();
            for letter in 0..dfa.letters {
                let (mut above, mut equal) = (0, 0);
                for (track, digit) in numeration.digits(letter, bounds.len()).enumerate() {
                    above |= u32::from(digit > limits[track]) << track;
                    equal |= u32::from(digit == limits[track]) << track;
                }
                let allowed = layer.iter().filter(|(_, tight)| tight & above == 0);
                next.extend(
                    allowed.map(|&(state, tight)| (dfa.step(state, letter), tight & equal)),
                );
            }
            layer = next;
        }
        Ok(layer.iter().any(|&(state, _)| dfa.accepts[state as usize]))
    }
}

/// A set of pairs of tuples, in base 2. Listing the partners of a tuple takes a few steps for each.
#[derive(Debug)]
pub struct Relation {
    /// Its tracks are those of the first tuple, and then those of the second.
    dfa: Dfa,
    dead: Option<u32>,
}

impl Relation {
    pub(crate) fn new(dfa: Dfa) -> Self {
        let dead = dfa.sink(false);
        Self { dfa, dead }
    }

    /// Visits each first tuple within `bounds` that is paired with `second`, which is within them too.
    pub fn each_partner(
        &self,
        second: &[u64],
        bounds: &[u64],
        budget: &Budget,
        visit: &mut dyn FnMut(&[u64]),
    ) -> Result<(), GaveUp> {
        let length = bounds
            .iter()
            .map(|bound| u64::BITS - bound.leading_zeros())
            .max();
        let mut walk = Walk {
            relation: self,
            second,
            bounds,
            first: vec![0; second.len()],
            steps: 0,
            visit,
        };
        walk.descend(0, length.unwrap_or(0));
        budget.spend(walk.steps)
    }
}

struct Walk<'a> {
    relation: &'a Relation,
    second: &'a [u64],
    bounds: &'a [u64],
    /// Its bits are 0 where they are not chosen yet.
    first: Vec<u64>,
    steps: usize,
    visit: &'a mut dyn FnMut(&[u64]),
}

impl Walk<'_> {
    fn descend(&mut self, state: u32, bits_left: u32) {
        let Relation { dfa, dead } = self.relation;
        let Some(bit) = bits_left.checked_sub(1) else {
            if dfa.accepts[state as usize] {
                (self.visit)(&self.first);
            }
            return;
        };
        let choices = 1 << self.second.len();
        let known = self
            .second
            .iter()
            .rev()
            .fold(0, |bits, x| 2 * bits + (x >> bit & 1));
        self.steps += 3 * choices;
        for choice in 0..choices {
            let to = dfa.step(state, known as usize * choices + choice);
            if Some(to) == *dead {
                continue;
            }
            for (track, number) in self.first.iter_mut().enumerate() {
                *number = (*number >> bit & !1 | (choice >> track & 1) as u64) << bit;
            }
            if self
                .first
                .iter()
                .zip(self.bounds)
                .all(|(x, bound)| x <= bound)
            {
                self.descend(to, bit);
            }
        }
    }
}
