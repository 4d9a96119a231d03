//! A result that fits its type is right at the ends of that type, and limits are checked.
//!
//! Tests run with overflow checks, so a step that would wrap on a judge fails here.

use std::panic::catch_unwind;

use itertools::{iproduct, Itertools};
use snippets::generate::Generator;
use snippets::math::random::Rng;
use snippets::math::{inverse_walsh_hadamard, walsh_hadamard, xor_convolution};
use snippets::math::{Dyadic, ModInt};

const EDGES: [i64; 9] = [
    0,
    1,
    -1,
    1 << 31,
    -(1 << 32),
    1 << 62,
    i64::MAX,
    -i64::MAX,
    i64::MIN,
];

#[test]
fn a_convolution_of_i64_is_exact_or_panics() {
    let mut rng = Rng::new(1);
    let (mut fitting, mut refused) = (0, 0);
    while fitting < 2000 {
        let mut draw = || [0, rng.pick(&EDGES)][usize::from(rng.chance(0.3))];
        let [a, b] = [(); 2].map(|()| [(); 4].map(|()| draw()));
        let entry = |k: usize| {
            let mut terms = (0..4).map(|i| i128::from(a[i]) * i128::from(b[i ^ k]));
            i64::try_from(terms.try_fold(0, i128::checked_add)?).ok()
        };
        match (0..4).map(entry).collect::<Option<Vec<_>>>() {
            Some(expected) => {
                fitting += 1;
                assert_eq!(xor_convolution(&a, &b), expected, "{a:?} {b:?}");
            }
            None if refused < 20 => {
                refused += 1;
                assert!(catch_unwind(|| xor_convolution(&a, &b)).is_err());
            }
            None => {}
        }
    }
    let single = [1i64 << 31, 0, 0, 0];
    assert_eq!(xor_convolution(&single, &single), [1 << 62, 0, 0, 0]);
}

/// (x + 1, x) and (y, -y) give (y, -y), whatever the size of x.
#[test]
fn huge_terms_of_a_convolution_cancel() {
    for (x, y) in iproduct!([i64::MIN, i64::MAX - 1], [i64::MAX, 12_345]) {
        assert_eq!(xor_convolution(&[x + 1, x], &[y, -y]), [y, -y]);
    }
    for (x, y) in iproduct!([i128::MIN, i128::MAX - 1, -7], [i128::MAX, -(3 << 100), 1]) {
        let mut a = vec![x; 64];
        a[0] += 1;
        let b = [y, -y].repeat(32);
        assert_eq!(xor_convolution(&a, &b), b);
    }
    let ends = [i128::MIN, i128::MAX, i128::MIN, -1];
    assert_eq!(xor_convolution(&ends, &[1]), ends);
    assert_eq!(xor_convolution(&ends, &[]), [0; 4]);
}

#[test]
#[should_panic(expected = "an entry of the convolution does not fit its type")]
fn a_convolution_that_would_wrap_to_zero_is_refused() {
    xor_convolution(&[i128::MIN; 4], &[i128::MIN; 4]);
}

#[test]
fn transforms_reach_the_ends_of_their_type() {
    let sign = |i: usize, k: usize| [1, -1][(i & k).count_ones() as usize % 2];
    for image in itertools::repeat_n(EDGES, 4).multi_cartesian_product() {
        let sum = |k| (0..4).map(|i| sign(i, k) * i128::from(image[i])).sum();
        let sums: [i128; 4] = std::array::from_fn(sum);
        if sums.iter().all(|sum| sum % 4 == 0) {
            let mut values = image.clone();
            inverse_walsh_hadamard(&mut values);
            assert_eq!(values, sums.map(|sum| (sum / 4) as i64));
            walsh_hadamard(&mut values);
            assert_eq!(values, image);
        }
    }
    let mut values = [i128::MAX, -i128::MAX];
    inverse_walsh_hadamard(&mut values);
    assert_eq!(values, [0, i128::MAX]);
}

#[test]
fn residues_of_the_largest_modulus() {
    type Mod = ModInt<{ u32::MAX }>;
    let reduced = |value: i128| value.rem_euclid(u32::MAX.into()) as u32;
    for (a, b) in iproduct!(EDGES, [-1, -2, i64::MIN, i64::MAX]) {
        let (x, y, a, b) = (Mod::new(a), Mod::new(b), i128::from(a), i128::from(b));
        let found = [x + y, x - y, x * y, -x].map(Mod::value);
        assert_eq!(found, [a + b, a - b, a * b, -a].map(reduced));
    }
    assert_eq!(Mod::new(i128::MIN).value(), reduced(i128::MIN));
    assert_eq!(Mod::new(-2).inverse(), Some(Mod::new(u32::MAX / 2)));
}

#[test]
fn the_least_dyadic_has_no_negative_and_nothing_below_it() {
    let least = Dyadic::from(i64::MIN);
    assert_eq!(least.fraction(), (i64::MIN.into(), 1));
    assert_eq!(Dyadic::simplest_between(None, Some(least)), None);
    assert!(catch_unwind(|| -least).is_err());
}

#[test]
fn generators_reach_the_ends_of_64_bits() {
    for (seed, size) in iproduct!(0..30, [1, 99, 100]) {
        let mut random = Generator::new(seed, size);
        let scaled = random.scale(i64::MIN..=i64::MAX);
        let values = random.values(20, i64::MIN..=i64::MAX);
        assert!(values.iter().all(|value| scaled.contains(value)));
        let top = u64::MAX - 2..=u64::MAX;
        assert!(top.contains(&random.magnitude(top.clone())));
        assert!(random.distinct(3, top.clone()).into_iter().sorted().eq(top));
        assert!(random.heap_runs(5, u64::MAX).len() <= 5);
    }
}

#[cfg(target_pointer_width = "64")]
#[test]
fn a_graph_has_up_to_2_to_the_32_vertices() {
    let (mut random, most) = (Generator::new(1, 100), 1 << 32);
    let edges = [random.graph(most, 50), random.digraph(most, 50)].concat();
    assert_eq!(edges.len(), 100);
    assert!(edges.iter().all(|&(a, b)| a != b && a.max(b) < most));
    let error = catch_unwind(move || random.graph(most + 1, 1)).unwrap_err();
    let message = error.downcast_ref::<String>().unwrap();
    assert_eq!(message, "4294967297 vertices are more than 2^32");
}
