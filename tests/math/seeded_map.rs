use std::hash::BuildHasher;

use itertools::Itertools;
use snippets::math::SeededState;

#[test]
fn keys_that_share_their_low_bits_spread_over_the_buckets() {
    let state = SeededState::default();
    let buckets = (0..4096u64).map(|key| state.hash_one(key << 44) % 4096);
    // A random function fills 2589 on average, give or take 20.
    assert!(buckets.unique().count() > 2300);
}

#[test]
fn each_map_has_its_own_secret_and_padding_does_not_collide() {
    let (one, other) = (SeededState::default(), SeededState::default());
    assert_ne!(one.hash_one(1u64), other.hash_one(1u64));
    assert_ne!(one.hash_one("a"), one.hash_one("a\0"));
}
