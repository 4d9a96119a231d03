//! The two players of a game in which their moves differ.

use std::ops::Not;

/// A player of a partisan game. Positive values favour Left, and `!side` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The player who wants the value high.
    Left,
    /// The player who wants the value low.
    Right,
}

impl Side {
    /// `left` for Left, and `right` for Right.
    pub fn pick<T>(self, left: T, right: T) -> T {
        match self {
            Self::Left => left,
            Self::Right => right,
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        self.pick(Self::Right, Self::Left)
    }
}
