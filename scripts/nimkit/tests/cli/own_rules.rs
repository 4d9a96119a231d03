//! `rules:ID`: a problem's `rules.rs` as a game.

use crate::support::{Ran, Sandbox};

const RULES: &str = "problems/game/rules.rs";

/// Several games in one file, so that it is compiled once. The first three are in the form of 0.1.0.
const GAMES: &str = r#"
use snippets::solve::survey::{lists, pairs, Moves, Survey};
use snippets::solve::{cyclic_survey, scored_survey};
use snippets::Play;

fn main() {
    let kayles = Survey::new(Play::Normal, |&n: &u64, moves: &mut Moves<u64>| {
        for take in 1..=n.min(2) {
            (0..=n - take).for_each(|left| moves.split([left, n - take - left]));
        }
    });
    print!("{}", kayles.parameter("game", "kayles").table(0..=300));

    let wythoff = Survey::new(Play::Normal, |&(a, b): &(u64, u64), moves| {
        (0..a).for_each(|lower| moves.to((lower, b)));
        (0..b).for_each(|lower| moves.to((a, lower)));
        (1..=a.min(b)).for_each(|take| moves.to((a - take, b - take)));
    });
    print!("{}", wythoff.parameter("game", "wythoff").table(pairs(0..=9)));

    let fibonacci = Survey::new(Play::Normal, |&(n, most): &(u64, u64), moves| {
        (1..=n.min(most)).for_each(|take| moves.to((n - take, 2 * take)));
    });
    print!("{}", fibonacci.parameter("game", "fibonacci").table_from(2..=30, |n: u64| (n, n - 1)));

    let nim = Survey::new(Play::Misere, |heaps: &Vec<u64>, moves| {
        for (index, &heap) in heaps.iter().enumerate() {
            (0..heap).for_each(|left| moves.to([&heaps[..index], &[left], &heaps[index + 1..]].concat()));
        }
    });
    print!("{}", nim.parameter("game", "misere").table(lists(3, 0..=3)));

    let pass = cyclic_survey::Survey::new(Play::Normal, |&n: &u64, moves| {
        n.checked_sub(1).into_iter().chain((n == 2).then_some(n)).for_each(|next| moves.to(next));
    });
    print!("{}", pass.parameter("game", "pass").table(0..=9));

    let stones = scored_survey::Survey::new(|&n: &u64, moves| {
        (1..=n.min(2)).for_each(|take| moves.to(n - take, take as i64));
    });
    print!("{}", stones.parameter("game", "stones").table(0..=9));

    let faulty = Survey::new(Play::Normal, |&n: &u64, moves| match n {
        0 => {}
        1 => moves.to(n),
        2 => panic!("no rule for 2"),
        _ => moves.to(n + 1),
    });
    print!("{}", faulty.parameter("game", "faulty").table(0..=0));
}
"#;

#[test]
fn rules_of_each_form_are_games_like_any_other() {
    let sandbox = Sandbox::built_workspace();
    sandbox.add_problem("game", "", "fn main() {}");
    let typing = |line: &str, input: &str| {
        let words = Vec::from_iter(line.split(' '));
        Ran::of(&mut sandbox.command(&words), input)
    };
    let run = |line: &str| typing(line, "");
    run("solve rules:game 3").exits(2).notes("no rules.rs");
    run("explore game").exits(0);
    sandbox.write(RULES, GAMES);
    run("solve rules:game 3").exits(2).notes("name one");

    let answer = |line: &str| {
        let json = run(&format!("solve {line} --json")).exits(0).stdout;
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        (json["outcome"].clone(), json["grundy"].clone())
    };
    for (own, known) in [
        ("kayles 11 4", "kayles 11 4"),
        ("kayles 9 4 --misere", "kayles 9 4 --misere"),
        ("kayles 7 + nim 2", "kayles 7 + nim 2"),
        ("wythoff 3 5", "wythoff 3 5"),
        ("wythoff 3 4 2 6", "wythoff 3 4 + wythoff 2 6"),
        ("fibonacci 13", "fibonacci 13"),
        ("fibonacci (9, 2)", "fibonacci 9 2"),
        ("misere 1 1 1", "nim 1 1 1 --misere"),
        ("misere 1 2 3 4", "nim 1 2 3 4 --misere"),
    ] {
        assert_eq!(answer(&format!("rules:game:{own}")), answer(known), "{own}");
    }
    for command in ["table NAME --to 99", "table NAME --to 99 --summary"] {
        let [own, known] = ["rules:game:kayles", "kayles"]
            .map(|name| run(&command.replace("NAME", name)).exits(0).stdout);
        assert_eq!(own, known);
    }

    for (line, said) in [
        (
            "solve rules:game:wythoff 3 4",
            "take 2 from every heap -> 1 2",
        ),
        ("solve rules:game:fibonacci 9", "go to (8,2)"),
        ("solve rules:game:pass 2", "It is a draw"),
        ("solve rules:game:pass 1 1", "loses"),
        ("solve rules:game:pass 1 + nim 2", "in part 2 (nim), take 1"),
        ("solve rules:game:pass 2 + nim 0", "It is a draw"),
        ("solve rules:game:stones 3", "final lead 1"),
        ("solve rules:game:stones 2 2", "final lead 0"),
        ("table rules:game:pass --to 2", "0 L\n1 W\n2 D\n"),
        ("table rules:game:wythoff --to 2", "1 2 0\n"),
        ("period rules:game:kayles", "12"),
        ("plot rules:game:wythoff", "Grundy values of rules:game"),
        ("plot rules:game:stones --outcomes", "draw"),
    ] {
        run(line).exits(0).prints(said);
    }
    for (start, moves, said) in [
        ("kayles 3", "1 to 1 1\n1 from 1\n1 from 2\n", "You win."),
        ("wythoff 2 2", "go to 1 0\n2 from all\n", "You win."),
        ("fibonacci 4", "go to (3, 2)\n", "The engine: go to"),
        ("stones 3", "2\n", "taken: 2 by you, 1 by the engine"),
    ] {
        let played = typing(&format!("play rules:game:{start}"), moves);
        played.exits(0).prints(said);
    }

    run("solve rules:game:wythoff 3").exits(2).notes("2 number");
    run("solve rules:game:stones 3 + nim 1")
        .exits(2)
        .notes("does not add");
    run("solve rules:game:faulty 1")
        .exits(1)
        .notes("cycle through 1");
    run("solve rules:game:faulty 2")
        .exits(1)
        .notes("no rule for 2");
    run("solve rules:game:faulty 3")
        .exits(2)
        .notes("play never ends");
    sandbox.write(RULES, "fn main() { oops }");
    run("solve rules:game 3").exits(1).notes("does not compile");
}
