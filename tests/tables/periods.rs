//! Periods: the published ones, and no false proofs.

use snippets::games::{octal::Octal, subtraction::Subtraction};
use snippets::math::random::Rng;
use snippets::solve::period::{self, Period};
use snippets::tables::Shortcuts;

use crate::is_full_sweep;

const NO_PERIOD: Shortcuts = Shortcuts {
    period: false,
    ..Shortcuts::ALL
};

fn proved(preperiod: u64, length: u64) -> Option<Period> {
    Some(Period {
        preperiod,
        length,
        proved: true,
    })
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn octal_periods_are_the_published_ones() {
    let published = [
        ("0.07", 53, 34),
        ("0.137", 52, 34),
        ("0.77", 71, 12),
        ("0.45", 498, 20),
        ("0.156", 3479, 349),
        ("0.356", 7315, 142),
        ("0.127", 46_578, 4),
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
    ];
    let slow = is_full_sweep().then_some(("0.376", 2_268_248, 4));
    for (code, preperiod, length) in published.into_iter().chain(slow) {
        assert_eq!(
            Octal::new(code).period(),
            proved(preperiod, length),
            "{code}"
        );
    }
}

#[test]
fn subtraction_periods_are_the_published_ones() {
    assert_eq!(Subtraction::new([2, 3]).period(), proved(0, 5));
    assert_eq!(Subtraction::new([1, 3, 4]).period(), proved(0, 7));
    assert_eq!(Subtraction::new([2, 4, 7]).period(), proved(8, 3));
    assert_eq!(Subtraction::new([2, 5, 7]).period(), proved(0, 22));
    assert_eq!(Subtraction::powers(4).period(), proved(0, 5));
    assert_eq!(Subtraction::squares().period(), None);
}

#[test]
fn a_proof_from_any_prefix_holds_far_beyond_it() {
    let holds = |values: &[u16], period: Period| {
        (0..values.len()).all(|heap| values[heap] == values[period.index(heap as u64)])
    };
    let mut proofs = 0;
    for code in 0..64 {
        let mut game = Octal::new(&format!("0.{code:02o}")).shortcuts(NO_PERIOD);
        let values = game.table(600);
        for period in (0..200).filter_map(|len| period::proved_by_guy_smith(&values[..len], 2)) {
            assert!(holds(values, period), "0.{code:02o} {period:?}");
            proofs += 1;
        }
    }
    let mut rng = Rng::new(1);
    for _ in 0..50 {
        let amounts = [rng.range(1..=12), rng.range(1..=12), 13];
        let mut game = Subtraction::new(amounts).shortcuts(NO_PERIOD);
        let values = game.table(600);
        for period in (0..100).filter_map(|len| period::proved_by_window(&values[..len], 13)) {
            assert!(holds(values, period), "{amounts:?} {period:?}");
            proofs += 1;
        }
        assert_eq!(Subtraction::new(amounts).table(5000), game.table(5000));
    }
    assert!(proofs > 1000);
}

#[test]
fn an_observed_period_is_never_proved() {
    let seen = Period {
        preperiod: 2,
        length: 2,
        proved: false,
    };
    assert_eq!(period::observed(&[7, 7, 1, 2, 1, 2, 1, 2]), Some(seen));
    assert_eq!(period::observed(&[7, 7, 1, 2, 1, 2]), None);
    assert_eq!(period::observed::<u8>(&[]), None);
    assert_eq!(period::tabulate(1, 100, |earlier| earlier.len()), None);
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn amounts_that_reach_far_back_cost_more_steps() {
    let mut squares = Subtraction::squares();
    squares.table(300_000);
    // With every amount at the price of a near one, this would be 14 million.
    assert!((45_000_000..70_000_000).contains(&squares.steps_spent()));
    let mut short_of_it = Subtraction::squares().budget(30_000_000);
    assert!(short_of_it.try_grundy([300_000]).is_err());
}
