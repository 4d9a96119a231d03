//! The moves of a game that is played for points.

use super::{Labelled, Moves};

/// What the rules of a [`MinimaxSolver`](super::MinimaxSolver) or an
/// [`AlphaBetaSolver`](super::AlphaBetaSolver) write into.
pub type ScoreMoves<P, L = ()> = Moves<P, L, Score>;

/// A move that a solver of scoring games found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreMove<P, L = ()> {
    /// The label that the rules gave it.
    pub label: L,
    /// The points that it scores at once.
    pub gain: i64,
    /// The position after it, or `None` after `end` or `pass`.
    pub to: Option<P>,
}

#[derive(Clone, Copy)]
pub struct Score {
    pub(super) gain: i64,
    pub(super) turn: Turn,
    /// It is the opponent's move after a pass, listed behind the mover's own.
    pub(super) is_reply: bool,
}

/// Who moves next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Turn {
    Opponent,
    Again,
    End,
    Pass,
}

impl Turn {
    pub(super) fn has_part(self) -> bool {
        matches!(self, Self::Opponent | Self::Again)
    }
}

impl<P> Moves<P, (), Score> {
    /// A move that scores `gain` and leaves `next` to the opponent.
    pub fn to(&mut self, next: P, gain: i64) {
        self.label(()).to(next, gain);
    }

    /// A move that scores `gain`, after which the same player moves again from `next`.
    pub fn again(&mut self, next: P, gain: i64) {
        self.label(()).again(next, gain);
    }

    /// A move that scores `gain` and ends the game. It also gives a final position its worth.
    pub fn end(&mut self, gain: i64) {
        self.label(()).end(gain);
    }

    /// The mover may pass, which leaves `next` to the opponent. Two passes in a row end the game.
    ///
    /// `next` is the same position, with the turn changed if positions record it.
    pub fn pass(&mut self, next: P) {
        self.label(()).pass(next);
    }
}

impl<P, L> Labelled<'_, P, L, Score> {
    /// The move scores `gain` and leaves `next` to the opponent.
    pub fn to(self, next: P, gain: i64) {
        self.score(Some(next), gain, Turn::Opponent);
    }

    /// The move scores `gain`, and the same player moves again from `next`.
    pub fn again(self, next: P, gain: i64) {
        self.score(Some(next), gain, Turn::Again);
    }

    /// The move scores `gain` and ends the game.
    pub fn end(self, gain: i64) {
        self.score(None, gain, Turn::End);
    }

    /// The move is a pass, which leaves `next` to the opponent. Two in a row end the game.
    ///
    /// # Panics
    ///
    /// If the position has listed a pass already.
    pub fn pass(self, next: P) {
        let earlier = self.moves.after_pass.replace(next);
        assert!(earlier.is_none(), "a position lists two passes");
        self.score(None, 0, Turn::Pass);
    }

    #[inline]
    fn score(self, next: Option<P>, gain: i64, turn: Turn) {
        self.push(next, |_| Score {
            gain,
            turn,
            is_reply: false,
        });
    }
}

impl<P, L> Moves<P, L, Score> {
    /// Lists the moves of `position`, and returns what its pass leaves, if it has one.
    #[inline]
    pub(super) fn list(
        &mut self,
        rules: &mut impl FnMut(&P, &mut Self),
        position: &P,
    ) -> Option<P> {
        self.after_pass = None;
        rules(position, self);
        self.after_pass.take()
    }
}

/// Those of `moves`, whose parts are `parts`, that have the highest of `leads`.
pub(super) fn best_of<P, L, V: Ord>(
    moves: Vec<(L, Score)>,
    parts: Vec<P>,
    leads: &[V],
) -> Vec<ScoreMove<P, L>> {
    let (best, mut parts) = (leads.iter().max(), parts.into_iter());
    let found = moves
        .into_iter()
        .zip(leads)
        .filter_map(|((label, score), lead)| {
            let to = score.turn.has_part().then(|| parts.next()).flatten();
            (Some(lead) == best).then_some(ScoreMove {
                label,
                gain: score.gain,
                to,
            })
        });
    found.collect()
}
