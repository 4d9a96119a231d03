//! What can be asked of a position of a partisan game.

use snippets::partisan::Budget;
use snippets::{Play, Side};

use crate::appraisal::{Appraisal, MOST_STEPS};
use crate::games::error::Solved;
use crate::games::position::Position;

impl Position {
    /// Whose turn it is, in a partisan game.
    pub fn mover(&self) -> Option<Side> {
        self.state.sides().map(|sides| sides.mover())
    }

    /// The same position with `mover` to move. That changes nothing in an impartial game.
    #[must_use]
    pub fn with_mover(&self, mover: Side) -> Self {
        let state = self.state.sides().map(|sides| sides.with_mover(mover));
        state.map_or_else(|| self.clone(), |state| self.at(state))
    }

    /// The value of a partisan game in normal play, with its thermograph. Otherwise `None`.
    pub fn appraisal(&self) -> Solved<Option<Appraisal>> {
        let Some(sides) = self.state.sides().filter(|_| self.play == Play::Normal) else {
            return Ok(None);
        };
        let value = sides.canonical(&mut Budget::new(MOST_STEPS))?;
        Ok(Some(Appraisal::of(value)?))
    }
}
