//! `nimkit play`

use std::io::{self, BufRead, IsTerminal};

use anyhow::{Context, Result};
use lab::games::{Game, GameError, Verdict};
use lab::play::{Match, Player};
use snippets::Play;

use super::position_input::{PositionArgs, long_help};
use super::solve;
use crate::commands::Status;
use crate::terminal::{self, BAD, CAUTION, FAINT, GOOD, STRONG, paint};

const EXAMPLES: &str = "\
Examples:
  nimkit play nim 3 4 5
  nimkit play chomp 5 5 5 --first engine
  nimkit play nim 3 + kayles 5
  nimkit play domineering 4x4 --player right
  nimkit play 21";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = long_help(EXAMPLES))]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Who makes the first move
    #[arg(long, value_name = "WHO", default_value = "me")]
    first: First,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum First {
    #[value(alias = "you")]
    Me,
    Engine,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (game, start) = args.position.read()?;
    let first = match args.first {
        First::Me => Player::User,
        First::Engine => Player::Engine,
    };
    let mut bout = Match::new(start.clone(), first)?;
    explain(&game, &bout);
    if let Some(starter) = start.mover() {
        let side = if first == Player::User {
            starter
        } else {
            !starter
        };
        say(paint(STRONG, format_args!("You are {side:?}.")));
    }
    if bout.reply().is_some() {
        draw(start.picture());
    }
    show_reply(&bout);
    while bout.result().is_none()
        && let Some(line) = ask()?
    {
        match line.to_lowercase().as_str() {
            "" => {}
            "quit" | "q" | "exit" => break,
            "help" | "?" => {
                explain(&game, &bout);
                show(&bout);
            }
            "hint" | "h" => say(hint(&bout)),
            "why" | "w" => why(&bout),
            "undo" | "u" if bout.undo() => show(&bout),
            "undo" | "u" => say("There is no move of yours to take back."),
            text => play(&mut bout, text),
        }
    }
    conclude(&bout);
    Ok(Status::Success)
}

/// The next line, or `None` at the end of the input or of the reader's interest.
fn ask() -> Result<Option<String>> {
    terminal::print(paint(STRONG, "Your move: "));
    if terminal::reader_has_left() {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    let read = io::stdin().lock().read_until(b'\n', &mut bytes);
    let has_ended = read.context("cannot read the move")? == 0;
    let line = String::from_utf8_lossy(&bytes);
    let line = line.trim_start_matches('\u{feff}').trim();
    // A terminal has shown the line already.
    if has_ended || !io::stdin().is_terminal() {
        say(line.escape_debug());
    }
    Ok((!has_ended).then(|| line.to_owned()))
}

fn play(bout: &mut Match, text: &str) {
    let help = bout.position().move_help();
    match bout.play(text) {
        Ok(()) => {
            show_reply(bout);
            let new_help = bout.position().move_help();
            if new_help != help {
                say(paint(FAINT, format_args!("From here, {new_help}.")));
            }
        }
        Err(GameError::BadMove(problem)) => {
            say(format_args!("{} {problem}.", paint(CAUTION, "Try again:")));
            say(paint(FAINT, format_args!("For example, {help}.")));
        }
        Err(error) => say(format_args!(
            "{} after that move {error}.",
            paint(CAUTION, "Try another:")
        )),
    }
}

fn explain(game: &Game, bout: &Match) {
    let position = bout.position();
    let ending = match (bout.points(), position.play()) {
        (Some(_), Play::Normal) => "",
        (None, Play::Normal) => "\nWhoever moves last wins.",
        (_, Play::Misere) => "\nWhoever moves last loses.",
    };
    let has_cycles = position.ending().has_cycles();
    let endless = if has_cycles {
        " Endless play is a draw."
    } else {
        ""
    };
    say(format_args!(
        "{}: {}.{ending}{endless}",
        paint(STRONG, game),
        game.rule()
    ));
    say(paint(
        FAINT,
        format_args!("To move: {}.", position.move_help()),
    ));
    say(paint(
        FAINT,
        "You can also type hint, why, undo, help or quit.",
    ));
}

fn show_reply(bout: &Match) {
    if let Some(reply) = bout.reply() {
        say(format_args!("{} {reply}", paint(STRONG, "The engine:")));
    }
    show(bout);
}

fn show(bout: &Match) {
    let points = bout.points();
    let points =
        points.map(|[user, engine]| format!("taken: {user} by you, {engine} by the engine"));
    draw(bout.position().picture().into_iter().chain(points));
}

fn draw(lines: impl IntoIterator<Item = String>) {
    match String::from_iter(lines.into_iter().map(|line| format!("\n  {line}"))) {
        picture if picture.is_empty() => say(""),
        picture => say(picture + "\n"),
    }
}

fn hint(bout: &Match) -> String {
    match (bout.hint(), bout.prospect()) {
        (Ok(Some(best)), Verdict::Win) => format!("You can win: {best}."),
        (Ok(Some(best)), Verdict::Draw) => format!("You can draw: {best}."),
        (Ok(Some(best)), Verdict::Loss) => format!("You are lost, but score most if you {best}."),
        (Ok(None), _) => "Every move loses from here.".to_owned(),
        (Err(error), _) => format!("There is no hint: {error}."),
    }
}

/// A reason speaks of the best move, so the hint comes first.
fn why(bout: &Match) {
    say(hint(bout));
    if let Ok(reason) = bout.reason() {
        terminal::print(solve::why(&reason));
    }
}

fn conclude(bout: &Match) {
    let (result, mistakes) = (bout.result(), bout.mistakes());
    say(match result {
        Some(Verdict::Win) => paint(GOOD, "You win."),
        Some(Verdict::Draw) => paint(CAUTION, "It is a draw."),
        Some(Verdict::Loss) => paint(BAD, "The engine wins."),
        None => paint(STRONG, "The game is left unfinished."),
    });
    if result == Some(Verdict::Loss) && mistakes.is_empty() {
        say("You made no mistake: the game was lost from the start.");
    }
    for mistake in mistakes {
        let missed = if mistake.missed == Verdict::Win {
            "win"
        } else {
            "draw"
        };
        let (number, position) = (mistake.number, mistake.position);
        say(format_args!(
            "You threw the {missed} away at your move {number}, from {position}."
        ));
        say(format_args!("  You played: {}", mistake.played));
        say(format_args!(
            "  To {missed}: {}",
            paint(STRONG, mistake.better)
        ));
    }
}

fn say(line: impl std::fmt::Display) {
    terminal::print(format_args!("{line}\n"));
}
