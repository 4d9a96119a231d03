//! `nimkit table` and `nimkit period`

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::support::{Ran, Sandbox};

fn nimkit(line: &str) -> Ran {
    Sandbox::empty().nimkit(&Vec::from_iter(line.split(' ')))
}

#[test]
fn every_game_of_one_heap_has_a_table() {
    let tables = [
        ("sub:1,3,4", [0, 1, 0, 1, 2, 3, 2, 0]),
        ("sub:2-3", [0, 0, 1, 1, 2, 0, 0, 1]),
        ("sub:squares", [0, 1, 0, 1, 2, 0, 1, 0]),
        ("sub:fibonacci", [0, 1, 2, 3, 0, 1, 2, 3]),
        ("sub:powers:4", [0, 1, 0, 1, 2, 0, 1, 0]),
        ("octal:0.07", [0, 0, 1, 1, 2, 0, 3, 1]),
        ("kayles", [0, 1, 2, 3, 1, 4, 3, 2]),
        ("dawson", [0, 1, 1, 2, 0, 3, 1, 1]),
        ("grundy", [0, 0, 0, 1, 0, 2, 1, 0]),
        ("nim", [0, 1, 2, 3, 4, 5, 6, 7]),
        ("lasker", [0, 1, 2, 4, 3, 5, 6, 8]),
        ("fibonacci", [0, 0, 0, 0, 3, 0, 4, 4]),
        ("100", [1, 0, 10, 9, 8, 7, 6, 5]),
        ("count:7:2", [1, 0, 2, 1, 0, 2, 1, 0]),
        ("ring:2", [0, 1, 2, 0, 0, 0, 0, 0]),
        ("coins:mock", [1, 2, 4, 7, 8, 11, 13, 14]),
    ];
    for (game, values) in tables {
        let lines = (0..).zip(values).map(|(n, value)| format!("{n} {value}\n"));
        let ran = nimkit(&format!("table {game} --to 7")).exits(0);
        assert_eq!(ran.stdout, String::from_iter(lines), "{game}");
        assert_eq!(ran.stderr, "");
    }
    assert_eq!(nimkit("table grundy --to 0").stdout, "0 0\n");
}

#[test]
fn a_summary_is_the_largest_value_and_the_zeros() {
    let summary = |line: &str| nimkit(&format!("table {line} --summary")).exits(0).stdout;
    assert_eq!(
        summary("grundy --to 5e4"),
        "largest value: 230\nzeros: 42\n"
    );
    assert_eq!(summary("kayles --to 2^20"), "largest value: 8\nzeros: 1\n");
    // A formula's values need not fit a table.
    assert_eq!(
        summary("sub:1-99999 --to 2e5"),
        "largest value: 99999\nzeros: 3\n"
    );
}

