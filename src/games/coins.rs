//! Coin-turning games: coins lie at 0, 1, 2 and so on, and a move turns a head to tails, together
//! with lower coins as the [`Rule`] allows.
//!
//! A position lists the heads in any order, and a coin listed twice is tails. Positions come back
//! sorted. For two dimensions, see [`turning_corners`](super::turning_corners).
//!
//! ```
//! use snippets::games::coins::{self, Rule};
//! use snippets::{Grundy, Outcome, Play};
//! assert_eq!(coins::grundy(&[3], Rule::MockTurtles), Grundy(7));
//! assert_eq!(coins::outcome(&[0, 1, 2], Rule::Turtles), Outcome::Loss);
//! let best = coins::winning_move(&[0, 1, 5], Rule::Turtles, Play::Normal, 0);
//! assert_eq!(best, Ok(Some(vec![0, 1, 2])));
//! assert_eq!(coins::misere_outcome(&[0], Rule::Turtles, 10), Ok(Outcome::Loss));
//! ```

use crate::game::{search, Flow, Solved};
use crate::lists::{unpaired, Heaps};
use crate::solve::{afford, SolveError};
use crate::{Grundy, Outcome, Play};

/// Which lower coins are turned with the head. Each rule is a [`Game`](crate::game::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Exactly one. A head at x has the value x.
    Twins,
    /// Turning Turtles: at most one. A head at x has the value x + 1.
    Turtles,
    /// At most two. A head at x has the value 2 x or 2 x + 1, whichever has an odd number of bits.
    MockTurtles,
    /// Any run directly below it. A head at x has the lowest bit of x + 1 as its value.
    Ruler,
}

/// The rules: calls `visit` with each position that one move reaches.
///
/// Each costs a sort of the heads and the turned coins.
pub fn moves(heads: &[u64], rule: Rule, mut visit: impl FnMut(&[u64])) {
    _ = try_moves(heads, rule, |next| {
        visit(&next);
        Flow::Continue(())
    });
}

fn try_moves(heads: &[u64], rule: Rule, mut visit: impl FnMut(Heaps) -> Flow) -> Flow {
    let heads = unpaired(heads.to_vec());
    for &head in &heads {
        if rule != Rule::Twins {
            visit(turned(&heads, [head]))?;
        }
        for lower in (0..head).rev() {
            match rule {
                Rule::Ruler => visit(turned(&heads, lower..=head))?,
                _ => visit(turned(&heads, [lower, head]))?,
            }
            if rule == Rule::MockTurtles {
                (0..lower).try_for_each(|lowest| visit(turned(&heads, [lowest, lower, head])))?;
            }
        }
    }
    Flow::Continue(())
}

/// The Grundy value: the nim-sum of the heads' values. O(n). [Example](self).
///
/// # Panics
///
/// If the value is past `u64`, which takes a head at 2^63 or beyond.
pub fn grundy(heads: &[u64], rule: Rule) -> Grundy {
    Grundy(
        sum(heads, rule)
            .try_into()
            .expect("the value is past u64::MAX"),
    )
}

/// Who wins in normal play. O(n), for all of `u64`. [Example](self).
pub fn outcome(heads: &[u64], rule: Rule) -> Outcome {
    Outcome::win_if(sum(heads, rule) != 0)
}

