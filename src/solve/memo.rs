//! Where a search keeps what it knows.

use std::fmt::Debug;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// What is known of one position.
#[derive(Clone, Copy)]
pub enum Entry<V> {
    Unseen,
    /// It is on the line of play being searched, so to meet it again is a cycle.
    Open,
    Solved(V),
}

/// A map from every position to its [`Entry`].
pub trait Memo<P, V> {
    fn get(&self, position: &P) -> Entry<V>;
    fn set(&mut self, position: P, entry: Entry<V>);
}

/// The default memo, for positions of any shape.
pub struct HashMemo<P, V>(FxHashMap<P, Entry<V>>);

impl<P, V> HashMemo<P, V> {
    pub(super) fn new() -> Self {
        Self(FxHashMap::default())
    }
}

impl<P: Eq + Hash, V: Copy> Memo<P, V> for HashMemo<P, V> {
    #[inline]
    fn get(&self, position: &P) -> Entry<V> {
        self.0.get(position).copied().unwrap_or(Entry::Unseen)
    }

    #[inline]
    fn set(&mut self, position: P, entry: Entry<V>) {
        self.0.insert(position, entry);
    }
}

/// A table with a slot for each position.
///
/// Both arrays start as zeros, so the pages that no position touches cost no memory.
pub struct DenseMemo<V, I> {
    states: Vec<u8>,
    values: Vec<V>,
    index: I,
}

const UNSEEN: u8 = 0;
const OPEN: u8 = 1;
const SOLVED: u8 = 2;

impl<V: Copy + Default, I> DenseMemo<V, I> {
    pub(super) fn new(size: usize, index: I) -> Self {
        Self {
            states: vec![UNSEEN; size],
            values: vec![V::default(); size],
            index,
        }
    }
}

impl<P: Debug, V: Copy, I: Fn(&P) -> usize> Memo<P, V> for DenseMemo<V, I> {
    #[inline]
    fn get(&self, position: &P) -> Entry<V> {
        let slot = (self.index)(position);
        match self.states.get(slot) {
            Some(&SOLVED) => Entry::Solved(self.values[slot]),
            Some(&OPEN) => Entry::Open,
            Some(_) => Entry::Unseen,
            None => outside_table(position, slot, self.states.len()),
        }
    }

    #[inline]
    fn set(&mut self, position: P, entry: Entry<V>) {
        let slot = (self.index)(&position);
        self.states[slot] = match entry {
            Entry::Unseen => UNSEEN,
            Entry::Open => OPEN,
            Entry::Solved(value) => {
                self.values[slot] = value;
                SOLVED
            }
        };
    }
}

#[cold]
fn outside_table(position: &dyn Debug, slot: usize, size: usize) -> ! {
    panic!("the position {position:?} has index {slot}, outside the dense table of size {size}")
}
