//! A position of any game, and what can be asked of it.

use std::collections::HashSet;
use std::fmt;
use std::rc::Rc;

use snippets::{Grundy, Outcome, Play};

use super::erased::State;
use super::notation::joined;
use super::{Best, GameError, Reason, Verdict, Word};

/// A position of a [`Game`](super::Game) under one convention. It prints as its words.
#[derive(Clone)]
pub struct Position {
    name: Rc<str>,
    play: Play,
    state: State,
}

impl Position {
    pub(super) fn new(name: Rc<str>, play: Play, state: State) -> Self {
        Self { name, play, state }
    }

    /// The name under which [`words`](Self::words) is this position. It changes only where a token
    /// moves or building ends.
    pub fn game(&self) -> String {
        let renamed = self.state.renamed();
        renamed.unwrap_or_else(|| self.name.to_string())
    }

    /// The position as it is typed.
    pub fn words(&self) -> Vec<Word> {
        self.state.write()
    }

    /// The convention, which a game such as `21` fixes whatever was asked for.
    pub fn play(&self) -> Play {
        self.play
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.moves(1).is_empty()
    }

    /// The positions after the first moves that the rules list, up to `most`. Some may be equal.
    pub fn moves(&self, most: u64) -> Vec<Self> {
        let listed = self.state.first_moves(most).into_iter();
        listed.map(|next| self.at(next)).collect()
    }

    /// Who wins, and by which move.
    pub fn best(&self) -> Result<Best, GameError> {
        let score = self.state.score(self.play)?;
        let next = self.state.best_move(self.play)?.map(|next| self.at(next));
        let verdict = match score {
            Some(score) => score.verdict(0),
            None if next.is_none() && self.is_over() => self.play.terminal_outcome().into(),
            None => Outcome::win_if(next.is_some()).into(),
        };
        Ok(Best {
            verdict,
            score,
            next,
        })
    }

    /// The position after each best move, once each.
    pub fn best_moves(&self) -> Result<Vec<Self>, GameError> {
        let best = self.state.best_moves(self.play)?.into_iter();
        let mut seen = HashSet::new();
        Ok(best
            .map(|next| self.at(next))
            .filter(|next| seen.insert((next.game(), next.to_string())))
            .collect())
    }

    /// The Grundy value. `None` in misere play, in a game with scores, and past a short search.
    pub fn grundy(&self) -> Option<Grundy> {
        (self.play == Play::Normal).then(|| self.state.grundy())?
    }

    /// [`grundy`](Self::grundy), which needs no search where `best` shows the position lost.
    pub fn grundy_given(&self, best: &Best) -> Option<Grundy> {
        match (best.verdict, best.score, self.play) {
            (Verdict::Loss, None, Play::Normal) => Some(Grundy::ZERO),
            _ => self.grundy(),
        }
    }

    /// Why the position has the `verdict` that [`best`](Self::best) gave.
    pub fn reason(&self, verdict: Verdict) -> Reason {
        if self.is_over() {
            let (line, working) = ("no move is left".to_owned(), Vec::new());
            return Reason { line, working };
        }
        let by_definition = || match verdict {
            Verdict::Win => "after that move, whatever the opponent does has a winning reply",
            Verdict::Loss | Verdict::Draw => "every move leaves the opponent a winning reply",
        };
        let theorem = self.state.reason(self.play);
        match theorem {
            Some(line) => Reason {
                line,
                working: self.state.working(),
            },
            None => Reason {
                line: by_definition().to_owned(),
                working: Vec::new(),
            },
        }
    }

    /// The lines of a picture, with the numbers that a move refers to.
    pub fn picture(&self) -> Vec<String> {
        self.state.draw()
    }

    /// The position after the move in `text`, such as `take 2 from heap 1`.
    pub fn after(&self, text: &str) -> Result<Self, GameError> {
        let next = self.state.read_move(&text.to_lowercase());
        Ok(self.at(next.map_err(GameError::BadMove)?))
    }

    /// The move that leads to `next`, in words that [`after`](Self::after) accepts.
    ///
    /// # Panics
    ///
    /// It may, unless one move leads there.
    pub fn move_to(&self, next: &Self) -> String {
        let text = self.state.write_move(&*next.state);
        text.expect("both positions are of one game")
    }

    /// How to type a move, by example.
    pub fn move_help(&self) -> &'static str {
        self.state.move_help()
    }

    /// How much is left to play with: the stones, in a game with scores.
    pub fn size(&self) -> u128 {
        self.state.size()
    }

    fn at(&self, state: State) -> Self {
        Self::new(Rc::clone(&self.name), self.play, state)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        joined(self.words(), " ").fmt(formatter)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {self} ({:?})", self.game(), self.play)
    }
}