/// Who wins in misere play.
///
/// No formula is known, so it lists the moves of each set of heads in reach: up to 2^n sets for n
/// coins. [Example](self).
pub fn misere_outcome(heads: &[u64], rule: Rule, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&rule, heads.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost, or `None` if there is none.
///
/// O(n log n) in normal play, but each coin of a ruler's run costs one move of the budget. Misere
/// play is searched as in [`misere_outcome`]. [Example](self).
pub fn winning_move(
    heads: &[u64],
    rule: Rule,
    play: Play,
    budget: u64,
) -> Result<Option<Vec<u64>>, SolveError> {
    match play {
        Play::Normal => move_worth(heads, rule, Grundy::ZERO, budget),
        Play::Misere => search::winning_move(&rule, heads.to_vec(), play, budget),
    }
}

/// The position after each move that leaves the opponent lost.
///
/// It tries every move, at one move of the budget each and its outcome.
pub fn winning_moves(
    heads: &[u64],
    rule: Rule,
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<u64>>, SolveError> {
    search::winning_moves(&rule, heads.to_vec(), play, budget)
}

fn move_worth(heads: &[u64], rule: Rule, wanted: Grundy, budget: u64) -> Solved<Option<Heaps>> {
    let (heads, sum) = (
        unpaired(heads.to_vec()),
        sum(heads, rule) ^ u128::from(wanted.0),
    );
    let Some(&head) = heads
        .iter()
        .find(|&&head| value(head, rule) ^ sum < value(head, rule))
    else {
        return Ok(None);
    };
    // The lower coins that are turned must have this nim-sum.
    let target = value(head, rule) ^ sum;
    let lower = match rule {
        Rule::Twins => vec![target],
        _ if target == 0 => vec![],
        Rule::Turtles => vec![target - 1],
        Rule::MockTurtles if target.count_ones() % 2 == 1 => vec![target / 2],
        Rule::MockTurtles => vec![
            (1 << target.ilog2()) / 2,
            (target ^ 1 << target.ilog2()) / 2,
        ],
        Rule::Ruler => {
            // The nim-sum of the run is the Gray code of its length.
            let length = (0..u64::BITS).fold(0, |length, shift| length ^ target >> shift);
            afford(length, budget)?;
            (u128::from(head) - length..head.into()).collect()
        }
    };
    let coins = lower.into_iter().map(|coin| coin as u64).chain([head]);
    Ok(Some(turned(&heads, coins)))
}

fn value(head: u64, rule: Rule) -> u128 {
    let head = u128::from(head);
    match rule {
        Rule::Twins => head,
        Rule::Turtles => head + 1,
        Rule::MockTurtles => 2 * head + u128::from(head.count_ones() % 2 == 0),
        Rule::Ruler => 1 << head.trailing_ones(),
    }
}

fn sum(heads: &[u64], rule: Rule) -> u128 {
    heads.iter().fold(0, |sum, &head| sum ^ value(head, rule))
}

fn turned(heads: &[u64], coins: impl IntoIterator<Item = u64>) -> Vec<u64> {
    unpaired(heads.iter().copied().chain(coins).collect())
}

impl crate::game::Game for Rule {
    type Position = Heaps;

    fn moves(&self, heads: &Heaps, visit: impl FnMut(Heaps) -> Flow) -> Flow {
        try_moves(heads, *self, visit)
    }

    fn is_move(&self, from: &Heaps, to: &Heaps) -> bool {
        let coins = turned(from, to.iter().copied());
        let (Some(lowest), Some(highest)) = (coins.first(), coins.last()) else {
            return false;
        };
        let fits = match self {
            Self::Twins => coins.len() == 2,
            Self::Turtles => coins.len() <= 2,
            Self::MockTurtles => coins.len() <= 3,
            Self::Ruler => highest - lowest < coins.len() as u64,
        };
        fits && !to.contains(highest)
    }

    fn parts(&self, heads: Heaps) -> Vec<Heaps> {
        vec![unpaired(heads)]
    }

    fn known_grundy(&self, heads: &Heaps) -> Option<Grundy> {
        sum(heads, *self).try_into().ok().map(Grundy)
    }

    fn known_outcome(&self, heads: &Heaps, play: Play) -> Option<Outcome> {
        (play == Play::Normal).then(|| outcome(heads, *self))
    }

    fn winning_move(&self, heads: &Heaps, play: Play, budget: u64) -> Solved<Option<Heaps>> {
        winning_move(heads, *self, play, budget)
    }

    fn lower_to(&self, heads: &Heaps, value: Grundy, budget: u64) -> Solved<Option<Heaps>> {
        move_worth(heads, *self, value, budget)
    }
}
