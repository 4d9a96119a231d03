use itertools::iproduct;
use snippets::math::random::Rng;
use snippets::math::{mex, nim_product, Nimber};

/// The product by the halving rule, for factors of `bits` bits.
fn by_halves(x: u64, y: u64, bits: u32) -> u64 {
    if x < 2 || y < 2 {
        return x * y;
    }
    let half = bits / 2;
    let [(x1, x0), (y1, y0)] = [x, y].map(|n| (n >> half, n % (1 << half)));
    let low = by_halves(x0, y0, half);
    let high = by_halves(x0 ^ x1, y0 ^ y1, half) ^ low;
    (high << half) ^ low ^ by_halves(by_halves(x1, y1, half), 1 << (half - 1), half)
}

#[test]
fn small_products_follow_the_mex_definition() {
    for (x, y) in iproduct!(0..24, 0..24) {
        let corners = |(a, b)| nim_product(a, y) ^ nim_product(x, b) ^ nim_product(a, b);
        assert_eq!(nim_product(x, y), mex(iproduct!(0..x, 0..y).map(corners)));
    }
}

#[test]
fn large_products_follow_the_halving_rule() {
    assert_eq!(nim_product(1 << 32, 1 << 32), 6_442_450_944);
    assert_eq!(nim_product(u64::MAX, u64::MAX), 11_290_409_524_105_353_207);
    let mut rng = Rng::new(1);
    let random = (0..500).map(|_| (rng.next_u64(), rng.next_u64()));
    for (x, y) in iproduct!(0..64, 0..64)
        .map(|(i, j)| (1 << i, 1 << j))
        .chain(random)
    {
        assert_eq!(nim_product(x, y), by_halves(x, y, 64));
    }
}

#[test]
fn powers_and_inverses_are_those_of_a_field() {
    let mut rng = Rng::new(2);
    for x in (0..200).map(|shift| Nimber((rng.next_u64() >> (shift % 64)) | 1)) {
        assert_eq!(x * x.inverse().unwrap(), Nimber(1));
        assert_eq!(
            [0, 1, 5].map(|n| x.pow(n)),
            [Nimber(1), x, x * x * x * x * x]
        );
        assert_eq!((x * x + x) / x, x + Nimber(1));
    }
    assert_eq!(Nimber(0).inverse(), None);
}

#[test]
fn the_logarithm_is_the_least_exponent() {
    for base in (0..256).step_by(5).map(Nimber) {
        let powers: Vec<_> = (0..256).map(|exponent| base.pow(exponent)).collect();
        for power in (0..300).map(Nimber) {
            let least = powers.iter().position(|&other| other == power);
            assert_eq!(power.log(base), least.map(|least| least as u64));
        }
    }
    let mut rng = snippets::math::random::Rng::new(1);
    for divisor in [1, 1, 1, 3, 641, 65_537, 6_700_417] {
        let base = Nimber(rng.next_u64()).pow(divisor);
        let exponent = rng.next_u64() % (u64::MAX / divisor);
        let found = base.pow(exponent).log(base).unwrap();
        assert!(found <= exponent && base.pow(found) == base.pow(exponent));
    }
}
