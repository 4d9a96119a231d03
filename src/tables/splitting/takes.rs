//! The rules of a game that takes from a heap and may split the rest.

use crate::solve::period::{self, Period};
use crate::tables::rules::Options;

/// The amounts that a move may take, ascending, by what it leaves of the heap.
#[derive(Clone, Debug, Default)]
pub struct Takes {
    pub leaving_none: Vec<usize>,
    pub leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
    /// Whether the two heaps that are left must differ in size.
    pub unequal: bool,
}

impl Takes {
    /// The most that a move may split off `rest` objects.
    pub fn half(&self, rest: u64) -> u64 {
        rest.saturating_sub(self.unequal.into()) / 2
    }

    /// The most that a move takes.
    pub fn most(&self) -> usize {
        let lists = [&self.leaving_none, &self.leaving_one, &self.leaving_two];
        lists
            .iter()
            .filter_map(|list| list.last())
            .fold(0, |most, &take| most.max(take))
    }

    /// How much more than the first each take that splits takes.
    pub fn lags(&self) -> impl Iterator<Item = usize> + '_ {
        let takes = &self.leaving_two;
        takes.iter().map(|take| take - takes[0])
    }

    /// The period, if `values` prove it. No theorem covers splits that must be unequal.
    pub fn proved_period(&self, values: &[u16]) -> Option<Period> {
        if self.unequal {
            return None;
        }
        period::proved_by_guy_smith(values, self.most())
    }

    /// Whether a move may take `take` and leave these heaps, none of them empty.
    pub fn can_leave(&self, take: u64, left: &[u64]) -> bool {
        let takes = match left {
            [] => &self.leaving_none,
            [_] => &self.leaving_one,
            [a, b] if a != b || !self.unequal => &self.leaving_two,
            _ => return false,
        };
        takes.iter().any(|&allowed| allowed as u64 == take)
    }

    /// The moves in a heap that split off at most `most_split_off`, by the amount taken.
    pub fn options(&self, heap: u64, most_split_off: u64) -> Options<'_> {
        Box::new((0..=heap.min(self.most() as u64)).flat_map(move |take| {
            let rest = heap - take;
            let allows = |list: &[usize]| list.binary_search(&(take as usize)).is_ok();
            let whole = allows(if rest == 0 {
                &self.leaving_none
            } else {
                &self.leaving_one
            });
            let most = if allows(&self.leaving_two) {
                self.half(rest)
            } else {
                0
            };
            let splits = (1..=most.min(most_split_off)).map(move |part| (rest - part, Some(part)));
            whole.then_some((rest, None)).into_iter().chain(splits)
        }))
    }
}

/// What each of `takes` leaves of `heap`, where that is not nothing.
#[inline(always)]
pub fn rests(takes: &[usize], heap: usize) -> impl Iterator<Item = usize> + '_ {
    let possible = takes.iter().take_while(move |&&take| take < heap);
    possible.map(move |take| heap - take)
}
