//! A match between the user and an engine that plays perfectly.
//!
//! ```
//! use named::games::{Game, Verdict};
//! use named::play::{Match, Player};
//!
//! let start = "nim".parse::<Game>()?.position(&["1 2"], snippets::Play::Normal)?;
//! let mut game = Match::new(start, Player::User)?;
//! game.play("2 from 2")?;
//! assert_eq!(game.result(), Some(Verdict::Loss));
//! assert_eq!(game.mistakes()[0].better, "take 1 from heap 2");
//! # Ok::<(), named::games::GameError>(())
//! ```

use crate::games::{Best, GameError, Position, Reason, Verdict};

/// How many moves a lost engine compares.
const STALLING_CHOICES: u64 = 100;

/// One side of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The one who types moves.
    User,
    /// The one who never errs.
    Engine,
}

/// A match. The engine replies at once, so it is the user's turn until the match is over.
#[derive(Clone, Debug)]
pub struct Match {
    start: Stage,
    rounds: Vec<Round>,
}

/// A move of the user's that lost a win or a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Which of the user's moves it was, from 1.
    pub number: usize,
    /// The words of the position before it.
    pub position: String,
    /// The move.
    pub played: String,
    /// The result that it gave up.
    pub missed: Verdict,
    /// A move that would have kept that result.
    pub better: String,
}

#[derive(Clone, Debug)]
struct Round {
    played: String,
    after: Stage,
}

/// The match when it is the user's turn, or over.
#[derive(Clone, Debug)]
struct Stage {
    position: Position,
    /// The engine's move that led here. `None` if the user starts, or has made the last move.
    reply: Option<String>,
    /// The user's result if both play perfectly from here.
    prospect: Verdict,
    /// The points of the user and of the engine, in a game with scores.
    points: Option<[i128; 2]>,
}

impl Match {
    /// A match from `position`, with the engine's opening made if it is `first`.
    pub fn new(position: Position, first: Player) -> Result<Self, GameError> {
        let best = position.best()?;
        let points = best.score.map(|_| [0, 0]);
        let start = match first {
            Player::Engine => Stage::after_reply(position, best, points),
            Player::User => Stage {
                position,
                reply: None,
                prospect: best.verdict,
                points,
            },
        };
        let rounds = Vec::new();
        Ok(Self { start, rounds })
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.stage().position
    }

    /// The engine's move that led to the position, if it made the last one.
    pub fn reply(&self) -> Option<&str> {
        self.stage().reply.as_deref()
    }

    /// The [`points`](Self::points) as counts of stones, unless one is negative.
    pub fn stones(&self) -> Option<[u128; 2]> {
        let [user, engine] = self.points()?.map(|points| points.try_into().ok());
        Some([user?, engine?])
    }

    /// The points that the user and the engine have scored, in a game with scores.
    pub fn points(&self) -> Option<[i128; 2]> {
        self.stage().points
    }

    /// The user's result if both play perfectly from here.
    pub fn prospect(&self) -> Verdict {
        self.stage().prospect
    }

    /// The user's result, once the match is over.
    pub fn result(&self) -> Option<Verdict> {
        self.position().is_over().then(|| self.prospect())
    }

    /// Makes the user's move, and the engine's reply.
    ///
    /// Nothing changes on an error: the move is not legal, or leaves too much to search.
    pub fn play(&mut self, text: &str) -> Result<(), GameError> {
        let before = self.position();
        let position = before.after(text)?;
        let (played, best) = (before.move_to(&position), position.best()?);
        let points = self
            .points()
            .map(|[user, engine]| [user + before.points_to(&position), engine]);
        let after = Stage::after_reply(position, best, points);
        self.rounds.push(Round { played, after });
        Ok(())
    }

    /// A best move for the user. `None` if all moves are as bad, or there is none.
    pub fn hint(&self) -> Result<Option<String>, GameError> {
        best_move(self.position())
    }

    /// Why the position now is won or lost for the user, as `solve` would say.
    pub fn reason(&self) -> Result<Reason, GameError> {
        let position = self.position();
        Ok(position.reason(position.best()?.verdict))
    }

    /// Takes back the user's last move and its reply. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.rounds.pop().is_some()
    }

    /// The moves that worsened the user's result: at most one from a win, and one from a draw.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let stages = [&self.start]
            .into_iter()
            .chain(self.rounds.iter().map(|round| &round.after));
        let rounds = (1..).zip(stages.zip(&self.rounds));
        let worse = rounds.filter(|(_, (before, round))| round.after.prospect < before.prospect);
        let mistakes = worse.filter_map(|(number, (before, round))| {
            Some(Mistake {
                number,
                position: before.position.describe(),
                played: round.played.clone(),
                missed: before.prospect,
                better: best_move(&before.position).ok()??,
            })
        });
        mistakes.collect()
    }

    fn stage(&self) -> &Stage {
        self.rounds.last().map_or(&self.start, |round| &round.after)
    }
}

impl Stage {
    /// The stage after the engine has moved in `position`, whose solution is `best`.
    fn after_reply(position: Position, best: Best, points: Option<[i128; 2]>) -> Self {
        let prospect = !best.verdict_when_ahead(points.map_or(0, |[user, engine]| engine - user));
        match engine_move(&position, best) {
            Some(next) => Self {
                reply: Some(position.move_to(&next)),
                points: points.map(|[user, engine]| [user, engine + position.points_to(&next)]),
                position: next,
                prospect,
            },
            None => Self {
                position,
                reply: None,
                prospect,
                points,
            },
        }
    }
}

/// Where the engine moves from `position`, whose solution is `best`. `None` if the game is over.
pub fn engine_move(position: &Position, best: Best) -> Option<Position> {
    // A lost engine takes little, which leaves the user the most room to go wrong.
    let stalling = || {
        position
            .moves(STALLING_CHOICES)
            .into_iter()
            .max_by_key(Position::size)
    };
    best.next.or_else(stalling)
}

fn best_move(position: &Position) -> Result<Option<String>, GameError> {
    Ok(position.best()?.next.map(|next| position.move_to(&next)))
}
