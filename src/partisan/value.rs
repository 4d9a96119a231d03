//! A game in canonical form.

use std::cmp::Ordering;
use std::iter::Sum;
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Neg, Sub};

use super::store::{with_store, Id, ZERO};
use super::{Budget, NumberUpStar};
use crate::math::Dyadic;
use crate::solve::or_panic;
use crate::{Grundy, Outcome, Side};

/// The value of a game: its canonical form. Games that play alike in every sum have one value.
///
/// It is a 4-byte id into a table that its thread keeps until it ends, so a copy and `==` are O(1),
/// sums and comparisons are remembered, and a value cannot be sent to another thread.
///
/// `a > b` means that Left prefers `a`. Where neither is preferred and they differ, as `*` and `0`
/// do, [`partial_cmp`](PartialOrd::partial_cmp) gives `None`.
///
/// # Panics
///
/// Whatever makes or compares values panics past the [limits](super#limits).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Value(pub(super) Id, PhantomData<*const ()>);

/// Who wins a game, whoever starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OutcomeClass {
    /// Left wins: the value is positive.
    Left,
    /// Right wins: the value is negative.
    Right,
    /// The player who starts wins: the value is confused with 0.
    First,
    /// The player who starts loses: the value is 0.
    Second,
}

impl Value {
    /// `{|}`, the value of every game that the player to move loses.
    pub const ZERO: Self = Self::of(ZERO);

    pub(super) const fn of(id: Id) -> Self {
        Self(id, PhantomData)
    }

    /// `{left | right}`: the game in which Left moves to one of `left`, and Right to one of `right`.
    #[track_caller]
    pub fn new(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
    ) -> Self {
        or_panic(Budget::unlimited().value_of(left, right))
    }

    /// The nimber `*size`: a Nim heap.
    pub fn star(size: u64) -> Self {
        Grundy(size).into()
    }

    /// So many ups, or downs if `ups` is negative. Up is `{0|*}`.
    #[track_caller]
    pub fn up(ups: i64) -> Self {
        let zero = NumberUpStar::default();
        NumberUpStar { ups, ..zero }.into()
    }

    /// `{left | right}` with one option each: a switch if they are numbers and `left` is larger.
    #[track_caller]
    pub fn switch(left: impl Into<Self>, right: impl Into<Self>) -> Self {
        Self::new([left.into()], [right.into()])
    }

    /// The options of `side` in the canonical form, in no fixed order.
    #[track_caller]
    pub fn options(self, side: Side) -> Vec<Self> {
        or_panic(Budget::unlimited().options_of(self, side))
    }

    /// Who wins when `mover` starts. O(1).
    pub fn outcome(self, mover: Side) -> Outcome {
        Outcome::win_if(with_store(|store| store.stops_of(self.0))[mover as usize] > 0)
    }

    /// Who wins, whoever starts. O(1).
    pub fn outcome_class(self) -> OutcomeClass {
        match (self.outcome(Side::Left), self.outcome(Side::Right)) {
            (Outcome::Win, Outcome::Loss) => OutcomeClass::Left,
            (Outcome::Loss, Outcome::Win) => OutcomeClass::Right,
            (Outcome::Win, Outcome::Win) => OutcomeClass::First,
            (Outcome::Loss, Outcome::Loss) => OutcomeClass::Second,
        }
    }

    /// The number that best play reaches first when `mover` starts. O(1).
    pub fn stop(self, mover: Side) -> Dyadic {
        with_store(|store| store.stop_of(self.0, mover))
    }

    /// The longest line of play in the canonical form, or `u64::MAX` if that is longer. O(1).
    pub fn birthday(self) -> u64 {
        with_store(|store| store.birthday_of(self.0))
    }

    /// Its three terms, if it is a number plus ups plus a nimber.
    pub fn as_number_up_star(self) -> Option<NumberUpStar> {
        with_store(|store| store.plain(self.0))
    }

    /// The number, if it is one.
    pub fn as_number(self) -> Option<Dyadic> {
        let plain = self.as_number_up_star()?;
        plain.is_number().then_some(plain.number)
    }

    /// The size of the Nim heap, if it is a nimber.
    pub fn as_nimber(self) -> Option<Grundy> {
        let plain = self.as_number_up_star()?;
        (plain == plain.star.into()).then_some(plain.star)
    }

    /// `(a, b)`, if it is a switch `{a|b}` of numbers with `a > b`.
    pub fn as_switch(self) -> Option<(Dyadic, Dyadic)> {
        let (high, low) = (self.stop(Side::Left), self.stop(Side::Right));
        (high > low && self == Self::switch(high, low)).then_some((high, low))
    }
}

impl From<NumberUpStar> for Value {
    #[track_caller]
    fn from(plain: NumberUpStar) -> Self {
        or_panic(Budget::unlimited().number_up_star(plain))
    }
}

impl From<Dyadic> for Value {
    #[track_caller]
    fn from(number: Dyadic) -> Self {
        NumberUpStar::from(number).into()
    }
}

impl From<i64> for Value {
    #[track_caller]
    fn from(integer: i64) -> Self {
        Dyadic::from(integer).into()
    }
}

impl From<Grundy> for Value {
    fn from(star: Grundy) -> Self {
        NumberUpStar::from(star).into()
    }
}

impl Add for Value {
    type Output = Self;

    #[track_caller]
    fn add(self, other: Self) -> Self {
        or_panic(Budget::unlimited().sum_of(self, other))
    }
}

impl AddAssign for Value {
    #[track_caller]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        or_panic(Budget::unlimited().negative_of(self))
    }
}

impl Sub for Value {
    type Output = Self;

    #[track_caller]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, Add::add)
    }
}

impl PartialOrd for Value {
    #[track_caller]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let is_as_good = |side| or_panic(Budget::unlimited().is_as_good(side, *self, *other));
        if self == other {
            Some(Ordering::Equal)
        } else if is_as_good(Side::Left) {
            Some(Ordering::Greater)
        } else {
            is_as_good(Side::Right).then_some(Ordering::Less)
        }
    }
}
