use itertools::{iproduct, Itertools};
use snippets::math::Dyadic;

#[test]
fn the_simplest_number_has_the_least_denominator_and_then_size() {
    let by_simplicity = iproduct!(0..5, 0..80, [1, -1])
        .map(|(exponent, size, sign)| Dyadic::new(size * sign, exponent))
        .collect_vec();
    let bounds = (-24..=24)
        .map(|eighths| Some(Dyadic::new(eighths, 3)))
        .chain([None]);
    for (low, high) in iproduct!(bounds.clone(), bounds) {
        let fits = |&x: &Dyadic| low < Some(x) && high.map_or(true, |high| x < high);
        let expected = by_simplicity.iter().copied().find(fits);
        assert_eq!(
            Dyadic::simplest_between(low, high),
            expected,
            "{low:?} {high:?}"
        );
    }
}

#[test]
fn the_finest_fraction_is_exact_and_has_nothing_below_it() {
    let above_zero = |high| Dyadic::simplest_between(Some(Dyadic::ZERO), Some(high));
    let finest = above_zero(Dyadic::new(1, 63)).unwrap();
    assert_eq!((-finest).to_string(), "-1/18446744073709551616");
    assert_eq!(above_zero(finest), None);
    assert_eq!((Dyadic::new(6, 2) + Dyadic::new(1, 1)).to_string(), "2");
}
