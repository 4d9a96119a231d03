//! Who wins, and under which convention.

use std::ops::Not;

/// The result for the player to move, when both sides play perfectly.
///
/// `!outcome` is the same result as the opponent sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Some move wins: an N position.
    Win,
    /// Every move loses: a P position.
    Loss,
}

impl Outcome {
    /// [`Win`](Self::Win) if `mover_wins`, else [`Loss`](Self::Loss).
    pub fn win_if(mover_wins: bool) -> Self {
        if mover_wins {
            Self::Win
        } else {
            Self::Loss
        }
    }

    /// Whether the player to move wins.
    pub fn is_win(self) -> bool {
        self == Self::Win
    }

    /// Whether the player to move loses.
    pub fn is_loss(self) -> bool {
        self == Self::Loss
    }

    /// `win` if the player to move wins, else `loss`.
    ///
    /// ```
    /// use snippets::Outcome;
    /// assert_eq!(Outcome::Loss.pick("A wins", "B wins"), "B wins");
    /// ```
    pub fn pick<T>(self, win: T, loss: T) -> T {
        match self {
            Self::Win => win,
            Self::Loss => loss,
        }
    }
}

impl Not for Outcome {
    type Output = Self;

    fn not(self) -> Self {
        self.pick(Self::Loss, Self::Win)
    }
}

/// What becomes of a player who has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    /// That player loses: the last move wins.
    Normal,
    /// That player wins: the last move loses. Grundy values say nothing about this play.
    Misere,
}

impl Play {
    /// The outcome of a position that has no move.
    pub fn terminal_outcome(self) -> Outcome {
        Outcome::win_if(self == Self::Misere)
    }
}
