//! Names, positions and moves as people type them.

use std::collections::HashSet;

use named::games::{Game, Position, TableRules};
use snippets::Play;

use crate::{line, moves, reachable, read, starts};

/// The two parts of a split heap may come in either order.
fn unordered(position: &Position) -> String {
    let mut words = position.words();
    words.sort();
    format!("{} {words:?}", position.game())
}

#[test]
fn every_legal_move_can_be_typed_as_it_is_shown() {
    for start in starts().filter(|start| start.play() == Play::Normal) {
        for position in reachable(&start) {
            for next in moves(&position) {
                let text = position.move_to(&next);
                let typed = position.after(&text);
                let typed = typed.unwrap_or_else(|error| panic!("{position:?}, {text}: {error}"));
                assert_eq!(unordered(&typed), unordered(&next), "{position:?}, {text}");
            }
        }
    }
}

#[test]
fn no_text_makes_an_illegal_move() {
    const FORMS: [&str; 14] = [
        "A",
        "A B",
        "A B C",
        "A-B B-C",
        "A-B C-0",
        "A from B",
        "A from all",
        "A to B",
        "A to B C",
        "A from B, 1 from C",
        "A from 1, 1 from B, 1 from C",
        "to A leaving B",
        "A,B to C,0",
        "say A",
    ];
    let mut texts = HashSet::from(["", "from", "to", "-", "1e30", "돌 2"].map(String::from));
    let numbers = ["0", "1", "2", "3", "4", "18446744073709551615"];
    for form in FORMS {
        for (a, b, c) in (0..216).map(|at| (numbers[at % 6], numbers[at / 6 % 6], numbers[at / 36]))
        {
            texts.insert(form.replace('A', a).replace('B', b).replace('C', c));
        }
    }
    for start in starts().filter(|start| start.play() == Play::Normal) {
        for position in reachable(&start).iter().rev().step_by(7).take(4) {
            let legal = HashSet::<_>::from_iter(moves(position).iter().map(unordered));
            for text in &texts {
                if let Ok(next) = position.after(text) {
                    assert!(legal.contains(&unordered(&next)), "{position:?}, {text}");
                }
            }
        }
    }
}

#[test]
fn moves_have_natural_forms() {
    for (start, text, expected) in [
        ("nim 3 4 5", "Take 2 from heap 1", "nim 1 4 5"),
        ("nim 3 4 5", "3->1", "nim 3 4 1"),
        ("nim 3 4 5", "take all from 2", "nim 3 0 5"),
        ("nim 3 4 5", "5", "nim 3 4 0"),
        ("moore:2 3 4 5", "1 to 2 and 3 to 0", "moore:2 2 4 0"),
        ("wythoff 3 5", "2 from both", "wythoff 1 3"),
        ("grundy 8 2", "split into 5 and 3", "grundy 5 3 2"),
        ("kayles 7", "take 2 leaving 1 + 4", "kayles 1 4"),
        ("euclid 25 7", "14", "euclid 11 7"),
        ("21 4", "say 7", "21 7"),
        ("21 4", "+2", "21 6"),
        ("building:2 1 0", "2", "nim 1 1"),
        ("chomp 3 3", "(2, 2)", "chomp 3 1"),
        ("board 2x3", "0,2-0,1", "board o.. ooo"),
        ("coins:ruler 1 4", "2-4", "coins:ruler 1 2 3"),
        ("hackenbush 0-1 1-2 0-3", "1 0", "hackenbush 0-3"),
        ("graph:node 0-1 1-2 2-3", "0", "graph:node 2-3"),
        (
            "turning_corners 2,2",
            "2,0 1,2",
            "turning_corners 1,0 1,2 2,0",
        ),
        ("row_ends 3 9 -2", "-2", "row_ends 3 9"),
        ("row_ends 3 9 3", "Left", "row_ends 9 3"),
        ("nim 3 + kayles 5", "2: 1 from 1", "nim 3 + kayles 4"),
        ("nim 3 + kayles 5", "part 1 2", "nim 1 + kayles 5"),
        ("nim 3 + kayles 5", "Kayles: 1 to 2 2", "nim 3 + kayles 2 2"),
        ("nim 3 + kayles 5", "3", "nim 0 + kayles 5"),
        ("graph:token:0 0-1:3", "to 1", "graph:token:1 0-1:0"),
    ] {
        let next = read(start, Play::Normal).unwrap().after(text);
        assert_eq!(line(&next.expect(text)), expected);
    }
}

#[test]
fn a_bad_name_or_position_is_told_its_fault() {
    for (start, expected) in [
        ("wytoff 1", "did you mean wythoff?"),
        ("0.77 1", "did you mean octal:0.77?"),
        ("1,3,4 1", "did you mean sub:1,3,4?"),
        ("0.9 1", "try nim, "),
        ("moore 1", "did you mean moore:K?"),
        ("moore:0 1", "K must be a whole number from 1"),
        ("sub:1,0 1", "not \"0\""),
        ("sub:9-2 1", "must go upwards"),
        ("sub:1,3-1e18 1", "the limit is 1000000 amounts"),
        ("octal:0.8 1", "no octal code"),
        ("scoring:1/0 1", "or inf or -inf"),
        ("nim", "the position is missing"),
        ("nim 3 -4", "\"-4\": expected a whole number"),
        ("nim 18446744073709551616", "2^64 - 1"),
        ("euclid 1 2 3", "expected 2 numbers, not 3"),
        ("21 22", "past the target"),
        ("building:2 2 1", "more than the 2 tokens"),
        ("staircase 2^63 2^63", "the limit is 2^64 - 1 coins"),
        ("chomp 2 3", "row 2 is longer"),
        ("coins:mock 3 3", "coin 3 is given twice"),
        ("poset 0-1 1-0", "cycle"),
        ("graph:arc 0-", "\"0-\" is neither"),
        ("board oo ox", "\"ox\" is no row"),
        ("board 0,0 1,1,1", "\"1,1,1\" is no cell"),
        ("turning_corners 2", "\"2\" is no coin"),
        ("row_ends 2^62 -2^62", "the limit is 2^63 - 1 points"),
        ("nim 3 +", "part 2 is missing"),
        ("nim 3 + kayls 4", "part 2 of the sum: no game is named"),
        ("nim 3 + candy 4", "a game with scores does not add"),
        ("21 + nim 3", "only with --misere"),
        ("board 1000x1000", "the limit is 100000 cells"),
    ] {
        let message = read(start, Play::Normal).unwrap_err().to_string();
        assert!(message.contains(expected), "{start}: {message}");
    }
}

#[test]
fn a_rule_is_told_with_its_parameters() {
    let game: Game = "count:31:4".parse().unwrap();
    assert_eq!(game.rule(), "add 1 to 4 to the total, up to 31");
}

#[test]
fn a_name_gives_its_table_rules() {
    let rules = |name: &str| name.parse::<Game>().unwrap().table_rules();
    let Some(TableRules::Octal(mut kayles)) = rules("Kayles") else {
        panic!("Kayles is an octal game");
    };
    assert_eq!(kayles.table(5), [0, 1, 2, 3, 1, 4]);
    assert!(rules("chomp").is_none());
}
