//! A command line that names a game and its position, or a sum of several.

use std::rc::Rc;

use snippets::game::Sum;
use snippets::{Play, Side};

use super::entry::{Abilities, Entry};
use super::erased::state;
use super::error::{GameError, Solved};
use super::game::{Game, bad_game};
use super::interface::Ending;
use super::notation::text::joined;
use super::partisan::{InTurns, MixedSum};
use super::position::Position;
use super::sum::{AnyPart, Part};

/// The most games in a sum.
const MOST_PARTS: usize = 100;

static SUM: Entry = Entry::unlisted(
    [
        "GAME + GAME",
        "games and their positions, with + between them",
        "move in any one part",
        "nim 6 + kayles 11",
    ],
    Abilities::SHAPE,
);

/// Reads a game's `name` and the `words` after it, which may add other games with `+`.
///
/// `find` gives the game of a name. For the catalogue alone, that is [`str::parse`].
///
/// ```
/// use named::games::read_game;
///
/// let (_, sum) = read_game("nim", &["6 + kayles 11"], snippets::Play::Normal, str::parse)?;
/// assert_eq!(sum.grundy(), Some(snippets::Grundy(6 ^ 6)));
/// # Ok::<(), named::games::GameError>(())
/// ```
pub fn read_game(
    name: &str,
    words: &[impl AsRef<str>],
    play: Play,
    mut find: impl FnMut(&str) -> Solved<Game>,
) -> Solved<(Game, Position)> {
    let line = joined(
        [name].into_iter().chain(words.iter().map(AsRef::as_ref)),
        " ",
    );
    let terms = terms(&line);
    match terms.len() {
        1 => {
            let game = find(name)?;
            return game.position(words, play).map(|position| (game, position));
        }
        ..=MOST_PARTS => {}
        _ => {
            return Err(GameError::BadSum(format!(
                "the limit is {MOST_PARTS} games"
            )));
        }
    }
    let (mut games, mut parts) = (Vec::<Game>::new(), Vec::new());
    for (index, term) in terms.into_iter().enumerate() {
        let (name, words) = term.split_once(char::is_whitespace).unwrap_or((term, ""));
        if name.is_empty() {
            return Err(GameError::BadSum(format!("part {} is missing", index + 1)));
        }
        let game = find(name).map_err(|error| GameError::in_part(index, error))?;
        // Parts of one name share their game, and so its table.
        let earlier = games.iter().find(|other| other.name == game.name);
        let game = earlier.cloned().unwrap_or(game);
        parts.push(part(&game, words, play).map_err(|error| GameError::in_part(index, error))?);
        games.push(game);
    }
    let mut sum = Game::new(&joined(&games, " + "), &SUM, Sum(AnyPart));
    for (number, (game, Part(part))) in (1..).zip(games.iter().zip(&parts)) {
        let (rule, help) = (game.rule(), part.move_help());
        sum.rule += &format!(".\n  Part {number}, {game}: {rule}.\n    To move: {help}");
    }
    let endings = || parts.iter().map(|part| part.0.ending);
    let cycles = endings().find(|ending| ending.has_cycles());
    let (ending, state) = match (endings().any(|ending| ending == Ending::Partisan), cycles) {
        (false, _) => (
            cycles.unwrap_or(Ending::LastMove),
            state(&Rc::new(Sum(AnyPart)), parts),
        ),
        (true, None) => (
            Ending::Partisan,
            state(&Rc::new(InTurns(MixedSum)), (Side::Left, parts)),
        ),
        (true, Some(_)) => {
            let problem = "a game with cycles does not add to a partisan one";
            return Err(GameError::BadSum(problem.to_owned()));
        }
    };
    let position = Position {
        name: Rc::clone(&sum.name),
        ending,
        play,
        state,
    };
    Ok((sum, position))
}

/// What stands between the `+` signs. The sign of a number, as in `+3` or `:+inf`, is none of them.
fn terms(line: &str) -> Vec<&str> {
    let (mut terms, mut start) = (Vec::new(), 0);
    for (at, _) in line.match_indices('+') {
        let is_before_digit = line[at + 1..].starts_with(|next: char| next.is_ascii_digit());
        if !is_before_digit && !line[..at].ends_with(':') {
            terms.push(line[start..at].trim());
            start = at + 1;
        }
    }
    terms.push(line[start..].trim());
    terms
}

fn part(game: &Game, words: &str, play: Play) -> Solved<Part> {
    let position = game.position(&[words], play)?;
    let problem = match position.ending {
        ending if ending.is_always_misere() && play == Play::Normal => {
            "it is always misere, so it adds to other games only with --misere"
        }
        Ending::LastMoveThenScore | Ending::Score { .. } => {
            "a game with scores does not add to others, so solve it alone"
        }
        Ending::LastMove | Ending::AlwaysMisere | Ending::Partisan | Ending::Cycles { .. } => {
            return Ok(Part(position));
        }
    };
    Err(bad_game(&game.name, problem.to_owned()))
}
