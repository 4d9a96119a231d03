//! A game in progress, as the page shows it.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, ensure};
use lab::games::scene::{Gesture, MOST_GESTURES};
use lab::games::{Best, Ending, Figure, Game, Position, Score, Word};
use lab::play::engine_move;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use snippets::games::scoring_nim::{self, Fraction};
use snippets::math::random::Rng;
use snippets::{Play, Side};

use super::line::{Line, name};
use super::{ReadGame, convention};

/// How often a fallible engine moves at random.
const ERROR_RATE: f64 = 0.35;
/// The longest value that is shown.
const MOST_VALUE_BYTES: usize = 60;
/// The most stones for which the payoff is drawn, and the steps that it may take.
const MOST_PAYOFF_STONES: u64 = 60;
const PAYOFF_BUDGET: u64 = 20_000_000;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Request {
    /// A name and a position, or a sum, as `nimkit play` takes them.
    pub start: String,
    misere: bool,
    /// Whether Right moves first, in a partisan game.
    right_starts: bool,
    moves: Vec<String>,
    /// It makes one more move if it is its turn.
    engine: Option<Engine>,
    /// Whether to give the value of each move.
    values: bool,
    /// Whether to say who wins and why.
    why: bool,
    /// Whether to list the mistakes before the game is over.
    review: bool,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
struct Engine {
    seat: usize,
    fallible: bool,
}

impl Request {
    pub(super) fn answer(&self, read: ReadGame) -> Result<Value> {
        let words = Vec::from_iter(self.start.split_whitespace().map(str::to_owned));
        ensure!(
            !words.is_empty(),
            "name a game and a position, such as nim 3 4 5"
        );
        let (game, start) = read(&words[0], &words[1..], convention(self.misere))?;
        let starter = if self.right_starts {
            Side::Right
        } else {
            Side::Left
        };
        let mut line = Line::replay(start.with_mover(starter), &self.moves)?;
        // Solved even if nobody asks, so that a position that is too large is refused at once.
        let mut best = line.now().best()?;
        if let Some(engine) = self.engine.filter(|engine| engine.seat == line.seat())
            && let Some(next) = engine.choice(line.now(), best.clone())
        {
            best = next.best()?;
            line.push(next);
        }
        let (now, ahead) = (line.now(), line.ahead(line.ply()));
        let (is_over, verdict) = (now.is_over(), name(best.verdict_when_ahead(ahead)));
        let boards = now.boards().into_iter().zip(line.positions[0].boards());
        Ok(json!({
            "boards": Vec::from_iter(boards.map(|(board, start)| self.board(&board, &start, now))),
            "history": Vec::from_iter(line.positions.windows(2).map(|pair| step(&pair[0], &pair[1]))),
            "gestures": now.gestures().map(|gestures| self.gestures(now, &gestures, ahead)),
            "help": now.move_help(),
            "misere": now.play() == Play::Misere,
            "last_move_decides": !matches!(now.ending(), Ending::Score { .. }),
            "partisan": now.mover().is_some(),
            "points": best.score.map(|_| line.points().map(|points| points.to_string())),
            "result": is_over.then_some(verdict),
            "why": self.why.then(|| why(now, &best, ahead)),
            "mistakes": (is_over || self.review).then(|| line.mistakes()).transpose()?,
            "payoff": payoff(&game, &line.positions[0]),
        }))
    }

    fn board(&self, board: &Position, start: &Position, whole: &Position) -> Value {
        // The user's own rules are not in the catalogue.
        let game = start.game().parse::<Game>().ok();
        json!({
            "game": start.game(),
            "pattern": game.as_ref().map(|game| game.entry().pattern),
            "rule": game.as_ref().map(Game::rule),
            "position": format!("{} {board}", board.game()).trim_end(),
            "scene": board.scene(),
            "frame": start.scene(),
            "picture": board.picture(),
            "value": (self.values || self.why).then(|| value_in(board, whole)).flatten(),
        })
    }

    fn gestures(&self, from: &Position, gestures: &[Gesture], ahead: i128) -> Vec<Value> {
        let mut worths = HashMap::new();
        let gesture = |Gesture {
                           text,
                           next,
                           board,
                           picks,
                           marks,
                       }: &Gesture| {
            let worth = self.values.then(|| {
                worths
                    .entry(text.clone())
                    .or_insert_with(|| worth(from, next, ahead))
                    .clone()
            });
            json!({ "text": text, "board": board, "picks": picks, "marks": marks, "worth": worth })
        };
        gestures.iter().map(gesture).collect()
    }
}

impl Engine {
    fn choice(self, position: &Position, best: Best) -> Option<Position> {
        let mut random = Rng::new(RandomState::new().hash_one(()));
        if self.fallible && !position.is_over() && random.chance(ERROR_RATE) {
            return Some(random.pick(&position.moves(MOST_GESTURES)));
        }
        engine_move(position, best)
    }
}

fn step(from: &Position, to: &Position) -> Value {
    let (board, marks) = from.marks_to(to);
    json!({ "text": from.move_to(to), "board": board, "marks": marks })
}

/// The Grundy value or the canonical form, if the position has one that is short and within reach.
fn value(position: &Position) -> Option<String> {
    match position.appraisal() {
        Ok(Some(appraisal)) => appraisal.value.to_text_within(MOST_VALUE_BYTES),
        _ => position.grundy().map(|value| value.to_string()),
    }
}

/// The value of a part. In a partisan sum a heap of 3 is worth *3, as 3 would mean three free moves.
fn value_in(part: &Position, whole: &Position) -> Option<String> {
    if whole.mover().is_none() || part.mover().is_some() {
        return value(part);
    }
    part.grundy().map(|grundy| match grundy.0 {
        0 => "0".to_owned(),
        1 => "*".to_owned(),
        size => format!("*{size}"),
    })
}

/// What the move to `next` is worth to a mover who is `ahead`. `None` if that is out of reach.
fn worth(from: &Position, next: &Position, ahead: i128) -> Option<Value> {
    let (best, ahead) = (next.best().ok()?, ahead + from.points_to(next));
    let value = best
        .score
        .map_or_else(|| value(next), |score| final_lead(score, -1, ahead));
    Some(json!({ "verdict": name(!best.verdict_when_ahead(-ahead)), "value": value }))
}

/// The final lead of a player who is `ahead`, and gains `sign` times `score` from here on.
fn final_lead(score: Score, sign: i128, ahead: i128) -> Option<String> {
    let (gain, unit) = match score {
        Score::Points(lead) => (lead.numerator(), lead.denominator()),
        Score::Candies { lead, .. } => (lead, 1),
        Score::Infinite(_) => return None,
    };
    let lead = ahead.checked_mul(unit)?.checked_add(sign * gain)?;
    Some(Fraction::new(lead, unit)?.to_string())
}

fn why(position: &Position, best: &Best, ahead: i128) -> Value {
    let reason = position.reason(best.verdict);
    json!({
        "verdict": name(best.verdict_when_ahead(ahead)),
        "value": best.score.map_or_else(|| value(position), |score| final_lead(score, 1, ahead)),
        "best": best.next.as_ref().map(|next| position.move_to(next)),
        "reason": reason.line,
        "working": reason.working,
    })
}

/// If the game has a bonus: the starter's final lead at each whole bonus, as far as that is quick.
fn payoff(game: &Game, start: &Position) -> Option<Vec<(i64, i128)>> {
    if game.entry().abilities.figure != Figure::Payoff {
        return None;
    }
    let heaps = Vec::from_iter(start.words().into_iter().filter_map(|word| match word {
        Word::Number(size) => Some(size),
        _ => None,
    }));
    let stones = heaps.iter().copied().fold(0, u64::saturating_add);
    let function = (stones <= MOST_PAYOFF_STONES)
        .then(|| scoring_nim::payoff_function(&heaps, PAYOFF_BUDGET).ok());
    let reach = stones.min(MOST_PAYOFF_STONES) as i64 + 1;
    let points = function.flatten().map(|function| {
        Vec::from_iter((-reach..=reach).map(|bonus| (bonus, function.at(bonus).numerator())))
    });
    Some(points.unwrap_or_default())
}
