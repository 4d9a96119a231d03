//! Well-known games. Each function is proved, and is not once a constant in it changes.

use prover::{Claim, Value, Verdict};

use crate::harness::File;

/// A given text is not compared with the table first, so it is the automata that refute it. The table
/// then shows whether they found its first wrong row.
#[track_caller]
fn check(file: &File, changes: &[(&str, &str)]) {
    file.is_proved();
    let (_, function) = &prover::own_functions(file.source)[0];
    let function = Vec::from_iter(function.split_whitespace()).join(" ");
    for (old, new) in changes {
        assert!(function.contains(old), "{old} in {function}");
        let changed = function.replacen(old, new, 1);
        let Verdict::Refuted(wrong) = file.examine(Claim::Given(&changed)).verdict else {
            panic!("{changed} is not refuted");
        };
        let mut survey = file.survey(0);
        let source = format!(
            "{}\n{}",
            file.source,
            changed
                .replace("fn grundy", "fn changed")
                .replace("fn wins", "fn changed")
        );
        survey.source = &source;
        let Verdict::Refuted(first) = prover::examine(&survey, Claim::Own("changed")).verdict
        else {
            panic!("{changed} fits the table");
        };
        assert_eq!(
            (wrong.position, wrong.claimed),
            (first.position, first.claimed)
        );
        assert!(
            wrong.actual == first.actual
                || wrong.actual == Value::Wins(first.actual != Value::Grundy(0))
        );
    }
}

#[test]
fn subtract_1_3_or_4() {
    let file = file! { Normal, 0..=100;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            for take in [1, 3, 4] {
                if take <= n { moves.to(n - take); }
            }
        }
        fn grundy(n: u64) -> u64 { [0, 1, 0, 1, 2, 3, 2][(n % 7) as usize] }
    };
    check(&file, &[("% 7", "% 6"), ("3", "4")]);
}

#[test]
fn misere_subtraction() {
    let file = file! { Misere, 0..=100;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            for take in 1..=n.min(3) { moves.to(n - take); }
        }
        fn wins(n: u64) -> bool { n % 4 != 1 }
    };
    check(&file, &[("% 4", "% 5"), ("!= 1", "!= 0")]);
}

#[test]
fn chomp_on_two_rows() {
    let file = file! { Normal, pairs(0..=20).filter(|&(a, b)| a >= b && a >= 1);
        fn rules((a, b): (u64, u64), moves: &mut Moves<(u64, u64)>) {
            (1..a).for_each(|top| moves.to((top, b.min(top))));
            (0..b).for_each(|bottom| moves.to((a, bottom)));
        }
        fn wins(a: u64, b: u64) -> bool { a != b + 1 }
    };
    assert_eq!(
        file.is_proved().domain,
        "a >= 1 and a >= b and a, b <= 10^18"
    );
    check(&file, &[("+ 1", "+ 2")]);
}

#[test]
fn circular_nim_on_four_heaps() {
    let file = file! { Normal on lists lists(4, 0..=4);
        fn rules(heaps: &[u64], moves: &mut Moves<Vec<u64>>) {
            for i in 0..heaps.len() {
                let j = (i + 1) % heaps.len();
                for x in 0..=heaps[i] {
                    for y in 0..=heaps[j] {
                        if x + y == 0 { continue; }
                        let mut next = heaps.to_vec();
                        next[i] -= x;
                        next[j] -= y;
                        moves.to(next);
                    }
                }
            }
        }
        fn wins(a: u64, b: u64, c: u64, d: u64) -> bool { a != c || b != d }
    };
    check(&file, &[("!= d", "!= d + 1")]);
}

macro_rules! nim {
    ($play:ident; $function:item) => {
        file! { $play on lists lists(3, 0..=6);
            fn rules(heaps: &[u64], moves: &mut Moves<Vec<u64>>) {
                for (index, &heap) in heaps.iter().enumerate() {
                    for take in 1..=heap {
                        let mut next = heaps.to_vec();
                        next[index] -= take;
                        moves.to(next);
                    }
                }
            }
            $function
        }
    };
}

#[test]
fn nim_on_three_heaps() {
    let file = nim!(Normal; fn grundy(heaps: &[u64]) -> u64 { heaps.iter().fold(0, |sum, heap| sum ^ heap) });
    check(&file, &[("(0", "(1")]);
}

#[test]
fn misere_nim_on_three_heaps() {
    let file = nim!(Misere; fn wins(a: u64, b: u64, c: u64) -> bool { (a ^ b ^ c != 0) != (a.max(b).max(c) <= 1) });
    check(&file, &[("<= 1", "<= 2")]);
}

macro_rules! at_most_half {
    ($function:item) => {
        file! { Normal, 0..=200;
            fn rules(n: u64, moves: &mut Moves<u64>) {
                for take in 1..=n / 2 { moves.to(n - take); }
            }
            $function
        }
    };
}

#[test]
fn take_at_most_half() {
    let shift = at_most_half!(
        fn grundy(n: u64) -> u64 {
            ((n + 1) >> (n + 1).trailing_zeros()) / 2
        }
    );
    check(&shift, &[("/ 2", "/ 3")]);
    let recursion = at_most_half!(
        fn grundy(n: u64) -> u64 {
            if n % 2 == 0 { n / 2 } else { grundy(n / 2) }
        }
    );
    check(&recursion, &[("n / 2", "n / 4")]);
    let repeat = at_most_half!(
        fn grundy(mut n: u64) -> u64 {
            while n % 2 == 1 {
                n /= 2;
            }
            n / 2
        }
    );
    check(&repeat, &[("/= 2", "/= 4")]);
    at_most_half!(
        fn wins(n: u64) -> bool {
            !(n + 1).is_power_of_two()
        }
    )
    .is_proved();
}

#[test]
fn minus_one_or_half() {
    let file = file! { Normal, 0..=200;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            if n == 0 { return; }
            moves.to(n - 1);
            moves.to(n / 2);
        }
        fn wins(n: u64) -> bool { n != 0 && n.trailing_zeros() % 2 == 0 }
    };
    check(&file, &[("% 2", "% 3")]);
}

#[test]
fn rook_with_one_diagonal_step() {
    let file = file! { Normal, pairs(0..=20);
        fn rules((a, b): (u64, u64), moves: &mut Moves<(u64, u64)>) {
            (0..a).for_each(|lower| moves.to((lower, b)));
            (0..b).for_each(|lower| moves.to((a, lower)));
            if a > 0 && b > 0 { moves.to((a - 1, b - 1)); }
        }
        fn grundy(a: u64, b: u64) -> u64 { ((a / 3) ^ (b / 3)) * 3 + (a + b) % 3 }
    };
    check(&file, &[("* 3", "* 4"), ("% 3", "% 2")]);
}

#[test]
fn kayles() {
    let file = file! { Normal, 0..=200;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            for take in 1..=n.min(2) {
                for left in 0..=n - take { moves.split([left, n - take - left]); }
            }
        }
        fn grundy(n: u64) -> u64 {
            const PERIOD: [u64; 12] = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7];
            match n {
                0 => 0,
                3 | 6 | 18 | 39 => 3,
                9 | 21 | 57 => 4,
                11 | 22 | 34 | 70 => 6,
                15 => 7,
                28 => 5,
                _ => PERIOD[(n % 12) as usize],
            }
        }
    };
    check(&file, &[("70", "82")]);
}
