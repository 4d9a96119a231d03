//! The default memo: a hash table that keeps neighbouring positions near each other in memory.
//!
//! A search of 10^6 positions in an ordinary hash map spends most of its time on cache misses. A
//! move tends to lead to a position that was met recently, and that differs little in its last
//! number. So records lie in the order of discovery, and such positions get adjacent buckets.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};
use std::mem;

use super::memo::{Entry, Memo};

/// A table with chains, which runs of adjacent buckets do not slow down as they would probing.
pub struct HashMemo<P, V> {
    /// The latest record of each bucket. The length is a power of two.
    buckets: Vec<Link>,
    records: Vec<Record<P, V>>,
    /// Random, so that no input can be made to collide. No answer depends on it.
    seed: u64,
}

/// The index of a record. At the end of a chain it is past all of them.
type Link = u32;

struct Record<P, V> {
    position: P,
    hash: u32,
    earlier: Link,
    entry: Entry<V>,
}

impl<P, V> HashMemo<P, V> {
    pub(super) fn new() -> Self {
        Self {
            buckets: vec![Link::MAX; 16],
            records: Vec::new(),
            seed: RandomState::new().hash_one(0),
        }
    }

    fn insert(&mut self, position: P, hash: u32) -> usize {
        let slot = self.records.len();
        assert!(
            slot < Link::MAX as usize,
            "a memo holds fewer than 2^32 positions"
        );
        self.records.push(Record {
            position,
            hash,
            earlier: Link::MAX,
            entry: Entry::Unseen,
        });
        let mut first_unlinked = slot;
        if slot == self.buckets.len() {
            self.buckets = vec![Link::MAX; 4 * slot];
            first_unlinked = 0;
        }
        let mask = self.buckets.len() - 1;
        for (record, link) in self.records[first_unlinked..]
            .iter_mut()
            .zip(first_unlinked as Link..)
        {
            record.earlier = mem::replace(&mut self.buckets[record.hash as usize & mask], link);
        }
        slot
    }
}

impl<P: Clone + Eq + Hash, V: Copy> Memo<P, V> for HashMemo<P, V> {
    #[inline]
    fn find(&mut self, position: &P) -> (usize, Entry<V>) {
        let mut hasher = NeighbourHasher {
            earlier: self.seed,
            last: 0,
        };
        position.hash(&mut hasher);
        let hash = hasher.finish() as u32;
        let mut slot = self.buckets[hash as usize & (self.buckets.len() - 1)] as usize;
        while let Some(record) = self.records.get(slot) {
            if record.hash == hash && record.position == *position {
                return (slot, record.entry);
            }
            slot = record.earlier as usize;
        }
        (self.insert(position.clone(), hash), Entry::Unseen)
    }

    #[inline]
    fn set(&mut self, slot: usize, entry: Entry<V>) {
        self.records[slot].entry = entry;
    }
}

/// Scrambles all of a position but the low six bits of its last number, which it adds.
struct NeighbourHasher {
    earlier: u64,
    last: u64,
}

#[inline]
fn scramble(bits: u64) -> u64 {
    let product = u128::from(bits) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

impl Hasher for NeighbourHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.chunks_exact(8);
        let rest = words.remainder();
        for word in words {
            self.write_u64(u64::from_le_bytes(
                word.try_into().expect("a chunk has 8 bytes"),
            ));
        }
        if !rest.is_empty() {
            self.write_u64(
                rest.iter()
                    .rfold(0, |word, &byte| (word << 8) | u64::from(byte)),
            );
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.earlier = scramble(self.earlier ^ mem::replace(&mut self.last, word));
    }

    #[inline]
    fn finish(&self) -> u64 {
        scramble(scramble(self.earlier ^ (self.last / 64))).wrapping_add(self.last % 64)
    }
}
