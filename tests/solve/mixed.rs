use itertools::iproduct;
use snippets::solve::mixed_value;

#[test]
fn the_value_is_what_the_best_mix_of_rows_assures() {
    // Every best mix is a fraction whose denominator is at most 8, and so divides 840.
    let chances = || (0..=840).map(|share| f64::from(share) / 840.0);
    let payoffs = [-2.0, -1.0, 0.0, 1.0, 2.0];
    for (a, b, c, d) in iproduct!(payoffs, payoffs, payoffs, payoffs) {
        let assured = |p: f64| (p * a + (1.0 - p) * c).min(p * b + (1.0 - p) * d);
        let best = chances().map(assured).fold(f64::MIN, f64::max);
        let game = [[a, b], [c, d]];
        assert!((mixed_value(game) - best).abs() < 1e-12, "{game:?}");
    }
}

#[test]
fn the_largest_payoffs_have_their_value() {
    let most = f64::MAX;
    assert_eq!(mixed_value([[most, -most], [-most, most]]), 0.0);
    assert_eq!(mixed_value([[most, 0.0], [0.0, most]]), most / 2.0);
}
