//! Grossman's version of [Euclid's game](super::euclid): no move may make a zero, so the game ends
//! at equal numbers.
//!
//! A pair that holds a zero counts as ended too.
//!
//! ```
//! use snippets::{games::euclid_equal, Grundy, Outcome, Play};
//! assert_eq!(euclid_equal::outcome(4, 4), Outcome::Loss);
//! assert_eq!(euclid_equal::misere_outcome(4, 8), Outcome::Loss);
//! assert_eq!(euclid_equal::grundy(2, 5), Grundy(2));
//! assert_eq!(euclid_equal::winning_move(3, 12, Play::Normal), Some((3, 3)));
//! ```

use super::euclid::{self, Pair};
use crate::game::{Flow, Solved};
use crate::{Grundy, Outcome, Play};

/// The rules: calls `visit` with each pair that one move reaches. O(1) for each.
pub fn moves(a: u64, b: u64, visit: impl FnMut((u64, u64))) {
    options(a, b).for_each(visit);
}

fn options(a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> {
    euclid::options(a, b).filter(|&(a, b)| a > 0 && b > 0)
}

/// The Grundy value: the difference of `a / b` and `b / a`, rounded down (Nivasch). O(1).
/// [Example](self).
pub fn grundy(a: u64, b: u64) -> Grundy {
    let (a, b) = (u128::from(a), u128::from(b));
    Grundy((a * a).abs_diff(b * b).checked_div(a * b).unwrap_or(0) as u64)
}

/// Who wins when making the numbers equal wins. O(1), for all of `u64`.
///
/// The mover loses exactly when the ratio is below the golden ratio. [Example](self).
pub fn outcome(a: u64, b: u64) -> Outcome {
    Outcome::win_if(a > 0 && b > 0 && !euclid::are_close(a, b))
}

/// Who wins when making the numbers equal loses. O(log min(a, b)).
///
/// It is the normal outcome, reversed where the ratio is that of neighbouring Fibonacci numbers
/// (Gurvich): there every move to the end is forced. [Example](self).
pub fn misere_outcome(a: u64, b: u64) -> Outcome {
    let (mut small, mut large) = (a.min(b), a.max(b));
    while small > 0 && small < large {
        if large - small > small {
            return outcome(a, b);
        }
        (small, large) = (large - small, small);
    }
    !outcome(a, b)
}

/// The pair after the winning move, which is unique, or `None` if there is none.
///
/// It costs as much as the outcome. [Example](self).
pub fn winning_move(a: u64, b: u64, play: Play) -> Option<(u64, u64)> {
    let candidates = euclid::deepest_moves(a, b).into_iter().flatten();
    candidates.filter(|&(a, b)| a > 0 && b > 0).find(|&(a, b)| {
        match play {
            Play::Normal => outcome(a, b),
            Play::Misere => misere_outcome(a, b),
        }
        .is_loss()
    })
}

/// This version as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct EuclidEqual;

impl crate::game::Game for EuclidEqual {
    type Position = Pair;

    fn moves(&self, &(a, b): &Pair, visit: impl FnMut(Pair) -> Flow) -> Flow {
        options(a, b).try_for_each(visit)
    }

    fn is_move(&self, from: &Pair, to: &Pair) -> bool {
        to.0 > 0 && to.1 > 0 && euclid::Euclid.is_move(from, to)
    }

    fn parts(&self, (a, b): Pair) -> Vec<Pair> {
        vec![(a.min(b), a.max(b))]
    }

    fn known_grundy(&self, &(a, b): &Pair) -> Option<Grundy> {
        Some(grundy(a, b))
    }

    fn known_outcome(&self, &(a, b): &Pair, play: Play) -> Option<Outcome> {
        Some(match play {
            Play::Normal => outcome(a, b),
            Play::Misere => misere_outcome(a, b),
        })
    }

    fn winning_move(&self, &(a, b): &Pair, play: Play, _: u64) -> Solved<Option<Pair>> {
        Ok(winning_move(a, b, play))
    }

    fn winning_moves(&self, &(a, b): &Pair, play: Play, _: u64) -> Solved<Vec<Pair>> {
        Ok(Vec::from_iter(winning_move(a, b, play)))
    }

    fn lower_to(&self, pair: &Pair, value: Grundy, _: u64) -> Solved<Option<Pair>> {
        Ok(euclid::move_worth(*pair, value, grundy).filter(|next| self.is_move(pair, next)))
    }
}
