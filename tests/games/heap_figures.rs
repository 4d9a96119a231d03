//! Published and tabulated figures of the games on heaps, and the ends of `u64`.

use itertools::{iproduct, Itertools};
use snippets::games::coins::Rule;
use snippets::games::ring::Piece::{Ring, Row};
use snippets::games::*;
use snippets::math::random::Rng;
use snippets::math::{fibonacci_numbers, isqrt_u128};
use snippets::solve::{GrundySolver, OutcomeSolver, SolveError};
use snippets::Grundy;
use snippets::Outcome::{Loss, Win};
use snippets::Play::{Misere, Normal};

use crate::samples::{heaps, sweep, AMPLE};

const MAX: u64 = u64::MAX;

#[test]
fn totals_to_aim_for_in_21_and_100() {
    let lost = (0..=21).filter(|&total| counting::misere_outcome(total, 21, 3).is_loss());
    assert_eq!(lost.collect_vec(), [0, 4, 8, 12, 16, 20]);
    let lost = (0..=100).filter(|&total| counting::outcome(total, 100, 10).is_loss());
    assert_eq!(lost.collect_vec(), [1, 12, 23, 34, 45, 56, 67, 78, 89, 100]);
    assert_eq!(counting::winning_move(0, MAX, MAX, Normal), Some(MAX));
}

#[test]
fn wythoff_pairs_and_values() {
    let pairs = [
        (0, 0),
        (1, 2),
        (3, 5),
        (4, 7),
        (6, 10),
        (8, 13),
        (9, 15),
        (11, 18),
        (12, 20),
    ];
    assert_eq!((0..9).flat_map(wythoff::losing_pair).collect_vec(), pairs);
    assert_eq!(wythoff::losing_pair(102334155).unwrap().0, 165580140);
    // OEIS A004481.
    let rows = [
        [0, 1, 2, 3, 4, 5, 6, 7],
        [1, 2, 0, 4, 5, 3, 7, 8],
        [2, 0, 1, 5, 3, 4, 8, 6],
        [3, 4, 5, 6, 2, 0, 1, 9],
    ];
    assert_eq!(wythoff::grundy_table(3, 7), rows.map(|row| row.map(Grundy)));
}

#[test]
fn a_wythoff_table_of_many_words_follows_the_rules() {
    let mut solver = GrundySolver::new(|&(a, b): &(u64, u64), moves| {
        wythoff::moves(a, b, |next| moves.to(next))
    });
    for (last_a, last_b) in [(20, 200), (200, 20)] {
        let table = wythoff::grundy_table(last_a, last_b);
        for (a, b) in iproduct!(0..=last_a, 0..=last_b) {
            assert_eq!(table[a][b], solver.grundy((a as u64, b as u64)), "{a} {b}");
        }
    }
}

#[test]
fn wythoff_is_exact_to_the_end_of_u64() {
    let mut rng = Rng::new(4);
    let hard = fibonacci_numbers()
        .iter()
        .flat_map(|&number| [number - 1, number, number + 1]);
    for size in hard.chain((0..1000).map(|_| rng.next_u64())).chain([MAX]) {
        if size <= 1 << 62 {
            let small = (size + isqrt_u128(5 * u128::from(size).pow(2))) / 2;
            assert_eq!(wythoff::losing_pair(size), Some((small, small + size)));
        }
        if wythoff::outcome(size, MAX).is_win() {
            let (a, b) = wythoff::winning_move(size, MAX, Normal).unwrap();
            assert!(a == size || b == MAX || size - a == MAX - b);
            assert_eq!(
                wythoff::losing_pair(a.abs_diff(b)),
                Some((a.min(b), a.max(b)))
            );
        }
    }
    assert_eq!(wythoff::losing_pair(MAX), None);
}

#[test]
fn lost_positions_of_wythoff_on_four_heaps() {
    let lost = (1..=5)
        .combinations_with_replacement(4)
        .filter(|heaps| wythoff_heaps::outcome(heaps, AMPLE) == Ok(Loss));
    let lost = lost.map(|heaps| heaps.iter().join("")).join(" ");
    assert_eq!(lost, "1112 1134 1222 1244 1255 1333 2234 2335 3445");
}

