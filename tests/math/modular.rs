use itertools::{iproduct, Itertools};
use snippets::math::{gcd, ModInt, Sieve};

fn check_modulus<const MODULUS: u32>() {
    let modulus = i128::from(MODULUS);
    let values = [
        0,
        1,
        2,
        9,
        -1,
        -2,
        modulus / 2,
        modulus,
        i64::MIN.into(),
        1 << 63,
    ];
    for (a, b) in iproduct!(values, values) {
        let (x, y) = (ModInt::<MODULUS>::new(a), b.to_string().parse().unwrap());
        let found = [x + y, x - y, x * y, -x, [x, y].into_iter().sum()];
        let expected = [a + b, a - b, a * b, -a, a + b].map(|n| n.rem_euclid(modulus) as u32);
        assert_eq!(found.map(ModInt::value), expected);
        assert_eq!(x.pow(5), [x; 5].into_iter().product());
        let is_unit = gcd(y.value().into(), MODULUS.into()) == 1;
        assert_eq!(y.inverse().map(|_| x / y * y), is_unit.then_some(x));
    }
}

#[test]
fn residues_follow_wide_arithmetic() {
    check_modulus::<1>();
    check_modulus::<12>();
    check_modulus::<998_244_353>();
    check_modulus::<{ u32::MAX }>();
}

#[test]
#[should_panic(expected = "4 has no inverse modulo 12")]
fn division_names_a_divisor_with_no_inverse() {
    let _ = ModInt::<12>::new(8) / ModInt::new(4);
}

#[test]
fn the_sieve_follows_trial_division_up_to_its_square() {
    let sieve = Sieve::new(30);
    for n in 1..=900 {
        let divisors = (1..=n).filter(|divisor| n % divisor == 0).collect_vec();
        assert_eq!(sieve.is_prime(n), divisors.len() == 2);
        assert_eq!(sieve.divisors(n), divisors);
        assert_eq!(sieve.prime_factors(n).iter().product::<u64>(), n);
    }
    assert_eq!(sieve.factorise(360), [(2, 3), (3, 2), (5, 1)]);
    assert_eq!(Sieve::new(1_000_000).primes().len(), 78_498);
    assert!(!Sieve::new(0).is_prime(0));
}

#[test]
#[should_panic(expected = "901 is past the square of the sieve's limit, 30")]
fn the_sieve_refuses_what_it_cannot_know() {
    Sieve::new(30).is_prime(901);
}

#[test]
fn plain_integers_convert_and_compute() {
    type Mod = ModInt<13>;
    for (a, b) in iproduct!(-30..30i64, 1..13u8) {
        let x = Mod::from(b);
        let found = [a + x, a - x, a * x, a / x * x, x * a, b - x];
        let b = i64::from(b);
        assert_eq!(found, [a + b, a - b, a * b, a, a * b, 0].map(Mod::new));
    }
    assert_eq!(Mod::from(u128::MAX), -1 + Mod::new(2).pow(128));
    assert_eq!(Mod::from(i128::MIN), -Mod::new(2).pow(127));
}

#[test]
fn sums_and_assignments_take_references_and_integers() {
    let mut total = ModInt::<13>::new(5);
    total += 2u64;
    total /= 7;
    total -= [total; 2].iter().sum::<ModInt<13>>();
    assert_eq!([total; 3].iter().product::<ModInt<13>>().value(), 12);
}
