//! The ways to hand over positions that are played side by side.

use std::borrow::Borrow;

/// The positions of a sum: an array, a `Vec`, a reference to any list, or any iterator.
///
/// `Kind` only tells iterators from lists, and the compiler finds it. A plain `IntoIterator` would
/// refuse `&[]` and `&&heaps`, both of which a slice parameter accepts.
pub trait Summands<P, Kind> {
    /// The positions, in order.
    fn listed(self) -> Vec<P>;
}

impl<P: Clone, I: Iterator<Item = B>, B: Borrow<P>> Summands<P, (B,)> for I {
    fn listed(self) -> Vec<P> {
        self.map(|position| position.borrow().clone()).collect()
    }
}

impl<P: Clone, List: AsRef<[P]> + ?Sized> Summands<P, ()> for &List {
    fn listed(self) -> Vec<P> {
        self.as_ref().to_vec()
    }
}

impl<P: Clone, List: AsRef<[P]> + ?Sized> Summands<P, ()> for &mut List {
    fn listed(self) -> Vec<P> {
        (*self).as_ref().to_vec()
    }
}

impl<P, const N: usize> Summands<P, ()> for [P; N] {
    fn listed(self) -> Vec<P> {
        self.into()
    }
}

impl<P> Summands<P, ()> for Vec<P> {
    fn listed(self) -> Vec<P> {
        self
    }
}
