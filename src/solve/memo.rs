//! Where a search keeps what it knows.

use std::fmt::Debug;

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
    /// The slot of `position`, which never changes, and what it holds.
    fn find(&mut self, position: &P) -> (usize, Entry<V>);
    fn set(&mut self, slot: usize, entry: Entry<V>);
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
    fn find(&mut self, position: &P) -> (usize, Entry<V>) {
        let slot = (self.index)(position);
        let entry = match self.states.get(slot) {
            Some(&SOLVED) => Entry::Solved(self.values[slot]),
            Some(&OPEN) => Entry::Open,
            Some(_) => Entry::Unseen,
            None => outside_table(position, slot, self.states.len()),
        };
        (slot, entry)
    }

    #[inline]
    fn set(&mut self, slot: usize, entry: Entry<V>) {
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
