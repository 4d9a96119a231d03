//! Sums of different games. The tests of every name play some to the end.

use named::games::{Ending, Verdict, catalogue};
use snippets::Play;

use crate::{line, read};

/// Beside a Nim heap of each lower value, the game itself has to make the winning move.
fn wins_beside_nim(start: &str) {
    let value = read(start, Play::Normal).unwrap().grundy().expect(start).0;
    for heap in [0, value / 2, value - 1] {
        let sum = read(&format!("nim {heap} + {start}"), Play::Normal).unwrap();
        assert_eq!(sum.grundy().unwrap().0, heap ^ value, "{sum:?}");
        let next = sum.best().unwrap().next.unwrap();
        assert_eq!(sum.part_moved_in(&next), Some(2), "{sum:?}");
        assert_eq!(line(&sum.after(&sum.move_to(&next)).unwrap()), line(&next));
        let again = read(&line(&next), Play::Normal).unwrap();
        assert_eq!(again.best().unwrap().verdict, Verdict::Loss, "{sum:?}");
    }
}

#[test]
fn every_game_that_the_last_move_decides_adds() {
    for entry in catalogue().filter(|entry| entry.abilities.ending == Ending::LastMove) {
        wins_beside_nim(entry.example);
    }
}

#[test]
fn formulas_find_the_move_in_a_huge_part() {
    for start in [
        "nim 1e18 5",
        "lasker 1e18 7",
        "euclid 1e18 7",
        "euclid:equal 7 1e18",
        "kayles 1e18",
        "sub:2-1e17 999999999999999999",
        "count:1e18:1e9 7",
        "staircase 1e18 5 7",
        "coins:mock 1e18 3",
        "turning_corners 5,1e18",
        "wythoff 1e18 5 9",
        "wythoff 500 700",
        "greedy 1e18",
    ] {
        wins_beside_nim(start);
    }
}

#[test]
fn a_part_whose_value_is_out_of_reach_is_named() {
    let sum = read("nim 3 + wythoff 1e18 5", Play::Normal).unwrap();
    let message = sum.best().unwrap_err().to_string();
    assert!(
        message.starts_with("part 2 of the sum: the position is too large"),
        "{message}"
    );
}

#[test]
fn a_plus_needs_no_spaces_and_a_sign_is_no_sum() {
    for (typed, parts) in [
        ("nim 1+kayles 2 +nim 3", 3),
        ("nim +1 +2", 0),
        ("scoring:+inf 1", 0),
    ] {
        assert_eq!(read(typed, Play::Normal).unwrap().parts().len(), parts);
    }
}

#[test]
fn a_move_that_fits_two_parts_or_none_is_refused() {
    let sum = read("nim 3 + nim 4", Play::Normal).unwrap();
    for (text, expected) in [
        ("2", "say which part"),
        ("5", "in any one part"),
        ("nim: 2", "several parts have that name"),
        ("3: 1", "there is no part 3"),
        ("1: 4", "heap 1 has only 3"),
    ] {
        let message = sum.after(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}
