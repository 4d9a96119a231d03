//! The many ways to write rules, and games a little off the classics.

use prover::{Claim, Verdict};

/// Each body is "take 1, 2 or 3".
macro_rules! take_three {
    (|$n:ident, $moves:ident| $($body:block)*) => {$(
        file! { Normal, 0..=40;
            fn rules($n: u64, $moves: &mut Moves<u64>) $body
            fn grundy(n: u64) -> u64 { n % 4 }
        }.is_proved();
    )*};
}

#[test]
fn one_game_in_many_ways() {
    take_three! { |n, moves|
        { for take in 1..=n { if take > 3 { break; } moves.to(n - take); } }
        { for take in 1.. { if take > n || take > 3 { return; } moves.to(n - take); } }
        { (1..).take_while(|&take| take <= n.min(3)).for_each(|take| moves.to(n - take)); }
        { for rest in (n.saturating_sub(3)..n).rev() { moves.to(rest); } }
        { let mut take = 1; while take <= 3 && take <= n { moves.to(n - take); take += 1; } }
        { let mut rest = n; while rest > 0 && n - rest < 3 { rest -= 1; moves.to(rest); } }
        { let mut take = 0; loop { take += 1; if take > std::cmp::min(n, 3) { break } moves.to(n - take) } }
        { [1, 2, 3].iter().filter_map(|&take| n.checked_sub(take)).for_each(|rest| moves.to(rest)); }
        { for take in vec![3, 2, 1] { let Some(rest) = n.checked_sub(take) else { continue }; moves.to(rest); } }
        { for take in 1..4i64 { let rest = n as i64 - take; if rest >= 0 { moves.to(rest as u64); } } }
        { let mut all = Vec::new(); for rest in 0..n { if n - rest <= 3 { all.push(rest); } } for &rest in &all { moves.to(rest); } }
        { let all: Vec<u64> = (0..n).filter(|rest| (1..=3).contains(&(n - rest))).collect(); all.into_iter().for_each(|x| moves.to(x)); }
        { match n { 0 => {} 1 => moves.to(0), 2 => (0..2).for_each(|x| moves.to(x)), _ => (n - 3..n).for_each(|x| moves.to(x)) } }
        { fn go(n: u64, by: u64, moves: &mut Moves<u64>) { if n >= by { moves.to(n - by) } } const BY: &[u64] = &[1, 2, 3]; for by in BY { go(n, *by, moves) } }
        { let mut go = |by: u64| if by <= n { moves.split([n - by, 0].into_iter().filter(|&x| x > 0)) }; go(1); go(2); go(3); }
        { 'all: for take in 1..=n { for _ in 0..take / 4 { break 'all; } moves.to(n - take); } }
    }
}

#[test]
fn powers_of_two_in_many_ways() {
    macro_rules! powers {
        (|$n:ident, $moves:ident| $($body:block)*) => {$(
            file! { Normal, 0..=40;
                fn rules($n: u64, $moves: &mut Moves<u64>) $body
                fn grundy(n: u64) -> u64 { n % 3 }
            }.is_proved();
        )*};
    }
    powers! { |n, moves|
        { let mut take = 1; while take <= n { moves.to(n - take); take *= 2; } }
        { (0..).map(|k| 1u64 << k).take_while(|&take| take <= n).for_each(|take| moves.to(n - take)); }
        { for k in 0..62 { if 2u64.pow(k) <= n { moves.to(n - 2u64.pow(k)); } } }
        { for take in 1..=n { if take.is_power_of_two() { moves.to(n - take); } } }
        { for take in std::iter::successors(Some(1u64), |take| take.checked_mul(2)) { if take <= n { moves.to(n - take) } } }
    }
}

#[test]
fn each_value_of_a_sweep() {
    let file = file! {
        fn rules(n: u64, k: u64, moves: &mut Moves<u64>) {
            for take in 1..=n.min(k) { moves.to(n - take); }
        }
        fn grundy(n: u64, k: u64) -> u64 { n % (k.min(3) + 1) }
        fn main() {
            for k in 2..=4 {
                let survey = Survey::new(Play::Normal, |&n, moves| rules(n, k, moves));
                let rows: Vec<u64> = (0..50u64).map(|n| n.isqrt() * 0 + n).collect();
                print!("{}", survey.parameter("k", k).table(rows));
            }
        }
    };
    let is_proved = |index| {
        matches!(
            prover::examine(&file.survey(index), Claim::Own("grundy")).verdict,
            Verdict::Proved(_)
        )
    };
    assert_eq!([0, 1, 2].map(is_proved), [true, true, false]);
}

