//! What is particular to partisan games. The other files check their moves with every game's.

use named::appraisal::{Appraisal, ValueError};
use named::games::{GameError, Position, Verdict};
use snippets::{Play, Side};

use crate::{line, read};

fn normal(start: &str) -> Position {
    read(start, Play::Normal).unwrap()
}

fn value(start: &str) -> String {
    normal(start).appraisal().unwrap().unwrap().text().unwrap()
}

#[test]
fn positions_have_their_published_values() {
    for (start, expected) in [
        ("domineering 2x3", "{2|-1/2}"),
        ("domineering ..# ..# ...", "{1/2|-2}"),
        ("domineering ..#/..#/...", "{1/2|-2}"),
        ("clobber XOX ox.", "{^^*|*,v}"),
        ("toads TTT..FFF", "{1/8|-1/8}"),
        ("toads T.F T.TFF", "^*"),
        ("cutcake 2x9 3x1", "1"),
        ("hackenbush:rgb LRLRRLLR", "77/128"),
        ("hackenbush:rgb 0-1:green 1-1:B", "^*"),
        ("domineering 2x3 + toads T.TFF + nim 3 1", "{2^*2|-1/2^*2}"),
    ] {
        assert_eq!(value(start), expected, "{start}");
    }
    assert!(normal("nim 3").appraisal().unwrap().is_none());
    let misere = read("toads T.F", Play::Misere).unwrap();
    assert!(misere.appraisal().unwrap().is_none());
}

#[test]
fn a_large_board_of_small_regions_is_their_sum() {
    let (strips, wall) = ("...#".repeat(25), "#".repeat(100));
    let band = format!("{strips} {strips} {wall} ");
    assert_eq!(value(&format!("domineering {}", band.repeat(4))), "75");
}

#[test]
fn huge_parts_are_answered_with_a_move() {
    for (start, mover) in [
        ("cutcake 3x1e18", Side::Left),
        ("cutcake 1e18x1e17 5x9", Side::Right),
        (
            "cutcake 1e18x1e18 + cutcake 2e17x4e17 + hackenbush:rgb RB",
            Side::Left,
        ),
        ("nim 1e18 + toads T.TFF", Side::Left),
        ("nim 1e18 + kayles 1e18 + clobber xo", Side::Right),
    ] {
        let position = normal(start).with_mover(mover);
        let next = position.best().unwrap().next.expect(start);
        assert_eq!(
            line(&position.after(&position.move_to(&next)).unwrap()),
            line(&next)
        );
        assert_eq!(next.best().unwrap().verdict, Verdict::Loss, "{start}");
    }
}

#[test]
fn moves_have_natural_forms() {
    for (start, mover, text, expected) in [
        ("domineering 2x3", Side::Left, "0 1", Ok(".#. .#.")),
        ("domineering 2x3", Side::Right, "(1,2) (1,1)", Ok("... .##")),
        ("domineering 2x3", Side::Right, "0,0 1,0", Err("for Right")),
        ("toads T.TFF", Side::Right, "3", Ok("TFT.F")),
        ("toads T.TFF", Side::Left, "0 to 1", Ok(".TTFF")),
        ("clobber oxo", Side::Left, "0,1", Err("which square")),
        ("cutcake 2x5", Side::Left, "3", Ok("2x2 2x3")),
        ("cutcake 2x5", Side::Right, "2", Err("has 2 row")),
        ("hackenbush:rgb BRG", Side::Left, "1-2", Err("a red edge")),
        (
            "hackenbush:rgb 0-1:B 0-1:G",
            Side::Left,
            "0-1",
            Err("which colour"),
        ),
        ("hackenbush:rgb 0-1:B 0-1:G", Side::Right, "1 0", Ok("B")),
    ] {
        match (normal(start).with_mover(mover).after(text), expected) {
            (Ok(next), Ok(words)) => assert_eq!(next.to_string(), words),
            (Err(error), Err(words)) => assert!(error.to_string().contains(words), "{error}"),
            (found, _) => panic!("{start}, {text}: {found:?}"),
        }
    }
}

#[test]
fn bad_and_large_positions_are_refused_with_the_cause() {
    for (start, cause) in [
        ("domineering", "missing"),
        ("domineering 0x3", "no squares"),
        ("domineering 3", "no size"),
        ("domineering ... ..", "row 2 is not as long"),
        ("domineering ### #.o", "'o' in row 2"),
        ("domineering 12x12", "127 squares"),
        ("clobber 1e9x1e9", "10000 squares"),
        ("toads T.F T_F", "'_' in row 2"),
        ("hackenbush:rgb 0-1", "with a colour"),
    ] {
        let error = read(start, Play::Normal).unwrap_err().to_string();
        assert!(error.contains(cause), "{start}: {error}");
    }
    let refusal = |start: &str| match normal(start).best() {
        Err(GameError::Value(error)) => error,
        other => panic!("{start}: {other:?}"),
    };
    assert!(matches!(
        refusal("domineering 8x8"),
        ValueError::TooMuchWork
    ));
    let stalk = format!("hackenbush:rgb {}", "BR".repeat(40));
    assert!(matches!(refusal(&stalk), ValueError::TooLargeTerm));
    let stalk = format!("hackenbush:rgb G{}", "B".repeat(2000));
    assert!(matches!(refusal(&stalk), ValueError::TooDeep));
    let error = Appraisal::read("{1|0} + 1/3").unwrap_err().to_string();
    assert!(
        error.ends_with("power of 2\n  {1|0} + 1/3\n            ^"),
        "{error}"
    );
}
