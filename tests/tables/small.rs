//! The games made for small bundles answer as the naive method and the full engine do.

use itertools::Itertools;
use snippets::games::grundy::{self, GrundysGame};
use snippets::games::octal::{self, Octal};
use snippets::games::subtraction::{self, Subtraction};
use snippets::tables::{HeapGame, Rules, TableError, LARGEST_TABLE};
use snippets::Play;

use crate::{is_full_sweep, naive};

const HUGE: u64 = 1_000_000_000_000_000_000;

/// Compares the tables, and then the answers for sums of small heaps.
fn assert_same(
    name: &str,
    mut small: HeapGame<impl Rules>,
    mut full: HeapGame<impl Rules>,
    expected: &[u16],
) {
    let last = expected.len() - 1;
    assert_eq!(small.table(last), expected, "{name}");
    assert_eq!(full.table(last), expected, "{name}");
    for heaps in (0..=6).combinations_with_replacement(2) {
        for play in [Play::Normal, Play::Misere] {
            let outcome = full.try_outcome(&heaps, play);
            assert_eq!(small.try_outcome(&heaps, play), outcome, "{name}");
            let winning = full.winning_moves(&heaps, play);
            assert_eq!(small.winning_moves(&heaps, play), winning, "{name}");
        }
    }
}

#[test]
fn octal_games() {
    let three_digits = (0..512).step_by(if is_full_sweep() { 1 } else { 13 });
    let codes = three_digits.map(|code| format!("0.{code:03o}"));
    for code in codes.chain(["4.3", "4.045", "0.0000000071"].map(String::from)) {
        let expected = naive::table(400, |values| naive::octal(&code, values));
        assert_same(&code, octal::small(&code), Octal::new(&code), &expected);
    }
}

#[test]
fn grundys_game() {
    let expected = naive::table(3000, naive::grundys_game);
    assert_same("grundy", grundy::small(), GrundysGame::new(), &expected);
    let limit = LARGEST_TABLE as u64;
    let too_far = Err(TableError::OutOfReach { heap: HUGE, limit });
    assert_eq!(grundy::small().try_grundy([HUGE]), too_far);
}

#[test]
fn subtraction_games() {
    let wide = (1..=200).filter(|take| take % 7 != 3).collect();
    for amounts in (1..=6).powerset().chain([vec![700, 2, 65], wide]) {
        let expected = naive::table(2000, |values| naive::subtraction(&amounts, values));
        let (small, full) = (subtraction::small(&amounts), Subtraction::new(&amounts));
        assert_same(&format!("{amounts:?}"), small, full, &expected);
    }
}

#[test]
fn a_proved_period_reaches_any_heap() {
    fn check(mut small: HeapGame<impl Rules>, mut full: HeapGame<impl Rules>) {
        assert!(small.period().is_some());
        assert_eq!(small.period(), full.period());
        for heaps in [[HUGE, 3], [u64::MAX, HUGE + 1]] {
            assert_eq!(small.grundy(heaps), full.grundy(heaps));
            let winning = full.winning_move(&heaps, Play::Normal);
            assert_eq!(small.winning_move(&heaps, Play::Normal), winning);
        }
    }
    for code in ["0.07", "0.137", "0.77", "0.45", "0.156"] {
        check(octal::small(code), Octal::new(code));
    }
    check(subtraction::small([2, 5, 7]), Subtraction::new([2, 5, 7]));
}

#[test]
#[should_panic(expected = "\"0.8\" is no octal code")]
fn a_malformed_code_is_refused() {
    octal::small("0.8");
}
