//! Sums and negatives.

use super::store::{Id, Limit, Limited, Store, MOST_NESTED, SIDES, ZERO};
use super::NumberUpStar;

/// What a remembered sum costs of a budget.
const STEPS_TO_REMEMBER: u64 = 8;

impl Store {
    #[inline]
    pub(super) fn sum_of(&mut self, a: Id, b: Id) -> Limited<Id> {
        let pair = [a.min(b), a.max(b)];
        if pair[0] == ZERO {
            return Ok(pair[1]);
        }
        self.charge(2)?;
        match self.sums.get(&pair) {
            Some(&sum) => Ok(sum),
            None => self.new_sum(pair),
        }
    }

    fn new_sum(&mut self, [a, b]: [Id; 2]) -> Limited<Id> {
        let mut plain = [self.plain(a), self.plain(b)].into_iter().flatten();
        let sum = match (plain.next(), plain.next()) {
            (Some(first), Some(second)) => return self.plain_id(first + second),
            // Each up is one more level to recurse through.
            (Some(only), _) if only.ups.unsigned_abs() > MOST_NESTED as u64 => Err(Limit::Depth),
            // Nobody moves in a number while there is another move, and the form stays canonical.
            (Some(only), _) if only.is_number() => {
                let options = self.options_in_sum(a, b)?;
                self.braces_id(options)
            }
            _ => {
                let options = self.options_in_sum(a, b)?;
                self.canonical(options)
            }
        }?;
        self.charge(STEPS_TO_REMEMBER)?;
        self.sums.insert([a, b], sum);
        Ok(sum)
    }

    /// The moves in whichever of `a` and `b` is not a number.
    fn options_in_sum(&mut self, a: Id, b: Id) -> Limited<[Vec<Id>; 2]> {
        let mut lists = [Vec::new(), Vec::new()];
        for (moved, other) in [(a, b), (b, a)] {
            if self.plain(moved).is_some_and(NumberUpStar::is_number) {
                continue;
            }
            let options = self.options_of(moved)?;
            for side in SIDES {
                for &option in options.of(side) {
                    lists[side as usize].push(self.sum_of(option, other)?);
                }
            }
        }
        Ok(lists)
    }

    pub(super) fn negative_of(&mut self, id: Id) -> Limited<Id> {
        if let Some(plain) = self.plain(id) {
            return self.plain_id(-plain);
        }
        if let Some(&negative) = self.negatives.get(&id) {
            return Ok(negative);
        }
        let (options, mut lists) = (self.options_of(id)?, [Vec::new(), Vec::new()]);
        for side in SIDES {
            for &option in options.of(side) {
                lists[!side as usize].push(self.negative_of(option)?);
            }
        }
        let negative = self.braces_id(lists)?;
        self.negatives.insert(id, negative);
        Ok(negative)
    }
}
