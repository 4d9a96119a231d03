//! Subtraction games: a move takes from one heap an amount that is in a fixed set.
//!
//! Misere play follows misere Nim's rule on the Grundy values, for every set (Ferguson).
//!
//! ```
//! use snippets::{games::subtraction::Subtraction, Grundy, Outcome, Play};
//! let mut game = Subtraction::new([1, 3, 4]);
//! assert_eq!(game.table(7), [0, 1, 0, 1, 2, 3, 2, 0]);
//! assert_eq!(game.grundy([5, 1_000_000_000_000_000_000]), Grundy(3 ^ 1));
//! assert_eq!(game.misere_outcome([8]), Outcome::Loss);
//! assert_eq!(game.winning_move(&[6], Play::Normal).unwrap().to, 2);
//! ```

use std::borrow::Borrow;
use std::iter::successors;
use std::ops::RangeInclusive;

use super::subtraction_small::{ascending, proved_period};
use crate::math::fibonacci_numbers;
use crate::solve::period::Period;
use crate::tables::rules::{push_value, Options, BATCH};
use crate::tables::{subtracting, HeapGame, Means, Rules, TableError};
use crate::{Grundy, Outcome, Play};

pub use super::subtraction_small::{outcomes, small, SmallAmounts};
pub use crate::tables::Move;

/// A subtraction game. Its queries are those of [`HeapGame`].
pub type Subtraction = HeapGame<Amounts>;

/// The amounts that a move of a [`Subtraction`] game may take.
#[derive(Clone, Debug)]
pub struct Amounts(Set);

#[derive(Clone, Debug)]
enum Set {
    Range {
        least: u64,
        most: u64,
    },
    Powers {
        base: u64,
    },
    Finite(Vec<u64>),
    /// The amount at each index, ascending, as long as it fits `u64`.
    Infinite(fn(u64) -> Option<u64>),
}

impl HeapGame<Amounts> {
    /// Take any of `amounts`, given in any order.
    ///
    /// A table costs O(k) a heap for k amounts, and ends once it proves its period.
    ///
    /// # Panics
    ///
    /// If an amount is 0.
    #[track_caller]
    pub fn new(amounts: impl IntoIterator<Item = impl Borrow<u64>>) -> Self {
        let amounts = ascending(amounts);
        match (amounts.first(), amounts.last()) {
            (Some(&least), Some(&most)) if most - least < amounts.len() as u64 => {
                Self::range(least..=most)
            }
            _ => Self::with_rules(Amounts(Set::Finite(amounts))),
        }
    }

    /// Take any amount in a range. O(1) a heap, for all of `u64`.
    ///
    /// # Panics
    ///
    /// If the range holds 0.
    #[track_caller]
    pub fn range(amounts: RangeInclusive<u64>) -> Self {
        assert!(!amounts.contains(&0), "an amount must be at least 1");
        let (least, most) = (*amounts.start(), *amounts.end());
        Self::with_rules(Amounts(if amounts.is_empty() {
            Set::Finite(Vec::new())
        } else {
            Set::Range { least, most }
        }))
    }

    /// Take 1, `base`, `base`² and so on. O(1) a heap, for all of `u64`.
    pub fn powers(base: u64) -> Self {
        match base {
            0 | 1 => Self::range(1..=1),
            _ => Self::with_rules(Amounts(Set::Powers { base })),
        }
    }

    /// Take 1, 4, 9, 16 and so on.
    ///
    /// No period is known, so the table runs to the largest heap h, at O(√h) a heap.
    pub fn squares() -> Self {
        Self::infinite(|index| (index + 1).checked_pow(2))
    }

    /// Take 1, 2, 3, 5, 8 and so on.
    ///
    /// No period is known, so the table runs to the largest heap h, at O(log h) a heap.
    pub fn fibonacci() -> Self {
        Self::infinite(|index| fibonacci_numbers().get(index as usize).copied())
    }

    fn infinite(amount_at: fn(u64) -> Option<u64>) -> Self {
        Self::with_rules(Amounts(Set::Infinite(amount_at)))
    }

