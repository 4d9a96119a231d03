//! Formulas of first-order logic.

use std::ops::{BitAnd, BitOr, Not};

use super::function::Operation;
use super::shared::{Shared, Store, Summary};
use super::term::{Kind, Term, exact};
use crate::var::Var;

/// A statement about variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Formula(pub(super) Shared<Shape>);

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Test(Test, Term),
    Not(Formula),
    All(Vec<Formula>),
    Any(Vec<Formula>),
    Exists(Var, Formula),
}

/// What may be said of a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Test {
    NotPositive,
    Zero,
    MultipleOf(i128),
}

impl Test {
    pub(crate) fn passes(self, value: i128) -> bool {
        match self {
            Self::NotPositive => value <= 0,
            Self::Zero => value == 0,
            Self::MultipleOf(modulus) => value % modulus == 0,
        }
    }
}

impl Formula {
    fn new(shape: Shape) -> Self {
        thread_local!(static SHAPES: Store<Shape> = Store::default());
        let summarise = |shape: &Shape| match shape {
            Shape::Test(_, term) => Summary::of([term.0.summary()]),
            Shape::Not(inner) => Summary::of([inner.0.summary()]),
            Shape::All(parts) | Shape::Any(parts) => {
                Summary::of(parts.iter().map(|part| part.0.summary()))
            }
            Shape::Exists(var, body) => {
                let mut summary = Summary::of([body.0.summary()]);
                summary.vars.retain(|free| free != var);
                summary
            }
        };
        Self(SHAPES.with(|store| Shared::new(store, shape, summarise)))
    }

