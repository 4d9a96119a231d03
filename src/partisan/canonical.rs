//! From any options to the canonical form: drop the dominated ones, and bypass the reversible ones.

use rustc_hash::{FxHashMap, FxHashSet};

use super::comparison::by_stops;
use super::store::{Id, Limit, Limited, Stops, Store, SIDES};
use super::NumberUpStar;
use crate::math::{mex, Dyadic};
use crate::{Grundy, Side};

/// A game that has no id yet.
struct Draft<'a> {
    options: &'a [Vec<Id>; 2],
    stops: Stops,
    /// Whether a side likes the game at least as much as a value.
    compared: FxHashMap<(Side, Id), bool>,
}

impl Store {
    /// The value of the game with these options for Left and for Right.
    pub(super) fn canonical(&mut self, mut options: [Vec<Id>; 2]) -> Limited<Id> {
        self.charge((8 + options[0].len() + options[1].len()) as u64)?;
        let stops = match SIDES.map(|side| self.best_stop(side, &options[side as usize])) {
            [Some(left), Some(right)] if left + right >= 0 => [left, right],
            [left, right] => return self.simplest_number(left, right),
        };
        for list in &mut options {
            list.sort_unstable();
            list.dedup();
        }
        // Nimbers dominate none of one another, so the general way would be quadratic.
        if let Some(nimber) = self.as_nimber(&options) {
            return self.plain_id(nimber);
        }
        for side in SIDES {
            self.drop_dominated(side, &mut options[side as usize])?;
        }
        let mut draft = Draft {
            options: &options,
            stops,
            compared: FxHashMap::default(),
        };
        let left = self.bypass_reversible(Side::Left, &mut draft)?;
        let options = [left, self.bypass_reversible(Side::Right, &mut draft)?];
        let as_ups = |side| self.as_ups(side, &options);
        let plain = SIDES.into_iter().find_map(as_ups);
        match plain.or_else(|| self.as_nimber(&options)) {
            Some(plain) => self.plain_id(plain),
            None => self.braces_id(options),
        }
    }

    /// The value of a game in which some number is better for each side than all of its moves.
    fn simplest_number(&mut self, left: Option<i128>, right: Option<i128>) -> Limited<Id> {
        let high = right.map(|stop| Dyadic::from_units(-stop));
        let number = Dyadic::simplest_between(left.map(Dyadic::from_units), high);
        self.plain_id(number.ok_or(Limit::Size)?.into())
    }

    /// Keeps the order of the options that stay.
    fn drop_dominated(&mut self, side: Side, options: &mut Vec<Id>) -> Limited<()> {
        let mut kept = 0;
        'options: for index in 0..options.len() {
            let option = options[index];
            for &rival in &options[..kept] {
                if self.is_as_good(side, rival, option)? {
                    continue 'options;
                }
            }
            for rival in 0..std::mem::take(&mut kept) {
                if !self.is_as_good(side, option, options[rival])? {
                    options[kept] = options[rival];
                    kept += 1;
                }
            }
            options[kept] = option;
            kept += 1;
        }
        options.truncate(kept);
        Ok(())
    }

    /// The canonical options of `side`, sorted. A bypass keeps the value, so `draft` serves throughout.
    fn bypass_reversible(&mut self, side: Side, draft: &mut Draft) -> Limited<Vec<Id>> {
        let mut options = draft.options[side as usize].clone();
        let (mut index, mut bypassed) = (0, FxHashSet::default());
        while let Some(&option) = options.get(index) {
            let Some(reply) = self.reversing_reply(side, option, draft)? else {
                index += 1;
                continue;
            };
            options.swap_remove(index);
            if bypassed.insert(reply) {
                options.extend(self.options_of(reply)?.of(side));
            }
        }
        if !bypassed.is_empty() {
            options.sort_unstable();
            self.drop_dominated(side, &mut options)?;
        }
        Ok(options)
    }

    /// An answer to the move of `side` to `option` that leaves `side` no better off than before.
    fn reversing_reply(
        &mut self,
        side: Side,
        option: Id,
        draft: &mut Draft,
    ) -> Limited<Option<Id>> {
        for &reply in self.options_of(option)?.of(!side) {
            if self.is_draft_as_good(side, draft, reply)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    fn is_draft_as_good(&mut self, side: Side, draft: &mut Draft, other: Id) -> Limited<bool> {
        self.charge(1)?;
        let known = by_stops(side, draft.stops, self.stops_of(other));
        if let Some(answer) = known.or_else(|| draft.compared.get(&(side, other)).copied()) {
            return Ok(answer);
        }
        for &option in &draft.options[!side as usize] {
            if self.is_as_good(side, other, option)? {
                return Ok(false);
            }
        }
        let mut answer = true;
        for &option in self.options_of(other)?.of(side) {
            answer = answer && !self.is_draft_as_good(!side, draft, option)?;
        }
        draft.compared.insert((side, other), answer);
        Ok(answer)
    }

    /// The value, if both sides have the same options, which are one number plus nimbers.
    fn as_nimber(&self, [left, right]: &[Vec<Id>; 2]) -> Option<NumberUpStar> {
        if left != right {
            return None;
        }
        let number = self.plain(left[0])?.number;
        let star = |&option: &Id| {
            let plain = self.plain(option)?;
            (plain.number == number && plain.ups == 0).then_some(plain.star.0)
        };
        let stars = left.iter().map(star).collect::<Option<Vec<_>>>()?;
        Some(NumberUpStar::from(number) + Grundy(mex(stars)).into())
    }

    /// The value, if these canonical options are those of a number, a nimber and ups for `side`.
    fn as_ups(&self, side: Side, options: &[Vec<Id>; 2]) -> Option<NumberUpStar> {
        let (own, &[reply]) = (&options[side as usize], &options[!side as usize][..]) else {
            return None;
        };
        let (reply, sign) = (self.plain(reply)?, side.pick(1, -1));
        let guess = NumberUpStar {
            ups: reply.ups + sign,
            star: reply.star ^ Grundy(1),
            ..reply
        };
        if own.len() > 2 || reply.ups * sign < 0 {
            return None;
        }
        let expected = guess.canonical_options(side);
        let is_expected = |&id: &Id| self.plain(id).is_some_and(|own| expected.contains(&own));
        (own.len() == expected.len() && own.iter().all(is_expected)).then_some(guess)
    }
}
