//! Outcomes and winning moves against the generic solvers on the rules.

use itertools::Itertools;
use snippets::games::{grundy::GrundysGame, octal::Octal, subtraction::Subtraction};
use snippets::solve::{GrundySolver, OutcomeSolver};
use snippets::tables::{HeapGame, Rules, TableError, LARGEST_TABLE};
use snippets::{Grundy, Outcome, Play};

const HUGE: u64 = 1_000_000_000_000_000_000;

fn sorted(heaps: &[u64]) -> Vec<u64> {
    heaps
        .iter()
        .copied()
        .filter(|&heap| heap > 0)
        .sorted()
        .collect()
}

fn agrees_with_search<R: Rules + Clone>(mut game: HeapGame<R>, largest: u64, name: &str) {
    let rules = game.clone();
    let mut values = GrundySolver::new(|heaps: &Vec<u64>, moves| {
        rules.moves(heaps, |next| moves.to(sorted(next)));
    });
    for play in [Play::Normal, Play::Misere] {
        let mut solver = OutcomeSolver::new(play, |heaps: &Vec<u64>, moves| {
            rules.moves(heaps, |next| moves.to(sorted(next)));
        });
        for heaps in (0..=largest).combinations_with_replacement(3) {
            let context = format!("{name} {heaps:?} {play:?}");
            assert_eq!(game.grundy(&heaps), values.grundy(&heaps), "{context}");
            let outcome = game.try_outcome(&heaps, play);
            assert_eq!(outcome, Ok(solver.outcome(&heaps)), "{context}");
            let mut expected = Vec::new();
            rules.moves(&heaps, |next| expected.push(next.to_vec()));
            expected.retain(|next| solver.outcome(sorted(next)).is_loss());
            let found = game.winning_moves(&heaps, play);
            let reached = found.iter().map(|next| next.apply(&heaps)).collect_vec();
            assert_eq!(reached, expected, "{context}");
            let first = found.first().copied();
            assert_eq!(game.winning_move(&heaps, play), first, "{context}");
        }
    }
}

#[test]
fn subtraction_games_agree_with_search() {
    for amounts in (1..=5).powerset().chain([vec![2, 4, 7], vec![2, 5, 7]]) {
        agrees_with_search(Subtraction::new(&amounts), 11, &format!("{amounts:?}"));
    }
    for base in 0..=6 {
        agrees_with_search(Subtraction::powers(base), 11, &format!("powers of {base}"));
    }
    agrees_with_search(Subtraction::squares(), 11, "squares");
    agrees_with_search(Subtraction::fibonacci(), 11, "fibonacci");
}

#[test]
fn splitting_games_agree_with_search() {
    for code in [
        "0.77", "0.137", "0.07", "0.6", "4.3", "0.106", "0.0", "0.31",
    ] {
        agrees_with_search(Octal::new(code), 6, code);
    }
    agrees_with_search(GrundysGame::new(), 8, "grundy");
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn misere_heaps_are_the_published_ones() {
    fn lost<R: Rules>(mut game: HeapGame<R>, last: u64) -> Vec<u64> {
        (0..=last)
            .filter(|&heap| game.misere_outcome([heap]).is_loss())
            .collect()
    }
    assert_eq!(lost(Octal::kayles(), 21), [1, 4, 9, 12, 20]);
    let dawson = [1, 2, 6, 7, 11, 15, 16, 20, 21, 25, 29, 30];
    assert_eq!(lost(Octal::dawsons_chess(), 30), dawson);
    assert_eq!(
        lost(Subtraction::new([2, 5, 7]), 24),
        [2, 3, 6, 12, 15, 16, 24]
    );
    let mut grundy = GrundysGame::new();
    assert_eq!(grundy.misere_outcome([48]), Outcome::Win);
    assert_eq!(grundy.misere_outcome([50]), Outcome::Loss);
}

#[test]
fn the_sieve_agrees_with_the_values() {
    let finite = [vec![], vec![3, 7, 8], vec![500]].map(Subtraction::new);
    for mut game in finite.into_iter().chain([Subtraction::squares()]) {
        for play in [Play::Normal, Play::Misere] {
            let expected = (0..=300).map(|heap| game.try_outcome(&[heap], play).unwrap());
            assert_eq!(expected.collect_vec(), game.outcomes(300, play));
        }
    }
    let squares = Subtraction::squares().outcomes(1_000_000, Play::Normal);
    assert_eq!(
        squares.iter().filter(|outcome| outcome.is_loss()).count(),
        13_952
    );
}

#[test]
fn huge_heaps_have_winning_moves() {
    fn check<R: Rules>(mut game: HeapGame<R>, takes: impl Fn(u64) -> bool) {
        for heap in (HUGE..HUGE + 40).chain([u64::MAX]) {
            let best = game.winning_move(&[heap, 3], Play::Normal);
            assert_eq!(best.is_some(), game.outcome([heap, 3]).is_win());
            if let Some(best) = best {
                assert_eq!(game.grundy(best.apply(&[heap, 3])), Grundy::ZERO);
                assert!(takes(
                    [heap, 3][best.heap] - best.to - best.split_off.unwrap_or(0)
                ));
            }
        }
    }
    check(Octal::kayles(), |take| take == 1 || take == 2);
    check(Subtraction::new([2, 4, 7]), |take| {
        [2, 4, 7].contains(&take)
    });
    check(Subtraction::powers(2), u64::is_power_of_two);
    for amounts in [
        1..=HUGE / 7,
        12_345..=HUGE,
        HUGE / 3..=u64::MAX,
        1..=u64::MAX,
    ] {
        check(Subtraction::range(amounts.clone()), |take| {
            amounts.contains(&take)
        });
    }
}

#[test]
fn limits_are_errors() {
    let limit = LARGEST_TABLE as u64;
    let too_far = Err(TableError::OutOfReach { heap: HUGE, limit });
    assert_eq!(GrundysGame::new().try_grundy([HUGE]), too_far);
    assert_eq!(Subtraction::squares().try_grundy([HUGE]), too_far);
    let unsolved = Octal::new("0.6").budget(1_000_000).try_grundy([HUGE]);
    assert!(matches!(
        unsolved,
        Err(TableError::OutOfReach { heap: HUGE, .. })
    ));

    let mut wide = Subtraction::range(1..=100_000);
    assert_eq!(
        wide.try_table(70_000),
        Err(TableError::ValueTooLarge { heap: 65_536 })
    );

    let mut kayles = Octal::kayles().budget(10_000_000);
    let too_many = TableError::TooManyMoves { limit: 10_000 };
    assert_eq!(
        kayles.try_winning_moves(&[HUGE], Play::Normal),
        Err(too_many)
    );
    assert_eq!(kayles.try_outcome(&[100], Play::Misere), Err(too_many));
    let too_large = TableError::TooManyObjects { limit: 500 };
    assert_eq!(
        kayles.try_winning_move(&[HUGE], Play::Misere),
        Err(too_large)
    );
}

#[test]
fn malformed_codes_are_refused() {
    for text in [
        "", "0", "0.", "77", "0.8", "1.7", "0.7.7", "0.7 ", "-0.7", "0.７",
    ] {
        let error = text.parse::<Octal>().unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("{text:?} is no octal code")),
            "{error}"
        );
    }
}
