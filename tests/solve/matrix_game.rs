use itertools::{iproduct, Itertools};
use snippets::math::random::Rng;
use snippets::solve::{mixed_value, MatrixGame};

/// Two mixes that hold each other to one value prove that value.
fn check(payoffs: &[Vec<f64>]) {
    let game = MatrixGame::new(payoffs);
    let (least, greatest) = payoffs.iter().flatten().minmax().into_option().unwrap();
    let error = (greatest - least) * 1e-11 + least.abs() * 1e-14;
    for mix in [&game.rows, &game.columns] {
        assert!(mix.iter().all(|&chance| chance >= 0.0));
        assert!((mix.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    }
    for row in payoffs {
        let paid: f64 = row.iter().zip_eq(&game.columns).map(|(a, b)| a * b).sum();
        assert!(paid <= game.value + error, "{payoffs:?}");
    }
    for column in 0..payoffs[0].len() {
        let rows = payoffs.iter().zip_eq(&game.rows);
        let got: f64 = rows.map(|(row, chance)| row[column] * chance).sum();
        assert!(got >= game.value - error, "{payoffs:?}");
    }
}

#[test]
fn both_mixes_secure_the_value() {
    let mut rng = Rng::new(1);
    let sizes = [1, 2, 3, 4, 7, 12, 20, 64];
    // Few different payoffs make ties, on which the simplex method can stall.
    for (height, width, kinds) in iproduct!(sizes, sizes, [1, 2, 2, 3, 10, 1_000_000_000]) {
        let (scale, shift) = (rng.pick(&[1e-12, 1.0 / 3.0, 1e200]), rng.range(-5..5));
        let mut payoff = |_| f64::from(rng.range(0..kinds) + shift) * scale;
        let row = |_| (0..width).map(&mut payoff).collect();
        check(&(0..height).map(row).collect_vec());
    }
}

#[test]
fn payoffs_that_are_almost_equal_cost_no_precision() {
    let mut rng = Rng::new(2);
    for (height, width) in iproduct!(5..25, 5..25) {
        let mut payoff = |_| f64::from(rng.range(0..3)) + 0.1f64.powi(rng.range(3..16));
        let row = |_| (0..width).map(&mut payoff).collect();
        check(&(0..height).map(row).collect_vec());
    }
}

#[test]
fn two_by_two_games_follow_the_formula() {
    for (a, b, c, d) in iproduct!(-2..3, -2..3, -2..3, -2..3) {
        let payoffs = [[a, b], [c, d]].map(|row| row.map(f64::from));
        assert!((MatrixGame::new(payoffs).value - mixed_value(payoffs)).abs() < 1e-12);
    }
    let huge = MatrixGame::new([[f64::MAX, f64::MIN], [f64::MIN, f64::MAX]]);
    assert!(huge.value.abs() < f64::MAX * 1e-12);
}

#[test]
#[should_panic(expected = "row 1 has 1 payoffs, and row 0 has 2")]
fn ragged_rows_are_refused() {
    MatrixGame::new([vec![1.0, 2.0], vec![3.0]]);
}
