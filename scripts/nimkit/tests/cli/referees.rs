//! The course's checker and interactor reject malformed, illegal and losing play.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use problem::Role;

use crate::support::{Ran, Sandbox};

/// The built checker or interactor of a problem, to be run on `files` of the sandbox.
fn referee(id: &str, role: Role, files: &[&str]) -> (Sandbox, Command) {
    let (sandbox, name) = (Sandbox::built_workspace(), role.target_name(id));
    sandbox.copy_from_checkout(&format!("problems/{id}"));
    sandbox
        .cargo(&["build", "--release", "-p", id, "--example", &name])
        .exits(0);
    let mut command =
        Command::new(sandbox.path(&format!("target/release/examples/{name}{EXE_SUFFIX}")));
    command.args(files.iter().map(|file| sandbox.path(file)));
    (sandbox, command)
}

#[test]
fn the_checker_accepts_any_winning_walk_and_nothing_else() {
    let files = ["input", "output", "answer"];
    let (sandbox, mut checker) = referee("codeforces-936b", Role::Checker, &files);
    // From 1 to 2, and from there round the cycle 2 3 4 or on to the dead end 5.
    sandbox.write("input", "5 5\n1 2\n2 3 5\n1 4\n1 2\n0\n1\n");
    let mut check = |answer: &str, output: &str| {
        sandbox.write("answer", answer);
        sandbox.write("output", output);
        Ran::of(&mut checker, "")
    };
    let answer = "Win\n1 2 3 4 2 5\n";
    let laps = |count| format!("Win 1 {}2 5", "2 3 4 ".repeat(count));
    check(answer, answer).exits(0);
    check(answer, &laps(3)).exits(0);
    for (output, objection) in [
        ("", "expected Win, found nothing"),
        ("Draw", "expected Win, found Draw"),
        ("Win", "must start at 1"),
        ("Win 1 two", "two is no vertex"),
        ("Win 1 0", "0 is no vertex"),
        ("Win 1 6", "6 is no vertex"),
        ("Win 2 5", "must start at 1"),
        ("Win 1 5", "no edge leads from 1 to 5"),
        ("Win 1 2", "2 is no dead end"),
        ("Win 1 2 5", "an even number of moves"),
        (&laps(333_333), "more than 10^6 vertices"),
    ] {
        check(answer, output).exits(1).notes(objection);
    }
    check("Draw", "Draw").exits(0);
    check("Draw", "Draw 1").exits(1).notes("nothing may follow");
    check("Lose", answer).exits(1).notes("expected Lose");
}

#[test]
fn the_interactor_yields_only_to_legal_and_winning_play() {
    let (sandbox, mut interactor) =
        referee("atcoder-abc278-g", Role::Interactor, &["input", "result"]);
    // Three cards, of which a move takes two or three.
    sandbox.write("input", "3 2 3 1\n");
    Ran::of(&mut interactor, "First\n2 2\n")
        .exits(0)
        .prints("3 2 3\n0 0\n");
    let mut rejects = |play: &str, objection: &str| {
        Ran::of(&mut interactor, play)
            .exits(1)
            .prints("-1 -1")
            .notes(objection);
    };
    for (play, objection) in [
        ("", "said no more"),
        ("Third\n", "expected First or Second"),
        ("First\n", "said no more"),
        ("First\n1 two\n", "expected two numbers"),
        ("First\n1 2 3\n", "expected two numbers"),
        ("First\n0 2\n", "not a legal move"),
        ("First\n1 1\n", "not a legal move"),
        ("First\n3 2\n", "not a legal move"),
        ("First\n2 18446744073709551615\n", "not a legal move"),
        ("Second\n1 2\n", "not a legal move"),
        ("Second\n0 0\n", "gave up"),
    ] {
        rejects(play, objection);
    }
    // A won position, thrown away: both cards should have gone at once.
    sandbox.write("input", "2 1 2 1\n");
    rejects("First\n1 1\n0 0\n", "gave up");
}
