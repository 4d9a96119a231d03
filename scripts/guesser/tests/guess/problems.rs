//! Contest problems, from their rules alone.

use std::fmt::Debug;
use std::hash::Hash;

use guesser::explore::Study;
use guesser::{Effort, Search};
use snippets::Play;
use snippets::solve::survey::{Arguments, Moves, Survey, lists, pairs};

fn table<P>(positions: impl IntoIterator<Item = P>, rules: impl Fn(&P, &mut Moves<P>)) -> String
where
    P: Arguments + Clone + Debug + Hash + Ord,
{
    Survey::new(Play::Normal, rules).table(positions)
}

/// Checks the formula for the rows of `table` up to a third of its size, and that it predicts the
/// rest. A formula that says "loss" or "win" is for the outcomes.
#[track_caller]
fn assert_finds(table: &str, formula: &str) {
    let mut truth = Study::read_all(table).unwrap().remove(0).table;
    if formula.contains("loss") || formula.contains("win") {
        truth = truth.outcomes();
    }
    let third = truth.rows().last().unwrap().size() / 3;
    let start = truth.filtered(|row| row.size() <= third).unwrap();
    let found = Search {
        effort: Effort::Brief,
        ..Search::default()
    }
    .guess(&start);
    let found = found.expect("a formula is found");
    let found_formula = found.formula().join("; ");
    assert!(found_formula.contains(formula), "{found_formula}");
    for row in truth.rows() {
        assert_eq!(found.at(row.arguments), Ok(row.value), "{found_formula}");
    }
}

fn subtraction(amounts: impl IntoIterator<Item = u64>) -> String {
    let amounts: Vec<_> = amounts.into_iter().collect();
    table(0..=1500, |&n, moves| {
        amounts
            .iter()
            .filter(|&&take| take <= n)
            .for_each(|take| moves.to(n - take));
    })
}

#[test]
fn boj_9660_and_9661() {
    assert_finds(&subtraction([1, 3, 4]), "[0, 1, 0, 1, 2, 3, 2][n mod 7]");
    assert_finds(
        &subtraction([1, 4, 16, 64, 256, 1024]),
        "[0, 1, 0, 1, 2][n mod 5]",
    );
}

#[test]
fn atcoder_abc297_g() {
    assert_finds(&subtraction(3..=8), "g(n) = (n mod 11) / 3");
    assert_finds(&subtraction(17..=60), "g(n) = (n mod 77) / 17");
    assert_finds(&subtraction(1..=5), "g(n) = n mod 6");
    assert_finds(&subtraction([9]), "g(n) = (n mod 18) / 9");
}

#[test]
fn boj_5386() {
    for (k, modulus) in [(1, 2), (2, 3), (3, 2), (4, 5), (7, 2), (10, 11), (100, 101)] {
        let powers = (0..11).filter_map(|exponent| u64::checked_pow(k, exponent));
        assert_finds(&subtraction(powers), &format!("n mod {modulus}"));
    }
}

#[test]
fn boj_11867() {
    let rules = |&(a, b): &(u64, u64), moves: &mut Moves<_>| {
        for kept in [a, b] {
            (1..kept).for_each(|part| moves.to((part, kept - part)));
        }
    };
    assert_finds(
        &table(pairs(1..=90), rules),
        "g(a, b) = trailing_ones((a - 1) | (b - 1))",
    );
}

#[test]
fn boj_11871() {
    let rules = |&n: &u64, moves: &mut Moves<_>| {
        (2..n).step_by(2).for_each(|take| moves.to(n - take));
        if n % 2 == 1 {
            moves.to(0);
        }
    };
    assert_finds(&table(0..=300, rules), "g(n) = n / 2 + (n mod 2) * 2 - 1");
}

#[test]
fn boj_11872() {
    let rules = |&n: &u64, moves: &mut Moves<_>| {
        (0..n).for_each(|left| moves.to(left));
        (1..n).for_each(|part| moves.split([part, n - part]));
    };
    assert_finds(&table(0..=300, rules), "g(n) = n + 1 if n mod 4 = 3");
}