    /// Who wins each single heap of `0..=last`. It is [`outcomes`] for this game's amounts, and
    /// costs and panics as that does.
    pub fn outcomes(&self, last: usize, play: Play) -> Vec<Outcome> {
        outcomes(self.rules.up_to(last as u64), last, play)
    }
}

impl Amounts {
    /// The amounts that are at most `heap`, ascending.
    fn up_to(&self, heap: u64) -> impl Iterator<Item = u64> + '_ {
        let all: Box<dyn Iterator<Item = u64>> = match self.0 {
            Set::Range { least, most } => Box::new(least..=most),
            Set::Powers { base } => Box::new(successors(Some(1), move |&n| base.checked_mul(n))),
            Set::Finite(ref amounts) => Box::new(amounts.iter().copied()),
            Set::Infinite(amount_at) => Box::new((0..).map_while(amount_at)),
        };
        all.take_while(move |&take| take <= heap)
    }
}

impl Rules for Amounts {
    const MISERE_FOLLOWS_NIM: bool = true;

    fn options(&self, heap: u64, _: u64) -> Options<'_> {
        Box::new(self.up_to(heap).map(move |take| (heap - take, None)))
    }

    fn options_worth(&self, heap: u64, value: Grundy) -> Option<Options<'_>> {
        let Set::Range { least, most } = self.0 else {
            return None;
        };
        let [heap, least, most, value] = [heap, least, most, value.0].map(i128::from);
        let length = least + most;
        // Each period has one run of heaps with the value, and a move spans less than a period.
        let run_in = move |period: i128| {
            let run = value.min(length / least + 1) * least;
            let first = (period * length + run).max(heap - most).max(0);
            let end = period * length + length.min(run + least);
            (first..end.min(heap - least + 1)).rev()
        };
        let sizes = [heap / length, heap / length - 1]
            .into_iter()
            .flat_map(run_in);
        Some(Box::new(sizes.map(|to| (to as u64, None))))
    }

    fn formula(&self, heap: u64) -> Option<Grundy> {
        let modulo = |length: Option<u64>| length.map_or(heap, |length| heap % length);
        match self.0 {
            Set::Range { least, most } => Some(modulo(least.checked_add(most)) / least),
            Set::Powers { base } if base % 2 == 1 => Some(heap % 2),
            // Modulo base + 1 every power is 1 or base, so the game is the one on those two.
            Set::Powers { base } => Some(match heap % (base + 1) {
                rest if rest == base => 2,
                rest => rest % 2,
            }),
            Set::Finite(_) | Set::Infinite(_) => None,
        }
        .map(Grundy)
    }

    fn extend(&mut self, values: &mut Vec<u16>, allowed: Means) -> Result<u64, TableError> {
        match self.formula(values.len() as u64) {
            Some(value) => push_value(values, value.0).map(|()| 1),
            None => {
                let amounts = self.up_to((values.len() + BATCH) as u64);
                let amounts = Vec::from_iter(amounts.map(|take| take as usize));
                subtracting::extend(values, &amounts, allowed)
            }
        }
    }

    fn may_prove_period(&self) -> bool {
        !matches!(self.0, Set::Infinite(_))
    }

    fn proved_period(&self, values: &[u16]) -> Option<Period> {
        let length = match self.0 {
            Set::Range { least, most } => least.checked_add(most)?,
            Set::Powers { base } if base % 2 == 1 => 2,
            Set::Powers { base } => base + 1,
            Set::Finite(ref amounts) => return proved_period(amounts, values),
            Set::Infinite(_) => return None,
        };
        Some(Period {
            preperiod: 0,
            length,
            proved: true,
        })
    }
}

impl crate::tables::Legality for Amounts {
    fn allows(&self, take: u64, left: &[u64]) -> bool {
        let is_amount = match self.0 {
            Set::Range { least, most } => (least..=most).contains(&take),
            _ => self.up_to(take).last() == Some(take),
        };
        is_amount && left.len() < 2
    }
}
