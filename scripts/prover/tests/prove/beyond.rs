//! What is out of reach is named, with its line.

use prover::{Claim, Obstacle, Survey, Text, Value, Verdict};

fn obstacle(rules: &str) -> Obstacle {
    let source = format!(
        "fn rules(n: u64, moves: &mut Moves<u64>) {{\n{rules}\n}}\n\
         fn main() {{ print!(\"{{}}\", Survey::new(Play::Normal, |&n, moves| rules(n, moves)).table(0..=0)); }}"
    );
    let survey = Survey {
        source: &source,
        index: 0,
        count: 1,
        parameters: Vec::new(),
        rows: vec![(vec![0], Value::Grundy(0))],
    };
    match prover::examine(&survey, Claim::Nothing).verdict {
        Verdict::Beyond(obstacle) => obstacle,
        other => panic!("{rules}: {other:?}"),
    }
}

#[test]
fn the_line_is_named() {
    let cases = [
        (
            "for d in 1..=n {\nif n % d == 0 {\nmoves.to(n - d) } }",
            3,
            "divides by a variable",
        ),
        (
            "for k in 1..=n {\n\nif k * k <= n { moves.to(n - k * k) } }",
            4,
            "multiplies two variables",
        ),
        ("let root = (n as f64).sqrt();", 2, "f64"),
        ("\nlet root = n.isqrt();", 3, "`isqrt`"),
        (
            "let mut sum = 0;\nfor k in 0..n {\nsum += k; }",
            4,
            "from round to round",
        ),
        ("#[cfg(debug_assertions)]\nmoves.to(0);", 2, "attribute"),
        ("macro_rules! vec { () => {} }", 2, "macro"),
        ("trait Mine { fn min(self) -> u64; }", 2, "trait"),
        ("static mut SEEN: u64 = 0;", 2, "static mut"),
        (
            "let mut takes = 1..4;\ntakes.any(|take| take == n);",
            3,
            "part of an iterator",
        ),
        (
            "let takes: BTreeSet<u64> = [2, 2].into_iter().collect();",
            2,
            "collection",
        ),
        (
            "use std::u64::MAX;\nmatch n { MAX => (), _ => () }",
            3,
            "may be a constant",
        ),
        ("if n > 0 {\nrules(n - 1, moves); }", 3, "recurses"),
    ];
    for (rules, line, what) in cases {
        let found = obstacle(rules);
        assert!(
            found.text == Text::Rules && found.line == line && found.what.contains(what),
            "{rules}: {found:?}"
        );
    }
}

#[test]
fn euclids_game_multiplies() {
    let file = file! { Normal, pairs(0..=9);
        fn rules((a, b): (u64, u64), moves: &mut Moves<(u64, u64)>) {
            let (low, high) = (a.min(b), a.max(b));
            (1..=high).filter(|k| low > 0 && k * low <= high).for_each(|k| moves.to((low, high - k * low)));
        }
    };
    assert!(
        matches!(file.examine(Claim::Nothing).verdict, Verdict::Beyond(obstacle) if obstacle.what == "multiplies two variables")
    );
}

#[test]
fn a_large_automaton_is_given_up() {
    let file = file! { Normal, 0..=100;
        fn rules(n: u64, moves: &mut Moves<u64>) {
            (1..=n.min(1_000_002)).for_each(|take| moves.to(n - take));
        }
        fn grundy(n: u64) -> u64 { n % 1_000_003 }
    };
    assert!(matches!(file.verdict(), Verdict::Undecided(reason) if reason.contains("states")));
}
