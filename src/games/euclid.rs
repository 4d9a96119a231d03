//! Euclid's game (Cole and Davie): a move subtracts a positive multiple of the smaller number from
//! the larger, and the game ends at a zero.
//!
//! The numbers may come in either order. For the version that ends at equal numbers, see
//! [`euclid_equal`].
//!
//! ```
//! use snippets::{games::euclid, Grundy, Outcome, Play};
//! assert_eq!(euclid::outcome(25, 7), Outcome::Win);
//! assert_eq!(euclid::misere_outcome(7, 7), Outcome::Loss);
//! assert_eq!(euclid::grundy(25, 7), Grundy(3));
//! assert_eq!(euclid::winning_move(25, 7, Play::Normal), Some((11, 7)));
//!
//! let mut options = Vec::new();
//! euclid::moves(25, 7, |next| options.push(next));
//! assert_eq!(options, [(18, 7), (11, 7), (4, 7)]);
//! ```

use super::euclid_equal;
use crate::game::{Flow, Solved};
use crate::{Grundy, Outcome, Play};

/// The two numbers.
pub type Pair = (u64, u64);

/// The rules: calls `visit` with each pair that one move reaches. O(1) for each. [Example](self).
pub fn moves(a: u64, b: u64, visit: impl FnMut((u64, u64))) {
    options(a, b).for_each(visit);
}

pub(super) fn options(a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> {
    let (small, large) = (a.min(b), a.max(b));
    (1..=large.checked_div(small).unwrap_or(0)).map(move |n| with_larger(a, b, large - n * small))
}

/// Who wins when making a zero wins. O(1), for all of `u64`.
///
/// The mover loses exactly when the numbers differ and their ratio is below the golden ratio (Cole
/// and Davie), or when one is zero already. [Example](self).
pub fn outcome(a: u64, b: u64) -> Outcome {
    Outcome::win_if(a > 0 && b > 0 && (a == b || !are_close(a, b)))
}

/// Who wins when making a zero loses. O(1), for all of `u64`.
///
/// The mover loses exactly when the ratio is below the golden ratio. [Example](self).
pub fn misere_outcome(a: u64, b: u64) -> Outcome {
    Outcome::win_if(!are_close(a, b))
}

/// The Grundy value (Cairns, Ho and Lengyel). O(log min(a, b)). [Example](self).
pub fn grundy(a: u64, b: u64) -> Grundy {
    let (mut small, mut large) = (a.min(b), a.max(b));
    let Some(first_quotient) = large.checked_div(small) else {
        return Grundy::ZERO;
    };
    // The two versions differ only where all the quotients of Euclid's algorithm are equal.
    let Grundy(value) = euclid_equal::grundy(a, b);
    let mut odd_steps = false;
    while small > 0 {
        if large / small != first_quotient {
            return Grundy(value);
        }
        (small, large) = (large % small, small);
        odd_steps = !odd_steps;
    }
    Grundy(if odd_steps { value + 1 } else { value - 1 })
}

/// The pair after the winning move, which is unique, or `None` if there is none. O(1).
/// [Example](self).
pub fn winning_move(a: u64, b: u64, play: Play) -> Option<(u64, u64)> {
    deepest_moves(a, b).into_iter().flatten().find(|&(a, b)| {
        match play {
            Play::Normal => outcome(a, b),
            Play::Misere => misere_outcome(a, b),
        }
        .is_loss()
    })
}

/// Whether the ratio is below the golden ratio. In integers: `f64` is wrong from about 10^8 on.
pub(super) fn are_close(a: u64, b: u64) -> bool {
    let (small, large) = (a.min(b) as u128, a.max(b) as u128);
    large * (large - small) < small * small
}

/// The three moves that subtract most. In neither version is a pair with a ratio above 2 lost,
/// short of a zero, so no other move can win.
pub(super) fn deepest_moves(a: u64, b: u64) -> [Option<(u64, u64)>; 3] {
    let (small, large) = (a.min(b), a.max(b));
    [0, 1, 2].map(|kept| {
        (kept < large.checked_div(small)?).then(|| with_larger(a, b, large % small + kept * small))
    })
}

/// The pair with its larger number replaced by `to`.
fn with_larger(a: u64, b: u64, to: u64) -> (u64, u64) {
    if a >= b {
        (to, b)
    } else {
        (a, to)
    }
}

/// The move to a pair whose `grundy` is `value`. In both versions a pair is worth its quotient or
/// 1 less, so the larger number keeps one of two multiples of the smaller, or none.
pub(super) fn move_worth(
    (a, b): Pair,
    value: Grundy,
    grundy: fn(u64, u64) -> Grundy,
) -> Option<Pair> {
    let (small, large) = (a.min(b), a.max(b));
    let most = large.checked_div(small)?;
    let quotients = [value.0.saturating_add(1), value.0, 0]
        .into_iter()
        .filter(|&kept| kept < most);
    let mut options = quotients.map(|kept| with_larger(a, b, large % small + kept * small));
    options.find(|&(a, b)| grundy(a, b) == value)
}

/// Euclid's game as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct Euclid;

impl crate::game::Game for Euclid {
    type Position = Pair;

    fn moves(&self, &(a, b): &Pair, visit: impl FnMut(Pair) -> Flow) -> Flow {
        options(a, b).try_for_each(visit)
    }

    fn is_move(&self, &(a, b): &Pair, &(c, d): &Pair) -> bool {
        let takes_multiple =
            |from: u64, to: u64, of| to < from && (from - to).checked_rem(of) == Some(0);
        (b == d && takes_multiple(a, c, b)) || (a == c && takes_multiple(b, d, a))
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

    fn lower_to(&self, &pair: &Pair, value: Grundy, _: u64) -> Solved<Option<Pair>> {
        Ok(move_worth(pair, value, grundy))
    }
}
