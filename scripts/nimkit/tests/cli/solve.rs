//! `nimkit solve`

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox};

fn solve(args: &str) -> Ran {
    Sandbox::empty().nimkit(&Vec::from_iter(
        ["solve"].into_iter().chain(args.split_whitespace()),
    ))
}

#[test]
fn nim_is_explained_in_binary_columns() {
    solve("nim 3 4 5")
        .exits(0)
        .prints("The player to move wins (Grundy value 2).")
        .prints("Best move: take 2 from heap 1 -> 1 4 5")
        .prints("  3 = 011\n  4 = 100\n  5 = 101\n  -------\n  2 = 010  nim-sum\n");
}

#[test]
fn json_has_null_for_what_does_not_apply() {
    for (args, expected) in [
        ("nim 3 4 5", json!(["win", 2, "nim", [1, 4, 5], null])),
        ("nim 1 2 3", json!(["loss", 0, "nim", null, null])),
        ("nim 0 --misere", json!(["win", null, "nim", null, null])),
        ("21", json!(["loss", null, "21", null, null])),
        (
            "kayles 2 5 2",
            json!(["win", 4, "kayles", [2, 2, 2, 2], null]),
        ),
        ("ring:3 r8", json!(["win", 2, "ring:3", ["r3", "r3"], null])),
        ("building:2 1 0", json!(["win", 1, "nim", [1, 1], null])),
        (
            "graph:token:0 0-1:1",
            json!(["win", 1, "graph:token:1", ["0-1:0"], null]),
        ),
        (
            "scoring:1/2 5 4 2",
            json!(["win", null, "scoring:1/2", [0, 4, 2], "5/2"]),
        ),
        (
            "scoring:-1 1",
            json!(["draw", null, "scoring:-1", [0], "0"]),
        ),
        (
            "scoring:-inf 1",
            json!(["loss", null, "scoring:-inf", [0], "-inf"]),
        ),
        ("candy 1 1", json!(["loss", null, "candy", [0, 1], "0"])),
    ] {
        let found = solve(&format!("{args} --json")).exits(0).json();
        let fields = ["outcome", "grundy", "game", "move", "score"];
        let found = Value::from_iter(fields.map(|field| found.get(field).cloned().expect(field)));
        assert_eq!(found, expected, "{args}");
    }
}

#[test]
fn every_name_accepts_its_own_move_back() {
    for entry in lab::games::catalogue() {
        let first = solve(&format!("{} --json", entry.example)).exits(0).json();
        let words = first["move"].as_array().expect(entry.example).iter();
        let words = [&first["game"]]
            .into_iter()
            .chain(words)
            .map(Value::to_string);
        let line = Vec::from_iter(words).join(" ").replace('"', "");
        let second = solve(&format!("{line} --player right --json"))
            .exits(0)
            .json();
        assert!(
            second["outcome"] == "loss" || second["score"].is_string(),
            "{line}"
        );
    }
}

#[test]
fn all_lists_each_best_move() {
    let found = solve("scoring:-4 5 4 2 --all --json").exits(0).json();
    assert_eq!(found["moves"], json!([[0, 4, 2], [1, 4, 2], [5, 4, 1]]));
    solve("nim 1 1 1 --all").exits(0).prints("3 best moves:");
}

#[test]
fn bad_and_huge_positions_are_exit_code_2() {
    solve("nim 3 -4")
        .exits(2)
        .notes("\"-4\"")
        .notes("nim 3 4 5");
    solve("nimm 3").exits(2).notes("did you mean nim?");
    solve("scoring:1 3 --misere")
        .exits(2)
        .notes("negative bonus");
    solve("candy 1e9 1e9 1e9").exits(2).notes("the limit is");
}

#[test]
fn games_add() {
    let sum = "nim 6 + kayles 11 + euclid 25 7";
    solve(sum)
        .exits(0)
        .prints("The player to move wins (Grundy value 3).")
        .prints("in part 1 (nim), take 1 from heap 1 -> nim 5 + kayles 11 + euclid 25 7")
        .prints("3 = 011  part 3 (euclid)");
    let found = solve(&format!("{sum} --json")).exits(0).json();
    assert_eq!((&found["grundy"], &found["part"]), (&json!(3), &json!(1)));
    assert_eq!(found["game"], "nim");
    assert_eq!(
        found["move"],
        json!([5, "+", "kayles", 11, "+", "euclid", 25, 7])
    );
    assert_eq!(
        found["parts"][1],
        json!({"game": "kayles", "position": [11], "grundy": 6})
    );
    // Two single objects are lost in normal play.
    solve("nim 1 + kayles 1 --misere")
        .exits(0)
        .prints("The player to move wins.");
}
