use std::collections::BTreeSet;

use snippets::math::{mex, random::Rng, XorSet};

#[test]
fn every_operation_follows_a_plain_set() {
    let mut rng = Rng::new(1);
    for bits in [1, 3, 7, 31, 127, 7 | 1 << 63, u64::MAX].repeat(20) {
        let mut sets = vec![(XorSet::new(), BTreeSet::new()); 4];
        for _ in 0..200 {
            rng.shuffle(&mut sets);
            let value = rng.next_u64() & bits;
            let other = rng.chance(0.1).then(|| std::mem::take(&mut sets[1]));
            let (set, plain) = &mut sets[0];
            assert_eq!(set.contains(value), plain.contains(&value));
            if let Some((other, plain_other)) = other {
                set.merge(other);
                plain.extend(plain_other);
            } else if rng.chance(0.3) {
                set.xor_all(value);
                *plain = plain.iter().map(|member| member ^ value).collect();
            } else {
                assert_eq!(set.insert(value), plain.insert(value));
            }
            assert_eq!(set.to_vec(), Vec::from_iter(plain.iter().copied()));
            assert_eq!((set.len(), set.is_empty()), (plain.len(), plain.is_empty()));
            assert_eq!(set.mex(), mex(plain.iter().copied()));
        }
    }
}
