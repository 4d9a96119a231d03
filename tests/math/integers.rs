use snippets::math::random::Rng;
use snippets::math::{fibonacci_numbers, isqrt, isqrt_u128, mex, zeckendorf, zeckendorf_digits};

#[test]
fn mex_is_the_first_missing_value() {
    let mut rng = Rng::new(1);
    for missing in 0..200u64 {
        let mut values: Vec<u64> = (0..missing).collect();
        assert_eq!(mex(values.clone()), missing);
        values.extend([missing + 1, missing + 70, u64::MAX]);
        values.extend(0..missing / 2);
        rng.shuffle(&mut values);
        assert_eq!(mex(values), missing);
    }
    assert_eq!(mex([-1, 0]), 1);
}

#[test]
fn square_roots_are_exact_around_squares() {
    let mut rng = Rng::new(2);
    let random = (0..5000).map(|round| rng.next_u64() >> (round % 64) | 1);
    for root in random.chain(1..100).chain([u64::MAX]) {
        let square = u128::from(root).pow(2);
        assert_eq!(isqrt_u128(square - 1), root - 1);
        assert_eq!(isqrt_u128(square), root);
        assert_eq!(isqrt_u128(square + 2 * u128::from(root)), root);
    }
    assert_eq!([0, 3, 4, u64::MAX].map(isqrt), [0, 1, 2, (1 << 32) - 1]);
}

#[test]
fn zeckendorf_terms_add_up_and_are_never_neighbours() {
    assert_eq!(fibonacci_numbers()[91], 12_200_160_415_121_876_738);
    for n in (0..2000).chain(u64::MAX - 2000..=u64::MAX) {
        let (terms, digits) = (zeckendorf(n), zeckendorf_digits(n));
        assert_eq!(terms.iter().sum::<u64>(), n);
        assert_eq!(digits & digits >> 1, 0);
        assert_eq!(digits.count_ones() as usize, terms.len());
    }
}
