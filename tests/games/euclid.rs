use snippets::games::{euclid, euclid_equal};
use snippets::Outcome::{Loss, Win};
use snippets::{Grundy, Play};

#[test]
fn values_of_both_versions() {
    let table = [
        (1, 1, 1, 0),
        (1, 2, 2, 1),
        (2, 3, 0, 0),
        (2, 5, 1, 2),
        (4, 7, 1, 1),
        (5, 12, 2, 1),
        (7, 9, 0, 0),
        (7, 25, 3, 3),
        (12, 34, 2, 2),
        (15, 24, 0, 0),
        (1, u64::MAX, u64::MAX, u64::MAX - 1),
    ];
    for (small, large, to_zero, to_equal) in table {
        for (a, b) in [(small, large), (large, small)] {
            assert_eq!(euclid::grundy(a, b), Grundy(to_zero), "{a} {b}");
            assert_eq!(euclid_equal::grundy(a, b), Grundy(to_equal), "{a} {b}");
        }
    }
}

#[test]
fn pairs_that_defeat_floats_and_i32() {
    let table = [
        (165580141, 267914296, Loss),
        (1134903170, 1836311903, Loss),
        (701408733, 1134903170, Win),
        (2147483646, 2147483647, Loss),
        (u64::MAX - 1, u64::MAX, Loss),
        (u64::MAX, u64::MAX, Win),
    ];
    for (a, b, expected) in table {
        assert_eq!(euclid::outcome(a, b), expected, "{a} {b}");
        assert_eq!(euclid::outcome(b, a), expected, "{b} {a}");
    }
}

#[test]
fn fibonacci_pairs_alternate_to_the_end_of_u64() {
    let (mut a, mut b, mut expected) = (2u64, 3u64, Loss);
    loop {
        assert_eq!(euclid::outcome(a, b), expected, "{a} {b}");
        assert_eq!(euclid_equal::misere_outcome(a, b), !expected, "{a} {b}");
        let forced = expected.is_win().then_some((a, b - a));
        assert_eq!(euclid::winning_move(a, b, Play::Normal), forced);
        let Some(next) = a.checked_add(b) else { break };
        (a, b, expected) = (b, next, !expected);
    }
}

#[test]
fn a_forced_move_can_lead_to_a_choice() {
    let options = |a, b| {
        let mut options = Vec::new();
        euclid::moves(a, b, |next| options.push(next));
        options
    };
    assert_eq!(options(5, 7), [(5, 2)]);
    assert_eq!(options(5, 2), [(3, 2), (1, 2)]);
    assert_eq!(euclid::outcome(5, 7), Loss);
}