#[test]
fn rings_and_rows() {
    let values = (0..=20)
        .map(|size| ring::grundy(&[Row(size)], 3, AMPLE).unwrap())
        .join(" ");
    assert_eq!(values, "0 1 2 3 4 1 6 3 2 1 6 7 4 5 8 1 10 5 4 7 6");
    let won = (1..=sweep(18, 30))
        .filter(|&size| ring::misere_outcome(&[Ring(size)], 3, AMPLE) == Ok(Win));
    assert_eq!(won.collect_vec(), [2, 3, 4]);
    assert_eq!(ring::grundy(&[Ring(MAX)], 3, 0), Ok(Grundy(0)));
    assert_eq!(
        ring::winning_move(&[Row(MAX)], 3, Normal, 0),
        Ok(Some(vec![Row(MAX / 2); 2]))
    );
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn counts_of_lost_circles() {
    let table = [
        (4, 1, 64),
        (4, 4, 1),
        (4, 3, 4),
        (4, 2, 16),
        (5, 2, 54),
        (5, 3, 31),
        (6, 3, 136),
        (6, 4, 40),
        (8, 6, 119),
        (7, 4, 214),
        (6, 2, 214),
    ];
    for (n, k, count) in table {
        let lost = heaps(n, 3)
            .into_iter()
            .filter(|stacks| circular::outcome(stacks, k, AMPLE) == Ok(Loss));
        assert_eq!(lost.count(), count, "CN({n}, {k})");
    }
}

#[test]
fn circular_formulas_follow_the_rules_on_higher_stacks() {
    for (n, k, top) in [
        (5, 2, 4),
        (5, 3, 4),
        (6, 3, 2),
        (6, 4, 2),
        (7, 4, 2),
        (8, 6, 1),
    ] {
        let mut solver = OutcomeSolver::new(Normal, |stacks: &Vec<u64>, moves| {
            circular::moves(stacks, k, |next| moves.to(next.to_vec()))
        });
        for stacks in heaps(n, top + sweep(0, 1)) {
            assert_eq!(
                circular::outcome(&stacks, k, 0),
                Ok(solver.outcome(&stacks)),
                "{stacks:?}"
            );
        }
    }
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn circular_moves_on_huge_stacks_need_no_budget() {
    let mut rng = Rng::new(6);
    for (n, k) in [(9, 1), (9, 8), (9, 9), (4, 2), (5, 2), (5, 3), (6, 3)] {
        for _ in 0..30 {
            let stacks = (0..n).map(|_| rng.next_u64()).collect_vec();
            let next = circular::winning_move(&stacks, k, Normal, 0)
                .unwrap()
                .unwrap();
            assert_eq!(circular::outcome(&next, k, 0), Ok(Loss));
            assert!((0..n).all(|at| next[at] <= stacks[at]));
            assert!((0..n).any(|first| (k..n)
                .all(|offset| next[(first + offset) % n] == stacks[(first + offset) % n])));
        }
    }
}

#[test]
fn moores_formula_gives_no_value_and_ignores_no_bound() {
    assert_eq!(moore::outcome(&[3, 5, 6, 7], 2), Loss);
    assert_eq!(moore::grundy(&[1, 2, 3], 2, AMPLE), Ok(Grundy(6)));
    let mut bounded = OutcomeSolver::new(Normal, |heaps: &Vec<u64>, moves| {
        moore::moves(heaps, 2, |next| {
            if heaps.iter().zip(next).all(|(from, to)| from - to <= 1) {
                moves.to(next.to_vec());
            }
        })
    });
    assert_eq!(moore::outcome(&[1, 1, 1, 2 % 2], 2), Loss);
    assert_eq!(bounded.outcome(vec![1, 1, 1, 2]), Win);
    assert_eq!(
        moore::winning_move(&[MAX, 5], usize::MAX, Normal),
        Some(vec![0, 0])
    );
}

#[test]
fn building_with_a_billion_tokens_is_answered_or_refused() {
    assert_eq!(building::grundy(&[0], 1_000_000_000, 0), Ok(Grundy(1)));
    let exhausted = Err(snippets::solve::SolveError::BudgetExhausted { budget: 50_000 });
    assert_eq!(building::grundy(&[0, 0], 1_000_000_000, 50_000), exhausted);
}

#[test]
fn building_formulas_agree_with_the_search_after_one_token() {
    let second_wins = |stacks: usize, last: u64| {
        let is_lost = |&tokens: &u64| {
            let mut start = vec![0; stacks];
            let outcome = building::outcome(&start, tokens, AMPLE).unwrap();
            start[0] = 1;
            assert_eq!(building::outcome(&start, tokens - 1, AMPLE), Ok(!outcome));
            outcome.is_loss()
        };
        (2..=last).step_by(2).filter(is_lost).collect_vec()
    };
    assert_eq!(second_wins(1, 20), []);
    assert_eq!(second_wins(3, sweep(40, 60)), [2, 6, 14, 30]);
    assert_eq!(second_wins(4, 10), [2, 4, 6, 8, 10]);
    assert_eq!(second_wins(5, sweep(24, 50)), [2, 4, 6, 8]);
    assert_eq!(second_wins(7, sweep(18, 42)), [2, 4, 6, 8, 10]);
    assert_eq!(second_wins(9, sweep(18, 34)), [2, 4, 6, 8, 10, 12]);
    assert!(
        building::outcome(&[0; 7], 1000, 1000).is_err(),
        "a conjecture is no answer"
    );
}

#[test]
fn fibonacci_starts() {
    let values = fibonacci_nim::grundy_table(20)[1..].iter().join(" ");
    assert_eq!(values, "0 0 0 3 0 4 4 0 5 5 5 6 0 6 6 7 7 7 7 7");
    assert_eq!(fibonacci_nim::winning_moves(20, 19, Normal), [(18, 4)]);
    assert!(fibonacci_numbers()
        .iter()
        .all(|&heap| fibonacci_nim::outcome(heap, heap - 1) == Loss));
    assert_eq!(
        fibonacci_nim::winning_moves(MAX, MAX, Normal).last(),
        Some(&(0, MAX))
    );
}

#[test]
fn laskers_values_follow_the_rules_with_splits() {
    let mut solver = GrundySolver::new(|&heap: &u64, moves| {
        lasker::moves(&[heap], |next| moves.split(next.iter().copied()))
    });
    for heap in 0..=sweep(200, 2000) {
        assert_eq!(lasker::grundy(&[heap]), solver.grundy(heap));
    }
    assert_eq!(
        lasker::winning_move(&[MAX, 1, MAX - 1], Normal),
        Some(vec![1, MAX - 1, 1, MAX - 1])
    );
}

#[test]
fn values_of_single_heads() {
    let values = |rule| (0..8).map(|head| coins::grundy(&[head], rule)).join(" ");
    assert_eq!(values(Rule::Twins), "0 1 2 3 4 5 6 7");
    assert_eq!(values(Rule::Turtles), "1 2 3 4 5 6 7 8");
    // OEIS A000069.
    assert_eq!(values(Rule::MockTurtles), "1 2 4 7 8 11 13 14");
    assert_eq!(values(Rule::Ruler), "1 2 1 4 1 2 1 8");
    for rule in [Rule::Twins, Rule::Turtles, Rule::MockTurtles, Rule::Ruler] {
        let next = coins::winning_move(&[2, 5, MAX], rule, Normal, 10)
            .unwrap()
            .unwrap();
        assert_eq!(coins::outcome(&next, rule), Loss);
    }
}

#[test]
fn a_search_stops_at_its_budget_even_within_one_position() {
    let refusal = Some(SolveError::BudgetExhausted { budget: 1000 });
    let huge = [MAX / 2, MAX / 3, MAX / 5, 7, 9, 11];
    assert_eq!(greedy::grundy(&huge, 1000).err(), refusal);
    assert_eq!(moore::winning_moves(&huge, 2, Normal, 1000).err(), refusal);
    assert_eq!(wythoff::grundy(MAX, MAX, 1000).err(), refusal);
    assert_eq!(wythoff_heaps::outcome(&huge, 1000).err(), refusal);
    assert_eq!(
        circular::winning_move(&huge, 2, Normal, 1000).err(),
        refusal
    );
    assert_eq!(staircase::misere_outcome(&huge, 1000).err(), refusal);
    assert_eq!(fibonacci_nim::grundy(MAX, MAX, 1000).err(), refusal);
    assert_eq!(chomp::outcome(&huge[..3], 1000).err(), refusal);
    assert_eq!(
        ring::winning_move(&[Row(MAX)], 3, Misere, 1000).err(),
        refusal
    );
    assert_eq!(candy::shares(&huge, Normal, 1000).err(), refusal);
    assert_eq!(
        coins::winning_move(&[MAX / 2, MAX], Rule::Ruler, Normal, 1000).err(),
        refusal
    );
}
