//! The opponent of `nimkit play`.

use std::collections::HashSet;

use named::games::Verdict;
use named::play::{Match, Mistake, Player};
use snippets::Play;

use crate::{line, moves, read, starts};

fn start(line: &str, first: Player) -> Match {
    Match::new(read(line, Play::Normal).unwrap(), first).unwrap()
}

/// Tries every line of the user's, and checks that none ends above `prospect`.
fn try_everything(game: &mut Match, prospect: Verdict, seen: &mut HashSet<String>) {
    assert!(game.prospect() <= prospect, "{game:?}");
    let position = game.position().clone();
    if !seen.insert(format!(
        "{} {:?} {:?}",
        line(&position),
        game.points(),
        game.prospect()
    )) {
        return;
    }
    if let (Some(result), None) = (game.result(), game.points()) {
        let user_moved_last = game.reply().is_none();
        let user_wins = user_moved_last == (position.play() == Play::Normal);
        assert_eq!(result == Verdict::Win, user_wins, "{game:?}");
    }
    for next in moves(&position) {
        let prospect = game.prospect();
        game.play(&position.move_to(&next)).unwrap();
        try_everything(game, prospect, seen);
        assert!(game.undo());
    }
}

#[test]
fn the_engine_never_loses_a_won_position_of_any_game() {
    for position in starts() {
        let verdict = position.best().unwrap().verdict;
        for (first, prospect) in [(Player::User, verdict), (Player::Engine, !verdict)] {
            let mut game = Match::new(position.clone(), first).unwrap();
            try_everything(&mut game, prospect, &mut HashSet::new());
        }
    }
}

#[test]
fn hints_keep_the_result_to_the_end() {
    for position in starts() {
        let mut game = Match::new(position, Player::User).unwrap();
        let prospect = game.prospect();
        while let Some(hint) = game.hint().unwrap() {
            game.play(&hint).unwrap();
        }
        assert_eq!(game.prospect(), prospect, "{game:?}");
        assert!(prospect == Verdict::Loss || game.result().is_some());
        assert_eq!(game.mistakes(), []);
    }
}

#[test]
fn the_move_that_threw_the_win_away_is_named_until_it_is_undone() {
    let mut game = start("100 0", Player::User);
    game.play("1").unwrap();
    assert_eq!(game.reply(), Some("add 1"));
    game.play("say 11").unwrap();
    let expected = Mistake {
        number: 2,
        position: "2".into(),
        played: "add 9".into(),
        missed: Verdict::Win,
        better: "add 10".into(),
    };
    assert_eq!(game.mistakes(), [expected]);
    assert!(game.undo());
    assert_eq!((game.mistakes(), game.prospect()), (vec![], Verdict::Win));
}

#[test]
fn stones_taken_earlier_count_in_the_result() {
    // The engine takes the last stone and its bonus, and still ends behind or level.
    for (bonus, expected) in [(2, Verdict::Win), (3, Verdict::Draw), (4, Verdict::Loss)] {
        let mut game = start(&format!("scoring:{bonus} 4 1"), Player::User);
        game.play("4 from 1").unwrap();
        assert_eq!(
            (game.stones(), game.result()),
            (Some([4, 1]), Some(expected))
        );
    }
}
