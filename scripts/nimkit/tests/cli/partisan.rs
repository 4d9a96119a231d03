//! `nimkit value`, and partisan games in the other commands.

use serde_json::json;

use crate::support::{Ran, Sandbox};

fn nimkit(args: &[&str]) -> Ran {
    Sandbox::empty().nimkit(args)
}

#[test]
fn the_calculator_gives_its_figures_as_strings() {
    for (expression, expected) in [
        (
            "{2|-1/2} + ^* - (3/4)",
            ["{5/4^*|-5/4^*}", "5/4", "0", "first"],
        ),
        ("-3/8", ["-3/8", "-1/8", "-3/8", "right"]),
        ("-v", ["^", "0", "0", "left"]),
        ("+-1 + +-1", ["0", "-1", "0", "second"]),
    ] {
        let found = nimkit(&["value", expression, "--json"]).exits(0).json();
        let fields = ["value", "temperature", "mean", "outcome"].map(|name| found[name].clone());
        assert_eq!(json!(fields), json!(expected));
    }
    let saved = "\u{feff}{1|\r\n0}\r\n";
    Ran::of(&mut Sandbox::empty().command(&["value", "-"]), saved)
        .exits(0)
        .prints("{1|0}\n");
}

#[test]
fn a_bad_value_is_refused_with_its_cause() {
    for (expression, cause) in [
        ("{1|0".to_owned(), "at character 5"),
        ("{".repeat(20_000), "1000 levels"),
        ("9".repeat(19), "2^62"),
        (
            String::from_iter((1..30).map(|heat| format!("+-{heat}"))),
            "too long",
        ),
    ] {
        nimkit(&["value", &expression]).exits(2).notes(cause);
    }
}

#[test]
fn the_player_decides_the_outcome_and_not_the_value() {
    for (player, outcome) in [("left", "loss"), ("right", "win")] {
        let args = ["solve", "domineering", "3x4", "--player", player, "--json"];
        let found = nimkit(&args).exits(0).json();
        let fields =
            ["outcome", "player", "value", "temperature", "mean"].map(|name| found[name].clone());
        assert_eq!(
            json!(fields),
            json!([outcome, player, "-3/2", "-1/2", "-3/2"])
        );
        assert_eq!(found["move"].is_null(), outcome == "loss");
    }
    let sum = nimkit(&["solve", "toads", "T.TFF", "+", "nim", "1", "--json"]).json();
    let fields = [
        &sum["value"],
        &sum["parts"][0]["value"],
        &sum["parts"][1]["grundy"],
    ];
    assert_eq!(json!(fields), json!(["^*", "^", 1]));
}

#[test]
fn a_match_says_which_side_the_user_has() {
    let args = ["play", "domineering", "2x2", "--player", "right"];
    Ran::of(&mut Sandbox::empty().command(&args), "0,0 1,0\n1,0\n")
        .exits(0)
        .prints("You are Right.")
        .prints("do not allow that for Right")
        .prints("You win.");
    nimkit(&[&args[..], &["--first", "engine"]].concat())
        .prints("You are Left.")
        .prints("The engine wins.");
}

#[test]
fn thermographs_are_drawn_at_any_scale() {
    nimkit(&["plot", "domineering", "2x8", "-o", "-"])
        .exits(0)
        .prints("Temperature 9/8, mean -1/8, stops 0 and -1/2.")
        .prints("Right starts");
    for value in [
        "*",
        "1/2",
        "+-1/1152921504606846976",
        "1000000000000000000+-1",
        "+-4000000000000000000",
    ] {
        nimkit(&["plot", "value", value]).exits(0).prints("mast");
    }
    nimkit(&["plot", "domineering"])
        .exits(2)
        .notes("give a position");
}

#[test]
fn partisan_rules_are_explored_tabulated_solved_and_played() {
    let sandbox = Sandbox::built_workspace();
    sandbox.add_problem("game", "", "fn main() {}");
    sandbox.nimkit(&["explore", "game", "--partisan"]).exits(0);
    // Left knocks down an odd number of pins, and Right an even one, from anywhere in a row.
    let rules = sandbox.read("problems/game/rules.rs").replace(
        "moves.to(owner(take), n - take);",
        "(0..=n - take).for_each(|at| moves.split(owner(take), [at, n - take - at]));",
    );
    sandbox.write("problems/game/rules.rs", rules.replace("0..=200", "0..=12"));
    let run = |line: &str| sandbox.nimkit(&Vec::from_iter(line.split(' ')));
    run("explore game")
        .prints("{1|0}")
        .prints("for Right to move");
    run("table rules:game --to 3")
        .exits(0)
        .prints("0 0\n1 1\n2 {1|0}\n3 {2|1}\n");
    let sum = run("solve rules:game 2 3 --player right --json").json();
    assert_eq!(json!([sum["value"], sum["outcome"]]), json!(["2", "loss"]));
    Ran::of(&mut sandbox.command(&["play", "rules:game", "2"]), "2\n1\n")
        .prints("Try again")
        .prints("You win.");
    run("plot rules:game 3").exits(0).prints("mean 3/2");
    run("period rules:game").exits(2).notes("no Grundy values");
}
