//! The quotient itself: its elements, their products, and which of them lose.

use rustc_hash::FxHashMap;

use super::error::{Limited, QuotientLimit, MOST_ELEMENTS};
use super::sets::{Set, Sets};

/// An element. That of the position with no heaps is 0.
pub(super) type Element = u16;

/// A set of elements, one bit for each.
pub(super) type Bits = Vec<u64>;

#[derive(Clone, Debug)]
pub(super) struct Monoid {
    /// For each element, what it becomes with one more heap of each kind.
    with_kind: Vec<Vec<Element>>,
    /// For each element after the first, an earlier one and the kind that makes it of that.
    origins: Vec<(Element, usize)>,
    pub(super) is_losing: Vec<bool>,
    /// What [`losing_partners`](Self::losing_partners) has found so far.
    partners: FxHashMap<Element, Bits>,
}

impl Monoid {
    /// The quotient of a game with no move.
    pub(super) fn trivial() -> Self {
        Self {
            with_kind: vec![Vec::new()],
            origins: Vec::new(),
            is_losing: vec![false],
            partners: FxHashMap::default(),
        }
    }

    /// The quotient of the game on so many `kinds` whose lost positions are `lost`.
    ///
    /// Two positions are alike if they lose beside the same positions. So the elements are the
    /// different sets that shifting `lost` gives, and no smaller monoid would do.
    pub(super) fn of(sets: &mut Sets, lost: Set, kinds: usize) -> Limited<Self> {
        let (mut found, mut elements) = (vec![lost], FxHashMap::from_iter([(lost, 0)]));
        let (mut with_kind, mut origins) = (Vec::new(), Vec::new());
        while let Some(&set) = found.get(with_kind.len()) {
            sets.meter.spend(50 * kinds)?;
            let mut row = Vec::new();
            for kind in 0..kinds {
                let shifted = sets.shift(set, kinds - 1 - kind)?;
                row.push(*elements.entry(shifted).or_insert_with(|| {
                    origins.push((with_kind.len() as Element, kind));
                    found.push(shifted);
                    origins.len() as Element
                }));
            }
            if found.len() > MOST_ELEMENTS {
                return Err(QuotientLimit::Elements);
            }
            with_kind.push(row);
        }
        Ok(Self {
            with_kind,
            origins,
            is_losing: found.iter().map(|&set| sets.has_no_heaps(set)).collect(),
            partners: FxHashMap::default(),
        })
    }

    /// `element` with one more heap of each of `kinds`.
    pub(super) fn with(&self, element: Element, kinds: impl IntoIterator<Item = usize>) -> Element {
        let with_one = |element: Element, kind| self.with_kind[usize::from(element)][kind];
        kinds.into_iter().fold(element, with_one)
    }

    pub(super) fn product(&self, mut a: Element, mut b: Element) -> Element {
        while b != 0 {
            let (earlier, kind) = self.origins[usize::from(b) - 1];
            (a, b) = (self.with(a, [kind]), earlier);
        }
        a
    }

    /// The elements whose product with some one of `elements` loses.
    pub(super) fn losing_partners(&mut self, elements: &[Element]) -> Bits {
        let mut all = vec![0; self.is_losing.len() / 64 + 1];
        for &element in elements {
            if !self.partners.contains_key(&element) {
                let (mut products, mut bits) = (vec![element], vec![0; all.len()]);
                for &(earlier, kind) in &self.origins {
                    products.push(self.with(products[usize::from(earlier)], [kind]));
                }
                for (partner, product) in products.into_iter().enumerate() {
                    bits[partner / 64] |=
                        u64::from(self.is_losing[usize::from(product)]) << (partner % 64);
                }
                self.partners.insert(element, bits);
            }
            for (all, bits) in all.iter_mut().zip(&self.partners[&element]) {
                *all |= bits;
            }
        }
        all
    }
}
