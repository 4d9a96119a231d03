use std::collections::BTreeSet;

use snippets::math::random::Rng;

#[test]
fn the_stream_is_splitmix64() {
    assert_eq!(Rng::new(0).next_u64(), 0xe220_a839_7b1d_cdaf);
}

#[test]
fn a_range_gives_all_its_members_and_no_others() {
    let mut rng = Rng::new(1);
    let drawn: BTreeSet<i64> = (0..200).map(|_| rng.range(-2..3)).collect();
    assert_eq!(drawn, (-2..3).collect());
    assert!((0..50).any(|_| rng.range(0..=u64::MAX) > 1 << 63));
    assert!((0..50).any(|_| rng.range(i64::MIN..=i64::MAX) < -1 << 62));
}

#[test]
fn a_shuffle_reaches_every_order() {
    let mut rng = Rng::new(1);
    let orders = (0..500).map(|_| {
        let mut items = [1, 2, 3, 4];
        rng.shuffle(&mut items);
        items
    });
    assert_eq!(orders.collect::<BTreeSet<_>>().len(), 24);
}

#[test]
#[should_panic(expected = "the random range 3..=2 is empty")]
fn an_empty_range_is_refused() {
    Rng::new(1).range(3..3);
}
