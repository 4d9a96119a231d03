use std::collections::BTreeSet;

use itertools::iproduct;
use snippets::math::random::Rng;
use snippets::math::{walsh_hadamard, xor_convolution, Mod998244353, XorBasis};

#[test]
fn a_basis_makes_what_subsets_make() {
    let mut rng = Rng::new(1);
    for shift in 0..58 {
        let (mut basis, mut span) = (XorBasis::new(), BTreeSet::from([0u64]));
        for _ in 0..8 {
            let (value, probe) = (rng.range(0..128) << shift, rng.range(0..128) << shift);
            assert_eq!(basis.insert(value), !span.contains(&value));
            span = span.iter().flat_map(|&made| [made, made ^ value]).collect();
            assert_eq!(1 << basis.rank(), span.len());
            assert_eq!(basis.contains(probe), span.contains(&probe));
            let shifted = || span.iter().map(|made| made ^ probe);
            assert_eq!(Some(basis.min_xor(probe)), shifted().min());
            assert_eq!(Some(basis.max_xor(probe)), shifted().max());
        }
    }
}

#[test]
fn convolution_is_the_double_sum() {
    let mut rng = Rng::new(1);
    for lengths in iproduct!(0..10, 0..20) {
        let [a, b]: [Vec<i64>; 2] = [lengths.0, lengths.1]
            .map(|length| (0..length).map(|_| rng.range(-1000..1000)).collect());
        let mut expected = vec![0; a.len().max(b.len()).next_power_of_two()];
        iproduct!(0..a.len(), 0..b.len()).for_each(|(i, j)| expected[i ^ j] += a[i] * b[j]);
        assert_eq!(xor_convolution(&a, &b), expected);
        let [a, b, expected]: [Vec<_>; 3] =
            [a, b, expected].map(|list| list.into_iter().map(Mod998244353::new).collect());
        assert_eq!(xor_convolution(&a, &b), expected);
    }
}

#[test]
#[should_panic(expected = "the length 3 is not a power of two")]
fn a_transform_refuses_other_lengths() {
    walsh_hadamard(&mut [1i64, 2, 3]);
}
