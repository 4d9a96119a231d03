use itertools::{iproduct, Itertools};
use snippets::games::octal::{self, Octal};
use snippets::games::{grundy, subtraction};
use snippets::math::random::Rng;
use snippets::solve::OutcomeSolver;
use snippets::tables::{HeapGame, MisereQuotient, QuotientError, QuotientLimit, Rules};
use snippets::{Outcome, Play};

/// Every list of heaps, none larger than `largest`, that holds at most `objects`.
fn positions(objects: u64, largest: u64) -> Vec<Vec<u64>> {
    let with_first = |first| {
        let rests = positions(objects - first, first).into_iter();
        rests.map(move |rest| [vec![first], rest].concat())
    };
    let longer = (1..=largest.min(objects)).flat_map(with_first);
    longer.chain([Vec::new()]).collect()
}

/// Holds the quotient, as far as `budget` takes it, to a search of the bare rules.
fn check<R: Rules + Clone>(game: HeapGame<R>, objects: u64, budget: u64) {
    let mut quotient = MisereQuotient::new(game.clone().budget(budget));
    let largest = quotient.period().map_or(quotient.last_heap(), |_| objects);
    assert!(largest >= 5);
    let tidy = |heaps: &[u64]| {
        heaps
            .iter()
            .copied()
            .filter(|&heap| heap > 0)
            .sorted()
            .collect_vec()
    };
    let mut search = OutcomeSolver::new(Play::Misere, |heaps: &Vec<u64>, moves| {
        game.moves(heaps, |next| moves.to(tidy(next)));
    });
    for heaps in positions(objects, largest) {
        assert_eq!(
            quotient.outcome(&heaps),
            search.outcome(tidy(&heaps)),
            "{heaps:?}"
        );
        let mut winning = Vec::new();
        game.moves(&heaps, |next| {
            winning.extend(search.outcome(tidy(next)).is_loss().then(|| next.to_vec()))
        });
        let found = quotient.winning_moves(&heaps);
        assert_eq!(
            found.iter().map(|found| found.apply(&heaps)).collect_vec(),
            winning
        );
        assert_eq!(quotient.winning_move(&heaps), found.first().copied());
    }
    // Past the reach of a search, a position still wins just when it has a move to one that loses.
    let mut rng = Rng::new(objects);
    let largest = quotient
        .known_period()
        .map_or(largest, |_| 2 * quotient.last_heap());
    for count in (1..10).cycle().take(5 * objects as usize) {
        let heaps = (0..count).map(|_| rng.range(0..=largest)).collect_vec();
        let mut outcomes = Vec::new();
        game.moves(&heaps, |next| outcomes.push(quotient.outcome(next)));
        let can_win = outcomes.is_empty() || outcomes.contains(&Outcome::Loss);
        assert_eq!(quotient.outcome(&heaps).is_win(), can_win, "{heaps:?}");
    }
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn every_two_digit_code_follows_brute_force() {
    let (objects, budget) = if crate::is_full_sweep() {
        (13, 10_000_000)
    } else {
        (11, 5_000_000)
    };
    for (first, digits) in iproduct!([0, 4], 0..64) {
        check(
            octal::small(&format!("{first}.{digits:02o}")),
            objects,
            budget,
        );
    }
}

#[test]
fn other_kinds_of_game_follow_brute_force() {
    check(octal::small("0.123"), 11, 5_000_000);
    check(grundy::small(), 11, 1_000_000);
    check(subtraction::small([2, 3, 7]), 11, 5_000_000);
    check(subtraction::Subtraction::range(2..=5), 11, 5_000_000);
}

/// Each heap at which the order grows, with that order.
fn growth(quotient: &mut MisereQuotient<octal::Code>, last: u64) -> String {
    let orders = (0..=last).map(|heap| {
        quotient.reach(heap).unwrap();
        (heap, quotient.order())
    });
    let steps = orders.dedup_by(|a, b| a.1 == b.1).skip(1);
    steps
        .map(|(heap, order)| format!("{heap}:{order}"))
        .join(" ")
}

/// The figures are MisereSolver's.
#[test]
fn solved_games_have_their_published_quotients() {
    let solved = [
        ("0.75", (8, 2, 2), "1:2 2:6 5:8"),
        ("0.123", (20, 5, 5), "1:2 3:6 8:12 9:20"),
        ("0.77", (40, 9, 12), "1:2 2:6 5:12 9:18 12:24 25:32 27:40"),
        (
            "0.15",
            (42, 12, 10),
            "1:2 6:6 14:8 18:16 20:20 23:30 27:36 29:40 30:42",
        ),
    ];
    for (code, figures, orders) in solved {
        let mut quotient = MisereQuotient::new(Octal::new(code));
        assert_eq!(growth(&mut quotient, 200), orders);
        let period = quotient.known_period().unwrap();
        assert_eq!(
            (quotient.order(), quotient.losing_elements(), period.length),
            figures
        );
    }
    let mut kayles = MisereQuotient::new(Octal::kayles());
    let losses = (0..1000).filter(|&pins| kayles.outcome([pins]).is_loss());
    assert_eq!(losses.collect_vec(), [1, 4, 9, 12, 20]);
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn dawsons_kayles_holds_up_to_heap_33() {
    let mut quotient = MisereQuotient::new(Octal::dawsons_kayles());
    let orders = growth(&mut quotient, 33);
    assert!(orders.contains("14:24 25:144 27:176 30:360") && orders.ends_with("33:638"));
    let (heap, last, limit) = (34, 33, QuotientLimit::Copies);
    let refusal = QuotientError::OutOfReach { heap, last, limit };
    assert_eq!(quotient.try_outcome([2, 34]), Err(refusal));
    assert_eq!(
        quotient.try_outcome([33, 9]),
        Ok(Octal::dawsons_kayles().misere_outcome([33, 9]))
    );
}

#[test]
fn a_winning_move_in_huge_heaps_leaves_a_loss() {
    let mut rng = Rng::new(1);
    for code in ["0.77", "0.71", "4.56"] {
        let mut quotient = octal::misere(code);
        for count in (0..5).cycle().take(60) {
            let mut heaps = (0..count).map(|_| rng.range(0..100)).collect_vec();
            heaps.push(u64::MAX - rng.range(0..100));
            let best = quotient.winning_move(&heaps).map(|best| best.apply(&heaps));
            assert_eq!(best.is_some(), quotient.outcome(&heaps).is_win());
            assert!(best.iter().all(|next| quotient.outcome(next).is_loss()));
        }
    }
}

#[test]
fn work_goes_on_after_a_budget_is_raised() {
    let mut kayles = MisereQuotient::new(Octal::kayles().budget(0));
    for budget in (0..30).map(|doublings| 1 << doublings) {
        kayles.set_budget(budget);
        match kayles.reach(1000) {
            Ok(()) => break,
            Err(QuotientError::OutOfReach { limit, .. }) => {
                assert_eq!(limit, QuotientLimit::Work(budget))
            }
            Err(other) => panic!("{other}"),
        }
    }
    assert_eq!((kayles.order(), kayles.losing_elements()), (40, 9));
}
