//! Coin-turning games: coins lie at 0, 1, 2 and so on, and a move turns a head to tails, together
//! with lower coins as the [`Rule`] allows.
//!
//! A position lists the heads in any order, and a coin listed twice is tails. Positions come back
//! sorted. For two dimensions, see [`turning_corners`](super::turning_corners).
//!
//! ```
//! use snippets::games::coins::{self, Rule};
//! use snippets::{Grundy, Play};
//! assert_eq!(coins::grundy(&[3], Rule::MockTurtles), Grundy(7));
//! let best = coins::winning_move(&[0, 1, 5], Rule::Turtles, Play::Normal, 0);
//! assert_eq!(best, Ok(Some(vec![0, 1, 2])));
//! ```

use super::lists::unpaired;
use super::search::{self, afford, Rules};
use crate::solve::SolveError;
use crate::{Grundy, Outcome, Play};

/// Which lower coins are turned with the head.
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
pub fn moves(heads: &[u64], rule: Rule, mut visit: impl FnMut(&[u64])) {
    let heads = unpaired(heads.to_vec());
    for &head in &heads {
        if rule != Rule::Twins {
            visit(&turned(&heads, [head]));
        }
        for lower in (0..head).rev() {
            match rule {
                Rule::Ruler => visit(&turned(&heads, lower..=head)),
                _ => visit(&turned(&heads, [lower, head])),
            }
            if rule == Rule::MockTurtles {
                (0..lower).for_each(|lowest| visit(&turned(&heads, [lowest, lower, head])));
            }
        }
    }
}

/// The Grundy value: the nim-sum of the heads' values. O(n).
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

/// Who wins in normal play. O(n), for all of `u64`.
pub fn outcome(heads: &[u64], rule: Rule) -> Outcome {
    Outcome::win_if(sum(heads, rule) != 0)
}

/// Who wins in misere play, by search.
pub fn misere_outcome(heads: &[u64], rule: Rule, budget: u64) -> Result<Outcome, SolveError> {
    search::outcome(&rule, heads.to_vec(), Play::Misere, budget)
}

/// The position after a move that leaves the opponent lost. O(n log n); misere play is searched.
///
/// A ruler's run counts against the budget by its length.
pub fn winning_move(
    heads: &[u64],
    rule: Rule,
    play: Play,
    budget: u64,
) -> Result<Option<Vec<u64>>, SolveError> {
    if play == Play::Misere {
        return search::winning_move(&rule, heads.to_vec(), play, budget);
    }
    let (heads, sum) = (unpaired(heads.to_vec()), sum(heads, rule));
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

/// The position after each move that leaves the opponent lost, by trying every move.
pub fn winning_moves(
    heads: &[u64],
    rule: Rule,
    play: Play,
    budget: u64,
) -> Result<Vec<Vec<u64>>, SolveError> {
    search::winning_moves(&rule, heads.to_vec(), play, budget)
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

impl Rules for Rule {
    type Position = Vec<u64>;

    fn moves(&self, heads: &Vec<u64>, mut visit: impl FnMut(Vec<u64>)) {
        moves(heads, *self, |next| visit(next.to_vec()));
    }

    fn parts(&self, heads: Vec<u64>) -> Vec<Vec<u64>> {
        vec![unpaired(heads)]
    }

    fn known_outcome(&self, heads: &Vec<u64>, play: Play) -> Option<Outcome> {
        (play == Play::Normal).then(|| outcome(heads, *self))
    }
}
