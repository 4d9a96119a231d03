//! Infinite sets of positions, each stored once, so that equal sets have equal ids.
//!
//! A position is a count of each of some kinds of heap. A set of positions on n kinds is a sequence
//! of sets on n - 1 kinds: its members with 0, 1, 2, ... heaps of the last kind. Only sequences that
//! repeat in the end can be written, and a finite quotient needs no others.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::error::{Limited, Meter};

/// The id of a set.
pub(super) type Set = u32;

/// The empty set, on any number of kinds.
pub(super) const EMPTY: Set = 0;
/// On no kinds, the set of the only position.
pub(super) const NO_HEAPS: Set = 1;

/// A sequence that repeats: the place where the cycle starts, then each child up to its end.
#[derive(Clone, Debug)]
pub(super) struct Sequence(Arc<[u32]>);

impl Sequence {
    fn start(&self) -> usize {
        self.0[0] as usize
    }

    fn len(&self) -> usize {
        self.0.len() - 1
    }

    /// The first count from which the sequence goes on as it does from `count`.
    pub(super) fn place(&self, count: usize) -> usize {
        if count < self.len() {
            return count;
        }
        self.start() + (count - self.start()) % (self.len() - self.start())
    }

    pub(super) fn at(&self, count: usize) -> Set {
        self.0[1 + self.place(count)]
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sets {
    pub(super) meter: Meter,
    sequences: Vec<Sequence>,
    ids: FxHashMap<Arc<[u32]>, Set>,
    unions: FxHashMap<(Set, Set), Set>,
    shifts: FxHashMap<(Set, u32), Set>,
}

impl Sets {
    pub(super) fn new() -> Self {
        let empty = Sequence(vec![0, EMPTY].into());
        Self {
            meter: Meter::default(),
            ids: FxHashMap::from_iter([(empty.0.clone(), EMPTY)]),
            sequences: vec![empty, Sequence(vec![0, NO_HEAPS].into())],
            unions: FxHashMap::default(),
            shifts: FxHashMap::default(),
        }
    }

    pub(super) fn sequence(&self, set: Set) -> Sequence {
        self.sequences[set as usize].clone()
    }

    /// The set whose sequence is `children`, and then those from `start` on for ever.
    pub(super) fn cycling(&mut self, mut start: usize, mut children: Vec<Set>) -> Limited<Set> {
        self.meter.remember(children.len())?;
        let (cycle, whole) = (&children[start..], children.len() - start);
        let repeats = |&length: &usize| whole % length == 0 && cycle.starts_with(&cycle[length..]);
        children.truncate(start + (1..whole).find(repeats).unwrap_or(whole));
        while start > 0 && children.last() == Some(&children[start - 1]) {
            children.pop();
            start -= 1;
        }
        children.insert(0, start as u32);
        if let Some(&set) = self.ids.get(&children[..]) {
            return Ok(set);
        }
        let (set, sequence) = (self.sequences.len() as Set, Sequence(children.into()));
        self.ids.insert(sequence.0.clone(), set);
        self.sequences.push(sequence);
        Ok(set)
    }

    pub(super) fn union(&mut self, a: Set, b: Set) -> Limited<Set> {
        let key = (a.min(b), a.max(b));
        if key.0 == EMPTY || a == b {
            return Ok(key.1);
        }
        if let Some(&union) = self.unions.get(&key) {
            return Ok(union);
        }
        let (a, b) = (self.sequence(a), self.sequence(b));
        let (start, mut children) = (a.start().max(b.start()), Vec::with_capacity(8));
        let places = |count| (a.place(count), b.place(count));
        while children.len() <= start || places(children.len()) != places(start) {
            self.meter.spend(1)?;
            children.push(self.union(a.at(children.len()), b.at(children.len()))?);
        }
        let union = self.cycling(start, children)?;
        self.unions.insert(key, union);
        Ok(union)
    }

    /// The positions that one more heap would put in `set`. Its kind is `depth` below the last.
    pub(super) fn shift(&mut self, set: Set, depth: usize) -> Limited<Set> {
        let key = (set, depth as u32);
        if let Some(&shifted) = self.shifts.get(&key) {
            return Ok(shifted);
        }
        let (sequence, mut children) = (self.sequence(set), Vec::with_capacity(8));
        for count in 0..sequence.len() {
            children.push(match depth {
                0 => sequence.at(count + 1),
                _ => self.shift(sequence.at(count), depth - 1)?,
            });
        }
        let shifted = self.cycling(sequence.start(), children)?;
        self.shifts.insert(key, shifted);
        Ok(shifted)
    }

    /// Whether the position with no heaps is in `set`.
    pub(super) fn has_no_heaps(&self, mut set: Set) -> bool {
        while set > NO_HEAPS {
            set = self.sequences[set as usize].at(0);
        }
        set == NO_HEAPS
    }
}
