//! Games with no formula that the prover reads. It learns an automaton, and proves that.

use prover::{Claim, Learned, Verdict};

use crate::harness::File;

#[track_caller]
fn check(file: &File, digits: &str) -> Learned {
    let learned = file.learned();
    assert!(
        learned.description.contains(digits),
        "{}",
        learned.description
    );
    learned
}

macro_rules! wythoff {
    ($play:ident, $gap:literal) => {
        file! { $play, pairs(0..=12);
            fn rules((a, b): (u64, u64), moves: &mut Moves<(u64, u64)>) {
                for i in 0..=a {
                    for j in 0..=b {
                        if i + j > 0 && (i == 0 || j == 0 || i.abs_diff(j) <= $gap) {
                            moves.to((a - i, b - j));
                        }
                    }
                }
            }
        }
    };
}

#[test]
fn wythoffs_game() {
    let file = wythoff!(Normal, 0);
    let rust = check(&file, "Zeckendorf").rust;
    assert!(matches!(
        file.examine(Claim::Given(&rust)).verdict,
        Verdict::Proved(_)
    ));
    for (old, new) in [
        ("false,", "true,"),
        ("[0, 1,", "[0, 0,"),
        ("high + low", "high + 2 * low"),
        ("state = 0", "state = 1"),
    ] {
        let changed = rust.replacen(old, new, 1);
        assert!(changed != rust, "{old} in {rust}");
        let verdict = file.examine(Claim::Given(&changed)).verdict;
        assert!(
            matches!(verdict, Verdict::Refuted(_) | Verdict::Beyond(_)),
            "{new}: {verdict:?}"
        );
    }
}

#[test]
fn misere_wythoff() {
    check(&wythoff!(Misere, 0), "Zeckendorf");
}

#[test]
fn wythoff_with_amounts_that_may_differ() {
    check(&wythoff!(Normal, 1), "Pell");
}

#[test]
fn fibonacci_nim() {
    let file = file! { Normal, pairs(0..=20);
        fn rules((heap, limit): (u64, u64), moves: &mut Moves<(u64, u64)>) {
            for take in 1..=limit.min(heap) { moves.to((heap - take, 2 * take)); }
        }
    };
    check(&file, "Zeckendorf");
}

#[test]
fn a_position_may_hold_more_than_the_row() {
    let file = file! {
        fn rules((heap, limit): (u64, u64), moves: &mut Moves<(u64, u64)>) {
            for take in 1..=limit.min(heap) { moves.to((heap - take, take)); }
        }
        fn wins(n: u64) -> bool { n & (n - 1) != 0 }
        fn main() {
            let survey = Survey::new(Play::Normal, |&pair, moves| rules(pair, moves));
            print!("{}", survey.table_from(1..=60, |n| (n, n - 1)));
        }
    };
    assert_eq!(file.is_proved().domain, "n >= 1 and n <= 10^18");
    assert!(check(&file, "base 2").rust.starts_with("fn wins(n: u64)"));
    let Verdict::Refuted(wrong) = file
        .examine(Claim::Given(
            "fn wins(n: u64) -> bool { n & (n - 1) != 0 || n > 5000 }",
        ))
        .verdict
    else {
        panic!("not refuted");
    };
    assert_eq!(wrong.position, [8192]);
}

#[test]
fn a_refuted_guess_gives_way_to_an_automaton() {
    let file = file! { Normal, 0..=100;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            (1..=n.min(2)).for_each(|take| moves.to(n - take));
            if n == 300 { moves.to(0); }
        }
    };
    let findings = file.examine(Claim::Guessed("fn grundy(n: u64) -> u64 { n % 3 }"));
    assert!(matches!(findings.verdict, Verdict::Refuted(wrong) if wrong.position == [300]));
    assert!(!findings.learned.unwrap().is_outcomes);
}

#[test]
fn grundys_game_has_none() {
    let file = file! { Normal, 0..=100;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            (1..n).filter(|&left| 2 * left < n).for_each(|left| moves.split([left, n - left]));
        }
    };
    let findings = file.examine(Claim::Nothing);
    assert!(findings.learned.is_none() && matches!(findings.verdict, Verdict::Undecided(_)));
}
