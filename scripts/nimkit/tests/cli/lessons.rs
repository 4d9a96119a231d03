//! The commands in the lessons. scripts/course/tests/lessons checks the rest, and the Korean twins.

use course::TOPICS;

use crate::support::Sandbox;
use crate::transcript::{blocks, follow, read};

fn pages() -> [String; TOPICS.len()] {
    TOPICS.map(|topic| format!("docs/lessons/{topic}.md"))
}

#[test]
fn each_transcript_is_what_its_command_prints() {
    let sandbox = Sandbox::empty();
    let commands = pages().map(|page| follow(&page, &sandbox));
    assert!(commands.iter().sum::<usize>() > 0);
}

#[test]
fn each_lesson_has_a_game_and_the_reader_can_win_them_all() {
    let sandbox = Sandbox::empty();
    for page in pages() {
        let text = read(&page);
        let games = Vec::from_iter(blocks(&text).filter(|block| block.language == "sh"));
        assert!(!games.is_empty(), "{page} has no game");
        for game in games {
            assert_eq!(game.text.lines().count(), 1, "{page}");
            let position = game.text.strip_prefix("nimkit play ").expect(&page);
            let run = |command: &[&str]| {
                let words = command.iter().copied().chain(position.split_whitespace());
                sandbox.nimkit(&Vec::from_iter(words)).exits(0)
            };
            run(&["play"]).prints("Your move: ");
            assert_eq!(
                run(&["solve", "--json"]).json()["outcome"],
                "win",
                "{position}"
            );
        }
    }
}
