//! Games that split heaps, by [marking](super::marking) alone, which takes little room in a bundle.

use super::marking::Marking;
use super::Takes;
use crate::solve::period::Period;
use crate::tables::rules::Options;
use crate::tables::{Means, Rules, TableError};

/// The rules of the games that [`octal::small`](crate::games::octal::small) and
/// [`grundy::small`](crate::games::grundy::small) make.
#[derive(Clone, Debug)]
pub struct SmallSplits {
    takes: Takes,
    marking: Marking,
}

impl SmallSplits {
    pub(crate) fn new(takes: Takes) -> Self {
        let marking = Marking::new(&takes);
        Self { takes, marking }
    }
}

impl Rules for SmallSplits {
    const MISERE_FOLLOWS_NIM: bool = false;

    fn options(&self, heap: u64, most_split_off: u64) -> Options<'_> {
        self.takes.options(heap, most_split_off)
    }

    fn extend(&mut self, values: &mut Vec<u16>, _: Means) -> Result<u64, TableError> {
        self.marking.push_next(&self.takes, values)
    }

    fn may_prove_period(&self) -> bool {
        !self.takes.unequal
    }

    fn proved_period(&self, values: &[u16]) -> Option<Period> {
        self.takes.proved_period(values)
    }
}
