//! `nimkit solve`

use std::fmt::Write;

use anyhow::{Context, Result};
use lab::appraisal::Appraisal;
use lab::games::{Best, Position, Reason, Verdict, Word};
use serde_json::Value;

use super::position_input::{PositionArgs, long_help};
use super::value::ValueJson;
use crate::commands::Status;
use crate::terminal::{self, BAD, CAUTION, GOOD, STRONG, paint};

const EXAMPLES: &str = "\
Examples:
  nimkit solve nim 3 4 5
  nimkit solve sub:1,3,4 1e18 --misere
  nimkit solve nim 6 + kayles 11 + euclid 25 7
  nimkit solve rules:16879 3 4
  nimkit solve domineering 3x7 --player right
  nimkit solve chomp 4 4 4 --all --json";

/// The longest value that is shown without --json.
const MOST_SHOWN: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = long_help(EXAMPLES))]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// List every best move
    #[arg(long)]
    all: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    outcome: &'static str,
    grundy: Option<u64>,
    /// The name under which `move` is a position.
    game: String,
    r#move: Option<Vec<Value>>,
    score: Option<String>,
    /// Who moves, in a partisan game.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'static str>,
    #[serde(flatten)]
    value: Option<ValueJson>,
    #[serde(flatten)]
    sum: Option<SumJson>,
    #[serde(flatten)]
    all: Option<AllMoves>,
}

#[derive(serde::Serialize)]
struct SumJson {
    /// Which of `parts` the move is in, from 1.
    part: Option<usize>,
    parts: Vec<PartJson>,
}

#[derive(serde::Serialize)]
struct PartJson {
    game: String,
    position: Vec<Value>,
    grundy: Option<u64>,
    #[serde(flatten)]
    value: Option<ValueJson>,
}

#[derive(serde::Serialize)]
struct AllMoves {
    moves: Vec<Vec<Value>>,
    /// The name that goes with each of `moves`.
    games: Vec<String>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (_, position) = args.position.read()?;
    let best = position.best()?;
    let all = args.all.then(|| position.best_moves()).transpose();
    let all = all.context("--all cannot list the moves, but without it one is found")?;
    terminal::print(if args.json {
        serde_json::to_string(&json(&position, &best, all.as_deref())?)? + "\n"
    } else {
        report(&position, &best, all.as_deref())?
    });
    Ok(Status::Success)
}

fn json(position: &Position, best: &Best, all: Option<&[Position]>) -> Result<Json> {
    let word = |word| match word {
        Word::Number(number) => Value::from(number),
        Word::Signed(number) => Value::from(number),
        Word::Text(text) => Value::from(text),
    };
    let words = |position: &Position| position.words().into_iter().map(word).collect();
    let part = |part: &Position| {
        Ok(PartJson {
            game: part.game(),
            position: words(part),
            grundy: part.grundy().map(|value| value.0),
            value: value_json(part)?,
        })
    };
    let parts = position
        .parts()
        .iter()
        .map(part)
        .collect::<Result<Vec<_>>>()?;
    Ok(Json {
        outcome: match best.verdict {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        },
        grundy: position.grundy_given(best).map(|value| value.0),
        game: best.next.as_ref().unwrap_or(position).game(),
        r#move: best.next.as_ref().map(words),
        score: best.score.map(|score| score.to_string()),
        player: position.mover().map(|side| side.pick("left", "right")),
        value: value_json(position)?,
        sum: (!parts.is_empty()).then(|| SumJson {
            part: best
                .next
                .as_ref()
                .and_then(|next| position.part_moved_in(next)),
            parts,
        }),
        all: all.map(|all| AllMoves {
            moves: all.iter().map(words).collect(),
            games: all.iter().map(Position::game).collect(),
        }),
    })
}

fn value_json(position: &Position) -> Result<Option<ValueJson>> {
    Ok(position.appraisal()?.map(|appraisal| {
        let text = appraisal.text().inspect_err(|error| terminal::warn(error));
        ValueJson::new(text.ok(), &appraisal)
    }))
}

fn value_line(Appraisal { value, thermograph }: &Appraisal) -> String {
    let (temperature, mean) = (thermograph.temperature(), thermograph.mean());
    let figures = format!("temperature {temperature}, mean {mean}");
    match value.to_text_within(MOST_SHOWN) {
        Some(text) => format!("Value {text}, {figures}.\n"),
        None => format!("The value is long, so only --json prints it: {figures}.\n"),
    }
}

fn report(position: &Position, best: &Best, all: Option<&[Position]>) -> Result<String> {
    let mover = position.mover().map(|side| format!(" ({side:?})"));
    let mover = format!("The player to move{}", mover.unwrap_or_default());
    let verdict = match best.verdict {
        Verdict::Win => paint(GOOD, mover + " wins"),
        Verdict::Draw => paint(CAUTION, "It is a draw".to_owned()),
        Verdict::Loss => paint(BAD, mover + " loses"),
    };
    let mut text = match (best.score, position.grundy_given(best)) {
        (Some(score), _) => format!("{verdict} (final lead {score}).\n"),
        (_, Some(value)) => format!("{verdict} (Grundy value {value}).\n"),
        _ => format!("{verdict}.\n"),
    };
    text.extend(position.appraisal()?.as_ref().map(value_line));
    match all.unwrap_or(best.next.as_slice()) {
        [] => {}
        [only] => writeln!(text, "Best move: {}", move_line(position, only))?,
        several => {
            writeln!(text, "{} best moves:", several.len())?;
            for next in several {
                writeln!(text, "  {}", move_line(position, next))?;
            }
        }
    }
    Ok(text + &why(&position.reason(best.verdict)))
}

/// The lines that give a reason.
pub(super) fn why(reason: &Reason) -> String {
    let working = reason.working.iter().map(|line| format!("  {line}\n"));
    format!("Why: {}.\n{}", reason.line, String::from_iter(working))
}

fn move_line(position: &Position, next: &Position) -> String {
    let left = match next.describe() {
        words if next.game() != position.game() && next.parts().is_empty() => {
            format!("{} {words}", next.game())
        }
        words if words.is_empty() => "nothing is left".to_owned(),
        words => words,
    };
    format!("{} -> {left}", paint(STRONG, position.move_to(next)))
}
