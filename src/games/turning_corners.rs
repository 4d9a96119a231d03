//! Turning Corners: coins lie on a grid, and a move turns the four corners of a rectangle whose
//! highest corner is a head.
//!
//! A position lists the heads as in [`coins`](super::coins).
//!
//! ```
//! use snippets::{games::turning_corners, Grundy};
//! assert_eq!(turning_corners::grundy(&[(8, 8)]), Grundy(13));
//! ```

use super::lists::unpaired;
use super::search::{self, afford, Rules};
use crate::math::{nim_product, Nimber};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// The coordinates of a coin, from 0.
pub type Coin = (u64, u64);

/// The rules: calls `visit` with each position that one move reaches.
pub fn moves(heads: &[Coin], mut visit: impl FnMut(&[Coin])) {
    let heads = unpaired(heads.to_vec());
    for &(x, y) in heads.iter().filter(|&&(_, y)| y > 0) {
        for a in 0..x {
            (0..y).for_each(|b| visit(&turned(&heads, (x, y), (a, b))));
        }
    }
}

/// The Grundy value: the nim-sum of the nim products of each head's coordinates. O(n).
pub fn grundy(heads: &[Coin]) -> Grundy {
    heads.iter().map(|&(x, y)| Grundy(nim_product(x, y))).sum()
}

/// Who wins in normal play. O(n), for all of `u64`.
pub fn outcome(heads: &[Coin]) -> Outcome {
    grundy(heads).outcome()
}

/// Who wins in misere play, by search.
pub fn misere_outcome(heads: &[Coin], budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&Game, heads.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost. Misere play is searched.
///
/// Normal play tries the lengths of one side of the rectangle, at one move of the budget each.
pub fn winning_move(
    heads: &[Coin],
    play: Play,
    budget: u64,
) -> Result<Option<Vec<Coin>>, SolveError> {
    if play == Play::Misere {
        return search::winning_move(&Game, heads.to_vec(), play, budget);
    }
    let (heads, Grundy(sum)) = (unpaired(heads.to_vec()), grundy(heads));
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

/// The position after each move that leaves the opponent lost, by trying every move.
pub fn winning_moves(
    heads: &[Coin],
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<Coin>>, SolveError> {
    search::winning_moves(&Game, heads.to_vec(), play, budget)
}

fn turned(heads: &[Coin], (x, y): Coin, (a, b): Coin) -> Vec<Coin> {
    unpaired([heads, &[(x, y), (a, y), (x, b), (a, b)]].concat())
}

struct Game;

impl Rules for Game {
    type Position = Vec<Coin>;

    fn moves(&self, heads: &Vec<Coin>, mut visit: impl FnMut(Vec<Coin>)) {
        moves(heads, |next| visit(next.to_vec()));
    }

    /// A head on an axis has no move, and turning it changes none.
    fn parts(&self, mut heads: Vec<Coin>) -> Vec<Vec<Coin>> {
        heads.retain(|&(x, y)| x > 0 && y > 0);
        vec![unpaired(heads)]
    }

    fn known_outcome(&self, heads: &Vec<Coin>, play: Play) -> Option<Outcome> {
        (play == Play::Normal).then(|| outcome(heads))
    }
}
