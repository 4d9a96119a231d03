//! Hash maps that chosen keys cannot slow down.

use std::collections::hash_map::RandomState;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hasher};

use super::random::mix;

/// A fast hash map with a new secret seed in each run.
///
/// `FxHashMap` has a fixed hash, so chosen keys make it quadratic. Use this one where keys come
/// from the input and others may write tests against your code, as in a Codeforces round.
///
/// ```
/// let mut counts = snippets::math::SeededMap::default();
/// *counts.entry(1u64 << 40).or_insert(0) += 1;
/// assert_eq!(counts[&(1 << 40)], 1);
/// ```
pub type SeededMap<K, V> = HashMap<K, V, SeededState>;

/// The set that goes with [`SeededMap`].
pub type SeededSet<K> = HashSet<K, SeededState>;

/// The secret of one [`SeededMap`]. Its `default` draws a new one from the operating system.
#[derive(Clone, Debug)]
pub struct SeededState(u64);

impl Default for SeededState {
    fn default() -> Self {
        Self(RandomState::new().hash_one(0u8))
    }
}

impl BuildHasher for SeededState {
    type Hasher = SeededHasher;

    #[inline]
    fn build_hasher(&self) -> SeededHasher {
        SeededHasher(self.0)
    }
}

/// Mixes fully after each word, so that no difference in one word can cancel one in the next.
pub struct SeededHasher(u64);

impl Hasher for SeededHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
        // Otherwise the padding would pass for zero bytes.
        self.write_usize(bytes.len());
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = mix(self.0 ^ word);
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
