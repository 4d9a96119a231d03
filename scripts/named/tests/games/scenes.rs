//! Every name has a picture, on which all its moves can be pointed at.

use std::collections::BTreeSet;

use named::games::Position;
use snippets::Play;

use crate::{line, moves, read, starts};

/// Mirror images of a position have the same words in another order.
fn unordered(position: &Position) -> Vec<String> {
    let mut words = Vec::from_iter(line(position).split(' ').map(str::to_owned));
    words.sort();
    words
}

fn picks_of(start: &str, text: &str) -> Vec<String> {
    let gestures = read(start, Play::Normal).unwrap().gestures().unwrap();
    let fitting = gestures.iter().filter(|gesture| gesture.text == text);
    fitting.map(|gesture| gesture.picks.join(" ")).collect()
}

#[test]
fn each_move_can_be_pointed_at_and_nothing_else() {
    for start in starts().filter(|start| start.play() == Play::Normal || start.game() == "21") {
        let mut position = start;
        for turn in 0.. {
            assert!(
                position
                    .boards()
                    .iter()
                    .all(|board| board.scene().is_some()),
                "{position:?}"
            );
            let gestures = position.gestures().unwrap();
            for gesture in &gestures {
                assert!(!gesture.picks.is_empty(), "{position:?}: {gesture:?}");
                assert_eq!(
                    line(&position.after(&gesture.text).unwrap()),
                    line(&gesture.next)
                );
            }
            assert_eq!(
                BTreeSet::from_iter(gestures.iter().map(|gesture| unordered(&gesture.next))),
                BTreeSet::from_iter(moves(&position).iter().map(unordered)),
                "{position:?}"
            );
            let Some(gesture) = gestures.iter().cycle().nth(7 * turn) else {
                break;
            };
            position = gesture.next.clone();
        }
    }
}

#[test]
fn a_move_is_pointed_at_where_it_happens() {
    assert_eq!(picks_of("nim 3 4", "take 3 from heap 2"), ["1.1"]);
    assert_eq!(
        picks_of("wythoff 3 4", "take 1 from every heap"),
        ["0.2 1.3"]
    );
    assert_eq!(
        picks_of("kayles 6", "take 2 from heap 1, leaving 3 + 1"),
        ["0.3 0.4"]
    );
    assert_eq!(picks_of("grundy 5", "split heap 1 into 2 + 3"), ["0^2"]);
    assert_eq!(
        picks_of("ring:2 3", "take 1 from ring 1"),
        ["0.0", "0.1", "0.2"]
    );
    assert_eq!(picks_of("chomp 3 3", "bite row 1, column 2"), [":0,1"]);
    assert_eq!(
        picks_of("domineering 2x2", "cover 0,1 and 1,1"),
        [":0,1 :1,1"]
    );
    assert_eq!(picks_of("row_ends 3 9 1", "take 3 from the left"), [":0,0"]);
    assert_eq!(picks_of("hackenbush 0-1 1-2", "cut 0-1"), ["0-1#0"]);
    assert_eq!(
        picks_of("cutcake 2x3", "cut 1 column from piece 1"),
        ["0|1", "0|2"]
    );
}

#[test]
fn a_huge_position_has_no_scene_and_no_list_of_moves() {
    for start in [
        "nim 1e18",
        "chomp 1e18 1e18",
        "coins:twins 1e18",
        "count:1e18:1e9",
    ] {
        let position = read(start, Play::Normal).unwrap();
        assert!(
            position.scene().is_none() && position.gestures().is_none(),
            "{start}"
        );
    }
}
