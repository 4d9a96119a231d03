//! What perfect play makes of a position.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Not;

use snippets::Outcome;
use snippets::games::scoring_nim::Fraction;
use snippets::solve::Retrograde;

/// How a position ends under perfect play, and a move that gets there.
#[derive(Clone, Debug)]
pub struct Solution<P> {
    /// The result for the player to move.
    pub verdict: Verdict,
    /// The mover's final lead, in a game with scores.
    pub score: Option<Score>,
    /// The position after a best move. `None` with no legal move, or in a lost game without scores.
    pub next: Option<P>,
}

/// A result for one player, from worst to best. Only a game with scores or cycles can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The opponent wins.
    Loss,
    /// The scores end level, or play goes on for ever.
    Draw,
    /// This player wins.
    Win,
}

/// The mover's final lead. It prints as `3`, `5/2` or `-inf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// A lead that decides the game.
    Points(Fraction),
    /// The last stone is worth more than any number of the others.
    Infinite(Outcome),
    /// The last candy decides the game, whatever the lead.
    Candies {
        /// Who wins.
        outcome: Outcome,
        /// The mover's candies less the opponent's.
        lead: i128,
    },
}

/// Why a position ends as it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The argument, in a line.
    pub line: String,
    /// The sum that it speaks of, if one is shown: Nim's binary columns.
    pub working: Vec<String>,
}

impl<P> Solution<P> {
    /// The solution of a game with scores, where nobody is ahead yet.
    pub fn by_score(score: Score, next: Option<P>) -> Self {
        Self {
            verdict: score.verdict(0),
            score: Some(score),
            next,
        }
    }

    /// The solution at `index` of a game with cycles, whose indices `position` turns into positions.
    pub fn by_retrograde(game: &Retrograde, index: usize, position: impl Fn(usize) -> P) -> Self {
        let verdict = game
            .verdict(index)
            .pick(Verdict::Win, Verdict::Loss, Verdict::Draw);
        let next = game.best_move(index).filter(|_| verdict != Verdict::Loss);
        Self {
            verdict,
            score: None,
            next: next.map(position),
        }
    }

    /// The result for a mover who has already scored `ahead` points more than the opponent.
    pub fn verdict_when_ahead(&self, ahead: i128) -> Verdict {
        self.score
            .map_or(self.verdict, |score| score.verdict(ahead))
    }

    pub(super) fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Solution<Q> {
        Solution {
            verdict: self.verdict,
            score: self.score,
            next: self.next.map(convert),
        }
    }
}

impl Score {
    /// The result for a mover who is already `ahead` by so many stones.
    pub fn verdict(self, ahead: i128) -> Verdict {
        match self {
            Self::Infinite(outcome) | Self::Candies { outcome, .. } => outcome.into(),
            Self::Points(lead) => match lead.numerator().cmp(&(-ahead * lead.denominator())) {
                Ordering::Less => Verdict::Loss,
                Ordering::Equal => Verdict::Draw,
                Ordering::Greater => Verdict::Win,
            },
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(lead) => lead.fmt(formatter),
            Self::Infinite(outcome) => outcome.pick("inf", "-inf").fmt(formatter),
            Self::Candies { lead, .. } => lead.fmt(formatter),
        }
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        outcome.pick(Self::Win, Self::Loss)
    }
}

/// The same result as the opponent sees it.
impl Not for Verdict {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}