fn rook_moves(a: u64, b: u64, moves: &mut Moves<(u64, u64)>) {
    (0..a).for_each(|a| moves.to((a, b)));
    (0..b).for_each(|b| moves.to((a, b)));
}

#[test]
fn boj_16879() {
    let rules = |&(a, b): &(u64, u64), moves: &mut Moves<_>| {
        rook_moves(a, b, moves);
        if a > 0 && b > 0 {
            moves.to((a - 1, b - 1));
        }
    };
    assert_finds(
        &table(pairs(0..=90), rules),
        "((a / 3) xor (b / 3)) * 3 + ((a + b) mod 3)",
    );
}

#[test]
fn poj_1067() {
    let rules = |&(a, b): &(u64, u64), moves: &mut Moves<_>| {
        rook_moves(a, b, moves);
        (1..=a.min(b)).for_each(|take| moves.to((a - take, b - take)));
    };
    for play in [Play::Normal, Play::Misere] {
        let table = Survey::new(play, rules).table(pairs(0..=75));
        assert_finds(&table, "loss if min(a, b) = floor(phi * |a - b|)");
    }
}

#[test]
fn boj_2373() {
    let rules = |&(n, most): &(u64, u64), moves: &mut Moves<_>| {
        (1..=most.min(n)).for_each(|take| moves.to((n - take, (2 * take).min(n - take))));
    };
    let table = Survey::new(Play::Normal, rules).table_from(2..=240, |n: u64| (n, n - 1));
    assert_finds(&table, "loss if n is a Fibonacci number");
}

#[test]
fn boj_4342() {
    let rules = |&(a, b): &(u64, u64), moves: &mut Moves<_>| {
        let (small, large) = (a.min(b), a.max(b));
        let most = large.checked_div(small).unwrap_or(0);
        (1..=most).for_each(|times| moves.to((small, large - times * small)));
    };
    for least in [0, 1] {
        assert_finds(
            &table(pairs(least..=120), rules),
            "loss if max(a, b) < phi * min(a, b)",
        );
    }
}

fn divisors(n: u64) -> impl Iterator<Item = u64> {
    (1..n).filter(move |&divisor| n.is_multiple_of(divisor))
}

#[test]
fn atcoder_abc368_f() {
    let table = table(1..=1000, |&n, moves| {
        divisors(n).for_each(|divisor| moves.to(divisor));
    });
    assert_finds(&table, "g(n) = count_of_prime_factors(n)");
}

#[test]
fn codeforces_1537d() {
    for range in [0..=3000, 1..=600, 1..=1200] {
        let table = table(range, |&n, moves| {
            divisors(n).skip(1).for_each(|take| moves.to(n - take));
        });
        assert_finds(&table, "loss");
    }
}

#[test]
fn codeforces_603c() {
    for (k, formula) in [(1, "g(n / 2)"), (2, "mod 2"), (3, "g(n / 2)"), (6, "mod 2")] {
        let rules = |&n: &u64, moves: &mut Moves<_>| {
            if n > 0 {
                moves.to(n - 1);
            }
            if n > 0 && n.is_multiple_of(2) {
                moves.split(vec![n / 2; k]);
            }
        };
        assert_finds(&table(0..=3000, rules), formula);
    }
}

#[test]
fn a_list_of_heaps() {
    let rules = |heaps: &Vec<u64>, moves: &mut Moves<_>| {
        snippets::games::nim::moves(heaps, |next| moves.to(next.to_vec()));
    };
    assert_finds(
        &table(lists(3, 0..=18), rules),
        "g(a, b, c) = a xor b xor c",
    );
}

#[test]
fn misere_play_follows_all_the_parts_of_a_split() {
    let kayles = |&n: &u64, moves: &mut Moves<_>| {
        for left in (n.saturating_sub(2)..n).rev() {
            (0..=left / 2).for_each(|part| moves.split([part, left - part]));
        }
    };
    let studies = Study::read_all(&Survey::new(Play::Misere, kayles).table(0..=21)).unwrap();
    let lost = studies[0].table.rows().filter(|row| row.value == 0);
    assert_eq!(
        lost.map(|row| row.size()).collect::<Vec<_>>(),
        [1, 4, 9, 12, 20]
    );
}