    pub(crate) fn shape(self) -> &'static Shape {
        self.0.get()
    }

    pub(crate) fn test(test: Test, term: Term) -> Self {
        if let Some(value) = term.as_constant() {
            return test.passes(value).into();
        }
        let is_positive = |term: Term| (term - 1).is_plainly_natural();
        match test {
            Test::NotPositive if (-term).is_plainly_natural() => return true.into(),
            Test::NotPositive if is_positive(term) => return false.into(),
            Test::Zero if is_positive(term) || is_positive(-term) => return false.into(),
            Test::Zero | Test::MultipleOf(_) if term.parts()[0].1 < 0 => {
                return Self::test(test, -term);
            }
            _ => {}
        }
        Self::test_of_one_part(test, term).unwrap_or_else(|| Self::new(Shape::Test(test, term)))
    }

    /// Tests of a quotient or a residue against a constant need no automaton for the division.
    fn test_of_one_part(test: Test, term: Term) -> Option<Self> {
        let (&[(atom, factor)], offset) = (term.parts(), term.offset()) else {
            return None;
        };
        let (function, whole) = match atom.get() {
            Kind::Apply(function, arguments) => (function, *arguments.first()?),
            Kind::Choice(condition, then, otherwise) => {
                let passes =
                    |case: &Term| Some(test.passes(term.replace(atom, *case).as_constant()?));
                return Some(condition.select(passes(then)?.into(), passes(otherwise)?.into()));
            }
            _ => return None,
        };
        let reaches = |quotient: i128, divisor: i128| match quotient {
            ..=0 => Some(true.into()),
            _ => Some(whole.at_least(quotient.checked_mul(divisor).filter(|&x| x < 1 << 100)?)),
        };
        match (function.operation(), test, factor) {
            (&Operation::Residue(modulus), Test::Zero, 1) => Some(match -offset < modulus {
                true => Self::test(Test::MultipleOf(modulus), whole + offset),
                false => false.into(),
            }),
            (&Operation::Quotient(by), Test::NotPositive, -1) => reaches(offset, by),
            (&Operation::Quotient(by), Test::NotPositive, 1) => {
                Some(!reaches(exact(1_i128.checked_sub(offset)), by)?)
            }
            (&Operation::Quotient(by), Test::Zero, 1) => {
                Some(reaches(-offset, by)? & !reaches(exact(1_i128.checked_sub(offset)), by)?)
            }
            _ => None,
        }
    }

    /// Whether all of `parts` hold.
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(
            parts.into_iter().flat_map(Self::conjuncts),
            false,
            Shape::All,
        )
    }

    /// Whether one of `parts` holds.
    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(
            parts.into_iter().flat_map(Self::disjuncts),
            true,
            Shape::Any,
        )
    }

    fn joined(
        parts: impl Iterator<Item = Self>,
        decisive: bool,
        join: fn(Vec<Self>) -> Shape,
    ) -> Self {
        let mut parts = Vec::from_iter(parts);
        parts.sort_by_key(|part| part.0.number());
        parts.dedup();
        let has_opposite =
            |part: &Self| matches!(part.shape(), Shape::Not(inner) if parts.contains(inner));
        let is_decisive = |part: &Self| part.as_constant() == Some(decisive) || has_opposite(part);
        match parts[..] {
            _ if parts.iter().any(is_decisive) => decisive.into(),
            [only] => only,
            _ => Self::new(join(parts)),
        }
    }

    /// The parts that must all hold.
    pub fn conjuncts(self) -> Vec<Self> {
        match self.shape() {
            Shape::All(parts) => parts.clone(),
            _ => vec![self],
        }
    }

    /// The parts of which one must hold.
    pub fn disjuncts(self) -> Vec<Self> {
        match self.shape() {
            Shape::Any(parts) => parts.clone(),
            _ => vec![self],
        }
    }

    /// `then` where it holds, and `otherwise` where not.
    pub fn select(self, then: Self, otherwise: Self) -> Self {
        match (then.as_constant(), otherwise.as_constant()) {
            _ if then == otherwise => then,
            (Some(true), _) => self | otherwise,
            (_, Some(true)) => !self | then,
            _ => (self & then) | (!self & otherwise),
        }
    }

    /// Whether it holds for some natural values of `vars`. A later one's range may depend on earlier ones.
    pub fn for_some(
        self,
        vars: impl IntoIterator<Item = Var, IntoIter: DoubleEndedIterator>,
    ) -> Self {
        vars.into_iter().rev().fold(self, Self::exists)
    }

    fn exists(self, var: Var) -> Self {
        if let Shape::Any(cases) = self.shape() {
            return Self::any(cases.iter().map(|case| case.exists(var)));
        }
        let (with, without) = (self.conjuncts().into_iter())
            .partition::<Vec<_>, _>(|part| part.vars().contains(&var));
        let solved = with.iter().find_map(|part| part.solved_for(var));
        let body = Self::all(with);
        Self::all(without)
            & match solved {
                _ if body.vars().is_empty() => body,
                Some(value) => value.at_least(0) & body.substitute(&[(var, value)]),
                None => Self::new(Shape::Exists(var, body)),
            }
    }

    /// The one value of `var` where this is an equation that gives it as a sum of other variables.
    fn solved_for(self, var: Var) -> Option<Term> {
        let Shape::Test(Test::Zero, term) = self.shape() else {
            return None;
        };
        let (factor, rest) = term.split_off(var)?;
        let is_linear = rest
            .parts()
            .iter()
            .all(|part| matches!(part.0.get(), Kind::Var(_)));
        (factor.abs() == 1 && is_linear).then(|| rest * -factor)
    }

    /// Whether its form shows that it holds just while `var` is below some limit.
    pub fn limits_from_above(self, var: Var) -> bool {
        matches!(self.shape(), Shape::Test(Test::NotPositive, term) if term.split_off(var).is_some_and(|(factor, _)| factor > 0))
    }

    /// Its truth, if its form shows it.
    pub fn as_constant(self) -> Option<bool> {
        match self.shape() {
            Shape::All(parts) if parts.is_empty() => Some(true),
            Shape::Any(parts) if parts.is_empty() => Some(false),
            _ => None,
        }
    }

    /// Its free variables.
    pub fn vars(self) -> &'static [Var] {
        &self.0.summary().vars
    }

    /// The nodes of its tree.
    pub fn size(self) -> usize {
        self.0.summary().size
    }
}

impl From<bool> for Formula {
    fn from(holds: bool) -> Self {
        Self::new(if holds { Shape::All } else { Shape::Any }(Vec::new()))
    }
}

impl BitAnd for Formula {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::all([self, other])
    }
}

impl BitOr for Formula {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::any([self, other])
    }
}

impl Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        match self.shape() {
            Shape::Test(Test::NotPositive, term) => term.at_least(1),
            Shape::Not(inner) => *inner,
            Shape::All(parts) => Self::any(parts.iter().map(|&part| !part)),
            Shape::Any(parts) => Self::all(parts.iter().map(|&part| !part)),
            Shape::Test(..) | Shape::Exists(..) => Self::new(Shape::Not(self)),
        }
    }
}