#[test]
fn a_table_that_starts_above_the_end_of_play() {
    let file = file! { Normal, 1..=60;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            (0..n).filter(|&rest| 2 * rest <= n).for_each(|rest| moves.to(rest));
        }
        fn grundy(n: u64) -> u64 { u64::from(n.ilog2()) + 1 }
    };
    assert_eq!(file.is_proved().domain, "n >= 1 and n <= 10^18");
}

#[test]
fn moves_that_raise_a_number() {
    let staircase = file! { Normal on lists lists(3, 0..=5);
        fn rules(steps: &[u64], moves: &mut Moves<Vec<u64>>) {
            for from in 0..steps.len() {
                for count in 1..=steps[from] {
                    let mut next = steps.to_vec();
                    next[from] -= count;
                    if from > 0 { next[from - 1] += count; }
                    moves.to(next);
                }
            }
        }
        fn grundy(steps: &[u64]) -> u64 { steps.iter().step_by(2).fold(0, |sum, x| sum ^ x) }
    };
    staircase.is_proved();
    let counting = file! { Normal, 0..=120;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            (n + 1..=100).take(10).for_each(|said| moves.to(said));
        }
        fn grundy(n: u64) -> u64 { 100u64.saturating_sub(n) % 11 }
    };
    counting.is_proved();
}

#[test]
fn positions_that_are_kept_sorted() {
    let file = file! { Normal on lists lists(3, 0..=5);
        fn rules(heaps: &[u64], moves: &mut Moves<Vec<u64>>) {
            for index in 0..3 {
                for rest in 0..heaps[index] {
                    let mut next = heaps.to_vec();
                    next[index] = rest;
                    next.sort_unstable();
                    moves.to(next);
                }
            }
        }
        fn wins(heaps: &[u64]) -> bool { heaps[0] ^ heaps[1] != heaps[2] }
    };
    file.is_proved();
}

#[test]
fn a_struct_with_a_flag() {
    let file = file! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        struct State { stones: usize, can_pass: bool }
        fn rules(state: State, moves: &mut Moves<State>) {
            let State { stones, can_pass } = state;
            (1..=stones.min(2)).for_each(|take| moves.to(State { stones: stones - take, ..state }));
            if can_pass && state.stones > 0 { moves.to(State { stones, can_pass: false }); }
        }
        fn main() {
            let survey = Survey::new(Play::Normal, |state: &State, moves| rules(*state, moves));
            print!("{}", survey.table_from(0..=40, |n| State { stones: n as usize, can_pass: true }));
        }
    };
    assert!(file.learned().rust.starts_with("fn grundy(n: u64)"));
}

#[test]
fn windows_of_other_widths_and_on_two_heaps() {
    let third = file! { Normal, 0..=100;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            (1..=n).filter(|take| 3 * take <= n).for_each(|take| moves.to(n - take));
        }
        fn grundy(n: u64) -> u64 { if n % 3 == 0 { n / 3 } else { grundy(n - n / 3 - 1) } }
    };
    third.is_proved();
    let two = file! { Normal, pairs(0..=20);
        fn rules((a, b): (u64, u64), moves: &mut Moves<(u64, u64)>) {
            (1..=a / 2).for_each(|take| moves.to((a - take, b)));
            (1..=b / 2).for_each(|take| moves.to((a, b - take)));
        }
        fn grundy(a: u64, b: u64) -> u64 {
            fn odd_part(n: u64) -> u64 { n.checked_shr(n.trailing_zeros()).unwrap_or(0) }
            let f = |n: u64| odd_part(n + 1) / 2;
            f(a) ^ f(b)
        }
    };
    two.is_proved();
}

#[test]
fn a_recursion_that_never_ends_proves_nothing_where_it_is_not_called() {
    let file = file! { Normal, 0..=100;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            (1..=n / 2).for_each(|take| moves.to(n - take));
        }
        fn grundy(n: u64) -> u64 {
            fn g(n: u64) -> u64 { if n > 5000 { g(n) + 1 } else if n % 2 == 0 { n / 2 } else { g(n / 2) } }
            if n > 5000 { 0 } else { g(n) }
        }
    };
    assert!(!matches!(file.verdict(), Verdict::Proved(_)));
}

#[test]
fn recursions_and_loops_over_digits() {
    macro_rules! minus_one_or_half {
        ($($function:item)*) => {$(
            file! { Normal, 0..=100;
                fn rules(n: u64, moves: &mut Moves<u64>) {
                    if n > 0 { moves.to(n - 1); moves.to(n >> 1); }
                }
                $function
            }.is_proved();
        )*};
    }
    minus_one_or_half! {
        fn wins(n: u64) -> bool { n % 2 == 1 || n > 0 && !wins(n / 2) }
        fn wins(n: u64) -> bool { (n & n.wrapping_neg()) % 3 == 1 }
        fn wins(mut n: u64) -> bool { if n == 0 { return false; } while n % 4 == 0 { n /= 4; } n % 2 == 1 }
    }
}