#[test]
fn a_table_past_a_limit_prints_nothing() {
    let refusals = [
        (
            "kayles --to 1e18",
            "the limit for this game is heap 100000000",
        ),
        ("nim --to 1e8", "the limit for this game is heap 10000000"),
        (
            "fibonacci --to 1e6",
            "the limit for this game is heap 20000",
        ),
        ("octal:0.007 --to 1e6 --budget 1e6", "raise --budget"),
        ("100 --to 101", "past the target"),
        ("21 --to 5", "always misere"),
        ("euclid --to 5", "no game of one heap"),
        ("kayle --to 5", "did you mean kayles?"),
        ("octal:0.8 --to 5", "no octal code"),
        ("kayles --to -1", "whole number"),
    ];
    for (line, cause) in refusals {
        let ran = nimkit(&format!("table {line}")).exits(2).notes(cause);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn a_closed_pipe_ends_a_table_quietly() {
    let sandbox = Sandbox::empty();
    let mut command = sandbox.command(&["table", "kayles", "--to", "1e8"]);
    let command = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "0 0");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_period_is_proved() {
    nimkit("period kayles")
        .exits(0)
        .prints("Period 12, preperiod 71: proved.\nFrom heap 71 on: 7 4 1 2 8 1 4 7 2 1 8 2\n");
    nimkit("period sub:1-1e18")
        .exits(0)
        .prints("Period 1000000000000000001, preperiod 0: proved.")
        .prints(" 38 39 ...\n");
    for (game, preperiod, period) in [("sub:2,4,7", 8, 3), ("octal:0.16", 105_351, 149_459)] {
        assert_eq!(
            nimkit(&format!("period {game} --json")).exits(0).json(),
            json!({"preperiod": preperiod, "period": period, "proved": true})
        );
    }
}

#[test]
fn a_period_that_is_only_seen_says_so() {
    nimkit("period ring:3")
        .exits(0)
        .prints("Period 1, preperiod 4: not proved, seen up to 5000.");
    nimkit("period 100")
        .exits(0)
        .prints("Period 11, preperiod 0: not proved, seen up to 100.");
    // The proof needs 168 values.
    assert_eq!(
        nimkit("period kayles --to 150 --json").exits(0).json(),
        json!({"preperiod": 71, "period": 12, "proved": false})
    );
}

#[test]
fn no_period_is_exit_code_1() {
    for game in ["octal:0.6", "grundy", "sub:squares", "nim"] {
        nimkit(&format!("period {game} --to 9000"))
            .exits(1)
            .prints("none found up to 9000.");
    }
    let ran = nimkit("period octal:0.6 --budget 1e6 --json").exits(1);
    assert_eq!(
        ran.notes("--budget").json(),
        json!({"preperiod": null, "period": null, "proved": false})
    );
    nimkit("period grundy --budget 0").exits(1);
    nimkit("period board").exits(2).notes("no game of one heap");
}

#[test]
fn a_bare_octal_code_is_told_its_name() {
    for args in [
        &["period", "0.77"][..],
        &["table", "0.77", "--to", "9"],
        &["solve", "0.77", "5"],
    ] {
        Sandbox::empty()
            .nimkit(args)
            .exits(2)
            .notes("did you mean octal:0.77?");
    }
}

#[test]
fn every_game_that_is_plotted_on_one_heap_has_a_table() {
    for name in ["greedy", "moore:2", "wythoff", "circular:2", "staircase"] {
        nimkit(&format!("table {name} --to 3"))
            .exits(0)
            .prints("0 0\n1 1\n2 2\n3 3\n");
    }
    nimkit("table chomp --to 3")
        .exits(0)
        .prints("0 0\n1 0\n2 1\n3 2\n");
    nimkit("table building:3 --to 3")
        .exits(0)
        .prints("0 0\n1 1\n2 0\n3 3\n");
    nimkit("table building:3 --to 4")
        .exits(2)
        .notes("more than the 3 tokens");
}

#[test]
fn a_misere_period_comes_with_its_quotient() {
    let found = |line: &str, code| {
        let ran = nimkit(&format!("period {line} --misere --json")).exits(code);
        serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap()
    };
    assert_eq!(
        found("octal:0.77", 0),
        json!({"preperiod": 71, "period": 12, "proved": true, "order": 40, "losing": 9, "up_to": null})
    );
    let partial = found("octal:0.07 --to 25", 1);
    assert_eq!(
        ["period", "proved", "order", "up_to"].map(|field| partial[field].clone()),
        [json!(null), json!(false), json!(144), json!(25)]
    );
    // The first of each pair is answered by a theorem, and the second is computed.
    for (listed, code) in [("2", "03"), ("1,3,4", "3033"), ("1-2", "33")] {
        assert_eq!(
            found(&format!("sub:{listed}"), 0),
            found(&format!("octal:0.{code}"), 0)
        );
    }
    let stopped = nimkit("period kayles --misere --budget 1e5").exits(1);
    assert!(
        stopped
            .stderr
            .contains("needs more than the budget of 100000 steps")
    );
    assert!(
        nimkit("period nim --misere")
            .exits(2)
            .stderr
            .contains("table --misere")
    );
}

#[test]
fn a_misere_table_holds_outcomes() {
    let losses = [
        ("kayles --to 1000", "1 4 9 12 20"),
        ("sub:1,3,4 --to 10", "1 3 8 10"),
        ("nim --to 1000", "1"),
        ("21 --to 21", "0 4 8 12 16 20"),
    ];
    for (line, heaps) in losses {
        let table = nimkit(&format!("table {line} --misere")).exits(0).stdout;
        let found = Vec::from_iter(table.lines().filter_map(|line| line.strip_suffix(" L")));
        assert_eq!(found.join(" "), heaps, "{line}");
    }
    // With no budget for a quotient, each heap is searched.
    let table =
        |budget| nimkit(&format!("table dawson --to 20 --misere --budget {budget}")).exits(0);
    assert_eq!(table("0").stdout, table("1e9").stdout);
    let refused = nimkit("table octal:0.6 --to 1000 --misere").exits(2);
    assert!(refused.stdout.is_empty() && refused.stderr.contains("up to heap 16"));
}

#[test]
fn a_quotient_solves_huge_misere_sums() {
    let solved = |line: &str| {
        let ran = nimkit(&format!("solve kayles {line} --misere --json")).exits(0);
        serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap()
    };
    for line in ["1e18 25 700", "1e18 + kayles 25 700"] {
        let words = solved(line)["move"].as_array().unwrap().clone();
        let next = Vec::from_iter(words.iter().map(|word| word.to_string().replace('"', "")));
        assert_eq!(solved(&next.join(" "))["outcome"], "loss");
    }
}
