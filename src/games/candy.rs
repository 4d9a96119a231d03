//! Candy Nim (Mani, Nelakanti, Rubinstein-Salzedo and Tholen): winning the game of Nim comes first,
//! and subject to that each player takes as many candies as they can.
//!
//! It is [Scoring Nim](super::scoring_nim) with a bonus that outweighs all the candies, and costs
//! the same.
//!
//! ```
//! use snippets::games::candy::{self, Shares};
//! use snippets::Play;
//! let shares = candy::shares(&[7, 8, 15], Play::Normal, 10_000);
//! assert_eq!(shares, Ok(Shares { mover: 24, opponent: 6 }));
//! assert_eq!(candy::best_move(&[3, 5], Play::Normal, 0), Ok(Some(vec![3, 3])));
//! assert_eq!(candy::best_moves(&[3, 5], Play::Normal, 8), Ok(vec![vec![3, 3]]));
//! ```

pub use super::nim::{grundy, misere_outcome, moves, outcome};

use super::scoring_leads::{Bonus, Leads};
use crate::lists::stones;
use crate::solve::SolveError;
use crate::Play;

/// The candies that each player ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shares {
    /// Those of the player to move.
    pub mover: u128,
    /// Those of the other player.
    pub opponent: u128,
}

/// How perfect play divides the candies. O(n log n) if at most two heaps exceed 1.
///
/// Any other position takes the table that [Scoring Nim](super::scoring_nim) describes.
/// [Example](self).
pub fn shares(heaps: &[u64], play: Play, budget: u64) -> Result<Shares, SolveError> {
    let (total, bonus) = (stones(heaps), decisive_bonus(heaps, play));
    let with_bonus = Leads::new(heaps, bonus, budget)?.of(heaps);
    let lead = with_bonus - with_bonus.signum() * bonus.scaled.abs();
    Ok(Shares {
        mover: ((total + lead) / 2) as u128,
        opponent: ((total - lead) / 2) as u128,
    })
}

/// The position after a move that secures the outcome and the mover's share, or `None` if no candy
/// is left. It costs what [`shares`] does. [Example](self).
pub fn best_move(heaps: &[u64], play: Play, budget: u64) -> Result<Option<Vec<u64>>, SolveError> {
    Leads::new(heaps, decisive_bonus(heaps, play), budget)?.best_move(heaps, budget)
}

/// The position after each move that secures the outcome and the mover's share.
///
/// After the work of [`shares`] it tries every move, so the budget must also cover the candies.
/// [Example](self).
pub fn best_moves(heaps: &[u64], play: Play, budget: u64) -> Result<Vec<Vec<u64>>, SolveError> {
    Leads::new(heaps, decisive_bonus(heaps, play), budget)?.best_moves(heaps, budget)
}

fn decisive_bonus(heaps: &[u64], play: Play) -> Bonus {
    let size = stones(heaps) + 1;
    Bonus {
        scaled: if play == Play::Normal { size } else { -size },
        unit: 1,
    }
}
