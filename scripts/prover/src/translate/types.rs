//! The types of integers.
//!
//! A literal's type is inferred as Rust does it, but only from what is run. So a type that is found
//! is right, and for one that is not, only numbers that fit every type are allowed.

use automata::Range;
use proc_macro2::{LineColumn, Span};
use rustc_hash::FxHashMap;

/// Numbers stay below this, so that terms have room to add and multiply them.
pub(super) const LARGEST: i128 = 1 << 100;

/// An integer type. `usize` has 64 bits, as on every judge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Integer {
    pub bits: u32,
    pub is_signed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Type {
    Known(Integer),
    /// An index into [`Types`].
    Inferred(usize),
}

#[derive(Default)]
pub(super) struct Types {
    /// For each inferred type, one that it is known to equal.
    equals: Vec<Option<Type>>,
    by_place: FxHashMap<LineColumn, usize>,
    negated: Vec<Type>,
}

impl Integer {
    pub(super) fn named(name: &str) -> Option<Self> {
        let (sign, bits) = name.split_at_checked(1)?;
        let bits = match bits {
            "size" => 64,
            "8" | "16" | "32" | "64" | "128" => bits.parse().ok()?,
            _ => return None,
        };
        let is_signed = sign == "i";
        (is_signed || sign == "u").then_some(Self { bits, is_signed })
    }

    /// Its least and its greatest value, unless it has 128 bits.
    pub(super) fn ends(self) -> Option<(i128, i128)> {
        let count = 1_i128 << (self.bits <= 64).then_some(self.bits)?;
        Some(if self.is_signed {
            (-count / 2, count / 2 - 1)
        } else {
            (0, count - 1)
        })
    }
}

impl Type {
    pub(super) const U64: Self = Self::unsigned(64);
    pub(super) const U32: Self = Self::unsigned(32);

    const fn unsigned(bits: u32) -> Self {
        Self::Known(Integer {
            bits,
            is_signed: false,
        })
    }
}

impl Types {
    /// The type of what is written at `place`, which is the same each time that it runs.
    pub(super) fn at(&mut self, place: Span) -> Type {
        Type::Inferred(*self.by_place.entry(place.start()).or_insert_with(|| {
            self.equals.push(None);
            self.equals.len() - 1
        }))
    }

    fn root(&self, mut of: Type) -> Type {
        while let Type::Inferred(index) = of
            && let Some(equal) = self.equals[index]
        {
            of = equal;
        }
        of
    }

    pub(super) fn known(&self, of: Type) -> Option<Integer> {
        match self.root(of) {
            Type::Known(integer) => Some(integer),
            Type::Inferred(_) => None,
        }
    }

    /// Notes that two types are one, and says whether they can be.
    #[must_use]
    pub(super) fn unify(&mut self, a: Type, b: Type) -> bool {
        match (self.root(a), self.root(b)) {
            (a, b) if a == b => {}
            (Type::Inferred(index), other) | (other, Type::Inferred(index)) => {
                self.equals[index] = Some(other);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn note_negated(&mut self, of: Type) {
        if !self.negated.contains(&of) {
            self.negated.push(of);
        }
    }

    /// Numbers that it surely holds.
    pub(super) fn range(&self, of: Type) -> Range {
        let (low, high) = match self.known(of) {
            Some(integer) => integer
                .ends()
                .unwrap_or((-LARGEST * i128::from(integer.is_signed), LARGEST)),
            None if self
                .negated
                .iter()
                .any(|&one| self.root(one) == self.root(of)) =>
            {
                (-128, 127)
            }
            None => (0, 127),
        };
        Range {
            low: Some(low),
            high: Some(high),
        }
    }
}
