//! Scoring Nim and Candy Nim against their definitions and figures.

use std::collections::HashMap;

use itertools::{iproduct, Itertools};
use snippets::games::candy::{self, Shares};
use snippets::games::nim;
use snippets::games::scoring_nim::{
    self, best_move, best_moves, payoff, payoff_function, Fraction,
};
use snippets::math::random::Rng;
use snippets::Play;

use crate::samples::{heaps, sweep, AMPLE};

fn quarters(count: i64) -> Fraction {
    Fraction::new(count.into(), 4).unwrap()
}

/// The definition, in quarters of a stone.
struct Definition {
    bonus: i64,
    memo: HashMap<Vec<u64>, i64>,
}

impl Definition {
    fn options(&mut self, heaps: &[u64]) -> Vec<(i64, Vec<u64>)> {
        let mut options = Vec::new();
        scoring_nim::moves(heaps, |next| {
            let taken = heaps.iter().sum::<u64>() - next.iter().sum::<u64>();
            options.push((4 * taken as i64 - self.payoff(next), next.to_vec()));
        });
        options
    }

    fn payoff(&mut self, heaps: &[u64]) -> i64 {
        if !self.memo.contains_key(heaps) {
            let best = self.options(heaps).into_iter().map(|(lead, _)| lead).max();
            self.memo
                .insert(heaps.to_vec(), best.unwrap_or(-self.bonus));
        }
        self.memo[heaps]
    }
}

#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn payoffs_moves_and_functions_follow_the_definition() {
    let formulas = heaps(2, sweep(9, 21))
        .into_iter()
        .flat_map(|two| [vec![two[0], 1, two[1]], two]);
    let positions = formulas.chain(heaps(3, 5)).chain(heaps(5, 2));
    let many_ones = (4..8).map(|ones| [vec![1; ones], vec![3, 4]].concat());
    let positions = positions.chain(many_ones).collect_vec();
    let functions = positions
        .iter()
        .map(|heaps| payoff_function(heaps, AMPLE).unwrap())
        .collect_vec();
    for bonus in (-90..=90).step_by(sweep(9, 1)).chain([-4, -1, 2, 4]) {
        let mut definition = Definition {
            bonus,
            memo: HashMap::new(),
        };
        for (heaps, function) in positions.iter().zip(&functions) {
            let (lead, bonus) = (definition.payoff(heaps), quarters(bonus));
            assert_eq!(
                payoff(heaps, bonus, AMPLE),
                Ok(quarters(lead)),
                "{heaps:?} {bonus}"
            );
            assert_eq!(function.at(bonus), quarters(lead), "{heaps:?} {bonus}");
            let options = definition.options(heaps).into_iter();
            let best = options
                .filter(|option| option.0 == lead)
                .map(|option| option.1)
                .collect_vec();
            let one = best_move(heaps, bonus, AMPLE).unwrap();
            assert!(
                one.map_or(best.is_empty(), |next| best.contains(&next)),
                "{heaps:?} {bonus}"
            );
            assert_eq!(
                best_moves(heaps, bonus, AMPLE),
                Ok(best),
                "{heaps:?} {bonus}"
            );
        }
    }
}

/// The best move is in the last heap, so a slow look at each of the others would never end.
#[test]
#[ignore = "slow: scripts/test runs it, optimised"]
fn formulas_find_a_move_among_many_heaps() {
    let ones_then = |last| [vec![1; 300_000], vec![last]].concat();
    assert_eq!(best_move(&ones_then(9), 1, 0), Ok(Some(ones_then(0))));
    let candies = candy::best_move(&ones_then(9), Play::Misere, 0);
    assert_eq!(candies, Ok(Some(ones_then(1))));

    let rising_then = |last| (1..=300_000).chain([last]).collect_vec();
    let next = best_move(&rising_then(1 << 40), 0, 0);
    assert_eq!(next, Ok(Some(rising_then(0))));
}

#[test]
fn odd_even_one_has_4k_minus_3_breakpoints() {
    for k in 1..=10 {
        let function = payoff_function(&[2 * k + 1, 2 * k, 1], AMPLE).unwrap();
        let reach = 2 * i128::from(k) - 2;
        let corners = function
            .breakpoints()
            .iter()
            .map(|point| (point.bonus, point.payoff));
        assert_eq!(function.breakpoints().len() as u64, 4 * k - 3);
        assert!(corners.eq((-reach..=reach).map(|bonus| (bonus, 2 - bonus.abs() % 2))));
    }
}

#[test]
fn the_move_table_of_5_4_2() {
    let (five_to_0, five_to_1, two_to_1) = ([0, 4, 2], [1, 4, 2], [5, 4, 1]);
    for bonus in -48..=48 {
        let expected: &[[u64; 3]] = match bonus {
            -16 => &[five_to_0, five_to_1, two_to_1],
            -15..=-4 | 4 => &[five_to_0, five_to_1],
            -3..=3 => &[five_to_0],
            5..=15 => &[five_to_1],
            16 => &[five_to_1, two_to_1],
            _ => &[two_to_1],
        };
        assert_eq!(
            best_moves(&[5, 4, 2], quarters(bonus), AMPLE).unwrap(),
            expected,
            "{bonus}/4"
        );
    }
    let row = |heaps| {
        (-6..=6)
            .map(|bonus| payoff(heaps, bonus, AMPLE).unwrap())
            .join(" ")
    };
    assert_eq!(row(&[5, 4, 2]), "3 2 1 2 3 2 3 2 3 2 1 2 3");
    assert_eq!(row(&[3, 4, 5]), "4 3 2 3 4 3 4 3 2 1 2 3 4");
}

