//! `nimkit play`

use crate::support::{Ran, Sandbox};

fn play(args: &str, typed: impl AsRef<[u8]>) -> Ran {
    let args = Vec::from_iter(["play"].into_iter().chain(args.split(' ')));
    Ran::of(&mut Sandbox::empty().command(&args), typed).exits(0)
}

#[test]
fn a_lost_game_ends_with_the_move_that_lost_it() {
    play("nim 1 2", "2 from 2\n")
        .prints("heap 2: o o (2)")
        .prints("The engine: take 1 from heap 1")
        .prints("The engine wins.\nYou threw the win away at your move 1, from 1 2.")
        .prints("To win: take 1 from heap 2");
}

#[test]
fn a_mistyped_move_is_asked_for_again() {
    play("nim 2", b"3\n\xff\n\nundo\nhint\n2")
        .prints("Try again: heap 1 has only 2.")
        .prints("Try again: that is not a move.")
        .prints("no move of yours to take back")
        .prints("You can win: take 2 from heap 1.")
        .prints("You win.");
}

#[test]
fn undo_gives_the_win_back_in_a_script_saved_on_windows() {
    play(
        "nim 2 3",
        "\u{feff}1 from 1\r\nundo\r\n1 from 2\r\n1 to 1\r\n1\r\n",
    )
    .prints("You win.");
}

#[test]
fn the_engine_can_start_and_the_end_of_input_quits() {
    play("nim 3 4 5 --first engine", "")
        .prints("The engine: take 2 from heap 1")
        .prints("left unfinished");
}

#[test]
fn a_refused_move_calls_a_heap_what_the_board_does() {
    play("nim 3 4 5", "take 9 from 1\n1 from 4\n")
        .prints("heap 1 has only 3")
        .prints("there is no heap 4");
    play("staircase 3 4", "9 from 2\n").prints("step 2 has only 4");
    play("ring:2 5", "9 from 1\n").prints("ring 1 has only 5");
    play("chomp 3 2", "4 1\n").prints("there is no row 4");
}

#[test]
fn why_gives_the_reason_that_solve_does() {
    for position in [
        "nim 3 4 5",
        "chomp 3 2",
        "nim 2 + kayles 4",
        "row_ends 3 9 1 2",
    ] {
        let args = Vec::from_iter(["solve"].into_iter().chain(position.split(' ')));
        let solved = Sandbox::empty().nimkit(&args).exits(0);
        let reason = &solved.stdout[solved.stdout.find("Why:").unwrap()..];
        play(position, "why\n").prints(reason);
    }
}

#[test]
fn a_sum_is_played_part_by_part() {
    play("nim 2 + kayles 1", "1: 2\n")
        .prints("part 2 (kayles):\n    heap 1: o (1)")
        .prints("The engine: in part 2 (kayles), take 1 from heap 1")
        .prints("at your move 1, from nim 2 + kayles 1.")
        .prints("To win: in part 1 (nim), take 1 from heap 1");
}
