//! Counting games: a move adds 1 to `step` to a running total, which may not pass `target`.
//!
//! The 21 game is misere play with a target of 21 and a step of 3; the 100 game is normal play with
//! 100 and 10. A total past the target counts as ended.
//!
//! ```
//! use snippets::{games::counting, Grundy, Outcome, Play};
//! assert_eq!(counting::misere_outcome(0, 21, 3), Outcome::Loss);
//! assert_eq!(counting::outcome(12, 100, 10), Outcome::Loss);
//! assert_eq!(counting::grundy(5, 100, 10), Grundy(7));
//! assert_eq!(counting::winning_move(5, 100, 10, Play::Normal), Some(12));
//! ```

use crate::game::{Flow, Solved};
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each total that one move reaches. O(1) for each.
pub fn moves(total: u64, target: u64, step: u64, visit: impl FnMut(u64)) {
    options(total, target, step).for_each(visit);
}

fn options(total: u64, target: u64, step: u64) -> impl Iterator<Item = u64> {
    (total..total.saturating_add(step).min(target)).map(|before| before + 1)
}

/// The Grundy value: the distance to the target, modulo `step + 1`. O(1), for all of `u64`.
/// [Example](self).
pub fn grundy(total: u64, target: u64, step: u64) -> Grundy {
    let left = target.saturating_sub(total);
    Grundy(step.checked_add(1).map_or(left, |cycle| left % cycle))
}

/// Who wins when reaching the target wins. O(1), for all of `u64`. [Example](self).
pub fn outcome(total: u64, target: u64, step: u64) -> Outcome {
    grundy(total, target, step).outcome()
}

/// Who wins when reaching the target loses: it is the race to the number before it. O(1), for all
/// of `u64`. [Example](self).
pub fn misere_outcome(total: u64, target: u64, step: u64) -> Outcome {
    Outcome::win_if(grundy(total, target, step) != Grundy(1))
}

/// The total after the winning move, which is unique, or `None` if there is none. O(1).
/// [Example](self).
pub fn winning_move(total: u64, target: u64, step: u64, play: Play) -> Option<u64> {
    let goal = target.saturating_sub(u64::from(play == Play::Misere));
    let Grundy(added) = grundy(total, goal, step);
    (added > 0).then_some(total + added)
}

/// A counting game as a [`Game`](crate::game::Game). Its position is the total.
#[derive(Clone, Copy, Debug)]
pub struct Counting {
    /// The total that ends the game.
    pub target: u64,
    /// The most that a move adds.
    pub step: u64,
}

impl crate::game::Game for Counting {
    type Position = u64;

    fn moves(&self, &total: &u64, visit: impl FnMut(u64) -> Flow) -> Flow {
        options(total, self.target, self.step).try_for_each(visit)
    }

    fn is_move(&self, &from: &u64, &to: &u64) -> bool {
        from < to && to - from <= self.step && to <= self.target
    }

    fn known_grundy(&self, &total: &u64) -> Option<Grundy> {
        Some(grundy(total, self.target, self.step))
    }

    fn known_outcome(&self, &total: &u64, play: Play) -> Option<Outcome> {
        Some(match play {
            Play::Normal => outcome(total, self.target, self.step),
            Play::Misere => misere_outcome(total, self.target, self.step),
        })
    }

    fn winning_move(&self, &total: &u64, play: Play, _: u64) -> Solved<Option<u64>> {
        Ok(winning_move(total, self.target, self.step, play))
    }

    fn winning_moves(&self, &total: &u64, play: Play, _: u64) -> Solved<Vec<u64>> {
        Ok(Vec::from_iter(winning_move(
            total,
            self.target,
            self.step,
            play,
        )))
    }

    fn lower_to(&self, &total: &u64, value: Grundy, _: u64) -> Solved<Option<u64>> {
        let own = grundy(total, self.target, self.step);
        Ok((value < own).then(|| total + (own.0 - value.0)))
    }
}
