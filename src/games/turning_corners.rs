//! Turning Corners: coins lie on a grid, and a move turns the four corners of a rectangle whose
//! highest corner is a head.
//!
//! A position lists the heads as in [`coins`](super::coins).
//!
//! ```
//! use snippets::{games::turning_corners, Grundy, Outcome, Play};
//! assert_eq!(turning_corners::grundy(&[(8, 8)]), Grundy(13));
//! let next = turning_corners::turned(&[(2, 3)], (2, 3), (0, 0));
//! assert_eq!(next, [(0, 0), (0, 3), (2, 0)]);
//! assert_eq!(turning_corners::outcome(&next), Outcome::Loss);
//! assert_eq!(turning_corners::winning_move(&[(2, 3)], Play::Normal, 0), Ok(Some(next)));
//! ```

use crate::game::{search, Flow, Solved};
use crate::lists::unpaired;
use crate::math::{nim_product, Nimber};
use crate::solve::{afford, SolveError};
use crate::{Grundy, Outcome, Play};

/// The coordinates of a coin, from 0.
pub type Coin = (u64, u64);

/// The coins that show heads.
pub type Heads = Vec<Coin>;

/// The rules: calls `visit` with each position that one move reaches. O(n log n) for each.
pub fn moves(heads: &[Coin], mut visit: impl FnMut(&[Coin])) {
    options(heads).for_each(|next| visit(&next));
}

fn options(heads: &[Coin]) -> impl Iterator<Item = Heads> + '_ {
    let movable = unpaired(heads.to_vec()).into_iter().filter(|&(_, y)| y > 0);
    movable.flat_map(move |(x, y)| {
        (0..x).flat_map(move |a| (0..y).map(move |b| turned(heads, (x, y), (a, b))))
    })
}

/// The Grundy value: the nim-sum of the nim products of each head's coordinates. O(n).
/// [Example](self).
pub fn grundy(heads: &[Coin]) -> Grundy {
    heads.iter().map(|&(x, y)| Grundy(nim_product(x, y))).sum()
}

/// Who wins in normal play. O(n), for all of `u64`. [Example](self).
pub fn outcome(heads: &[Coin]) -> Outcome {
    grundy(heads).outcome()
}

/// Who wins in misere play.
///
/// No formula is known, so it lists the moves of each set of heads in reach: up to 2^(x y) sets
/// below a head at (x, y).
pub fn misere_outcome(heads: &[Coin], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&TurningCorners, heads.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, or `None` if there is none.
///
/// Normal play takes O(n log n), and one move of the budget for each length that it tries for one
/// side of the rectangle. Misere play is searched as in [`misere_outcome`]. [Example](self).
pub fn winning_move(
    heads: &[Coin],
    play: Play,
    budget: u64,
) -> Result<Option<Vec<Coin>>, SolveError> {
    match play {
        Play::Normal => move_worth(heads, Grundy::ZERO, budget),
        Play::Misere => search::winning_move(&TurningCorners, heads.to_vec(), play, budget),
    }
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at one move of the budget each and its outcome.
pub fn winning_moves(
    heads: &[Coin],
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<Coin>>, SolveError> {
    search::winning_moves(&TurningCorners, heads.to_vec(), play, budget)
}

fn move_worth(heads: &[Coin], value: Grundy, budget: u64) -> Solved<Option<Heads>> {
    let (heads, Grundy(sum)) = (unpaired(heads.to_vec()), grundy(heads) ^ value);
    let can_win = |&&(x, y): &&Coin| nim_product(x, y) ^ sum < nim_product(x, y);
    let Some(&(x, y)) = heads.iter().find(can_win) else {
        return Ok(None);
    };
    // A move changes the sum by the nim product of x ^ a and y ^ b, so either side fixes the other.
    let (short, long) = (x.min(y), x.max(y));
    for on_short in 0..short {
        afford(on_short.into(), budget)?;
        let on_long = long ^ (Nimber(sum) / Nimber(short ^ on_short)).0;
        if on_long < long {
            let lowest = if x <= y {
                (on_short, on_long)
            } else {
                (on_long, on_short)
            };
            return Ok(Some(turned(&heads, (x, y), lowest)));
        }
    }
    unreachable!("a head can move to every smaller value")
}

/// The heads, sorted, after the rectangle with these opposite corners is turned. O(n log n).
/// [Example](self).
pub fn turned(heads: &[Coin], (x, y): Coin, (a, b): Coin) -> Vec<Coin> {
    unpaired([heads, &[(x, y), (a, y), (x, b), (a, b)]].concat())
}

/// Turning Corners as a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug)]
pub struct TurningCorners;

impl crate::game::Game for TurningCorners {
    type Position = Heads;

    fn moves(&self, heads: &Heads, visit: impl FnMut(Heads) -> Flow) -> Flow {
        options(heads).try_for_each(visit)
    }

    fn is_move(&self, from: &Heads, to: &Heads) -> bool {
        let [low, left, right, high] = unpaired([&from[..], to].concat())[..] else {
            return false;
        };
        left == (low.0, high.1) && right == (high.0, low.1) && !to.contains(&high)
    }

    /// A head on an axis has no move, and turning it changes none.
    fn parts(&self, mut heads: Heads) -> Vec<Heads> {
        heads.retain(|&(x, y)| x > 0 && y > 0);
        vec![unpaired(heads)]
    }

    fn known_grundy(&self, heads: &Heads) -> Option<Grundy> {
        Some(grundy(heads))
    }

    fn winning_move(&self, heads: &Heads, play: Play, budget: u64) -> Solved<Option<Heads>> {
        winning_move(heads, play, budget)
    }

    fn lower_to(&self, heads: &Heads, value: Grundy, budget: u64) -> Solved<Option<Heads>> {
        move_worth(heads, value, budget)
    }
}