#[test]
fn three_heaps_of_100_fit_the_stated_budget() {
    assert!(payoff(&[100; 3], 3, 530_552).is_err());
    assert_eq!(payoff(&[100; 3], 3, 530_553).unwrap().denominator(), 1);
}

#[test]
fn formulas_find_a_move_on_huge_heaps_without_a_budget() {
    let mut rng = Rng::new(16);
    for _ in 0..2000 {
        let y = rng.next_u64() >> rng.range(1..64u32);
        let heaps = [
            y + (rng.next_u64() >> rng.range(1..64u32)),
            rng.range(0..=1),
            y,
        ];
        let scaled = i128::from(rng.next_u64() as i64 >> rng.range(0..64u32));
        let bonus = Fraction::new(scaled, rng.pick(&[1, 2, 7, 10i128.pow(18)])).unwrap();
        assert!(
            matches!(best_move(&heaps, bonus, 0), Ok(Some(_))),
            "{heaps:?} {bonus}"
        );
    }
}

#[test]
fn fractions_parse_and_print() {
    for (text, printed) in [
        ("3", "3"),
        ("-1.5", "-3/2"),
        ("-0.25", "-1/4"),
        (".5", "1/2"),
        ("+6/4", "3/2"),
        ("-0", "0"),
    ] {
        assert_eq!(text.parse::<Fraction>().unwrap().to_string(), printed);
    }
    for text in [
        "",
        ".",
        "1/0",
        "1/-2",
        "1.-5",
        ".-5",
        "1e3",
        "1/2/3",
        "0.1234567890123456789",
    ] {
        assert!(text.parse::<Fraction>().is_err(), "{text}");
    }
}

/// The mover's candies when the winner must keep the win.
fn candies(heaps: &[u64], play: Play, memo: &mut HashMap<Vec<u64>, u64>) -> u64 {
    if let Some(&known) = memo.get(heaps) {
        return known;
    }
    let is_lost = |heaps: &[u64]| match play {
        Play::Normal => nim::outcome(heaps).is_loss(),
        Play::Misere => nim::misere_outcome(heaps).is_loss(),
    };
    let mut best = 0;
    candy::moves(heaps, |next| {
        if is_lost(heaps) || is_lost(next) {
            best = best.max(heaps.iter().sum::<u64>() - candies(next, play, memo));
        }
    });
    memo.insert(heaps.to_vec(), best);
    best
}

#[test]
fn candy_shares_follow_the_definition() {
    for (play, (count, top)) in iproduct!([Play::Normal, Play::Misere], [(3, 8), (4, 4)]) {
        let mut memo = HashMap::new();
        for heaps in heaps(count, top) {
            let mover = u128::from(candies(&heaps, play, &mut memo));
            let opponent = u128::from(heaps.iter().sum::<u64>()) - mover;
            assert_eq!(
                candy::shares(&heaps, play, AMPLE),
                Ok(Shares { mover, opponent }),
                "{heaps:?}"
            );
            for next in candy::best_moves(&heaps, play, AMPLE).unwrap() {
                assert_eq!(u128::from(candies(&next, play, &mut memo)), opponent);
            }
        }
    }
}

#[test]
fn candy_figures() {
    let table: [(&[u64], u128, u128); 8] = [
        (&[1, 2, 4, 8], 4, 11),
        (&[1, 3, 4, 5, 6, 7, 8, 9], 17, 26),
        (&[1, 1, 1, 2, 4, 7], 4, 12),
        (&[1, 2, 3], 2, 4),
        (&[3, 4, 5], 5, 7),
        (&[7, 8, 15], 6, 24),
        (&[12, 20, 24], 9, 47),
        (&[1, 2_000_000, 2_000_001], 1_000_001, 3_000_001),
    ];
    for (heaps, winner, loser) in table {
        let (mover, opponent) = candy::outcome(heaps).pick((winner, loser), (loser, winner));
        assert_eq!(
            candy::shares(heaps, Play::Normal, AMPLE),
            Ok(Shares { mover, opponent })
        );
    }
}

#[test]
fn the_functions_after_each_move_give_the_payoffs_there() {
    for heaps in [
        &[5, 4, 2][..],
        &[2, 9, 0, 3, 3],
        &[1, 6, 1, 1, 4],
        &[1],
        &[],
    ] {
        let after = scoring_nim::payoff_functions_after_moves(heaps, AMPLE).unwrap();
        assert_eq!(after.len() as u64, heaps.iter().sum::<u64>());
        for (next, function) in after {
            for halves in -50..=50 {
                let bonus = Fraction::new(halves, 2).unwrap();
                assert_eq!(function.at(bonus), payoff(&next, bonus, AMPLE).unwrap());
            }
        }
    }
}
