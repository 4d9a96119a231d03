//! Terms: sums of multiples.

use std::ops::{Add, Mul, Neg, Sub};

use super::formula::{Formula, Test};
use super::function::{Function, Operation, Recursion};
use super::shared::{Shared, Store, Summary};
use crate::var::Var;

/// An integer that depends on variables. Arithmetic is exact, and panics if a factor outgrows `i128`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term(pub(super) Shared<Sum>);

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Sum {
    parts: Vec<(Atom, i128)>,
    constant: i128,
}

pub(crate) type Atom = Shared<Kind>;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Var(Var),
    Choice(Formula, Term, Term),
    /// A choice that is kept apart because its range is easier to know.
    Min(Term, Term),
    Apply(Function, Vec<Term>),
}

thread_local! {
    static SUMS: Store<Sum> = Store::default();
    static ATOMS: Store<Kind> = Store::default();
}

pub(super) fn exact(result: Option<i128>) -> i128 {
    result
        .filter(|&x| x != i128::MIN)
        .expect("a factor of a term fits in i128")
}

impl Term {
    pub(crate) fn sum(mut parts: Vec<(Atom, i128)>, constant: i128) -> Self {
        parts.sort_by_key(|part| part.0.number());
        parts.dedup_by(|later, earlier| {
            let is_same = later.0 == earlier.0;
            if is_same {
                earlier.1 = exact(earlier.1.checked_add(later.1));
            }
            is_same
        });
        parts.retain(|part| part.1 != 0);
        let summarise = |sum: &Sum| Summary::of(sum.parts.iter().map(|part| part.0.summary()));
        Self(SUMS.with(|store| Shared::new(store, Sum { parts, constant }, summarise)))
    }

    pub(super) fn atom(kind: Kind) -> Self {
        let summarise = |kind: &Kind| match kind {
            Kind::Var(var) => Summary {
                vars: vec![*var],
                size: 1,
            },
            Kind::Choice(test, a, b) => {
                Summary::of([test.0.summary(), a.0.summary(), b.0.summary()])
            }
            Kind::Min(a, b) => Summary::of([a.0.summary(), b.0.summary()]),
            Kind::Apply(_, arguments) => Summary::of(arguments.iter().map(|one| one.0.summary())),
        };
        let atom = ATOMS.with(|store| Shared::new(store, kind, summarise));
        Self::sum(vec![(atom, 1)], 0)
    }

    pub(crate) fn parts(self) -> &'static [(Atom, i128)] {
        &self.0.get().parts
    }

    pub(crate) fn offset(self) -> i128 {
        self.0.get().constant
    }

    /// The term with `new` in place of its summand `atom`.
    pub(crate) fn replace(self, atom: Atom, new: Self) -> Self {
        let (same, others) = self
            .parts()
            .iter()
            .partition::<Vec<_>, _>(|part| part.0 == atom);
        let others = Self::sum(others, self.offset());
        same.iter()
            .fold(others, |sum, &(_, factor)| sum + new * factor)
    }

    /// The factor of `var` and the rest, unless the rest has it too.
    pub(crate) fn split_off(self, var: Var) -> Option<(i128, Self)> {
        let &(atom, factor) = self
            .parts()
            .iter()
            .find(|part| *part.0.get() == Kind::Var(var))?;
        let rest = self.replace(atom, 0.into());
        (!rest.vars().contains(&var)).then_some((factor, rest))
    }

    fn as_atom(self) -> Option<&'static Kind> {
        match (self.parts(), self.offset()) {
            (&[(atom, 1)], 0) => Some(atom.get()),
            _ => None,
        }
    }

    /// Its value, if it plainly has just one.
    pub fn as_constant(self) -> Option<i128> {
        self.parts().is_empty().then(|| self.offset())
    }

    /// The variable that it is.
    pub fn as_var(self) -> Option<Var> {
        match self.as_atom()? {
            Kind::Var(var) => Some(*var),
            _ => None,
        }
    }

    /// The function and the arguments that it is the value of.
    pub fn as_application(self) -> Option<(Function, &'static [Self])> {
        match self.as_atom()? {
            Kind::Apply(function, arguments) => Some((*function, arguments)),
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

    /// The largest of its outer factors and its constant, without sign.
    pub fn magnitude(self) -> u128 {
        let factors = self.parts().iter().map(|part| part.1.unsigned_abs());
        factors.fold(self.offset().unsigned_abs(), u128::max)
    }

    /// Whether its form shows that it is never negative.
    pub fn is_plainly_natural(self) -> bool {
        let is_natural = |&(atom, factor): &(Atom, i128)| {
            factor > 0 && matches!(atom.get(), Kind::Var(_) | Kind::Apply(..))
        };
        self.offset() >= 0 && self.parts().iter().all(is_natural)
    }

    /// The smaller of the two.
    pub fn min(self, other: Self) -> Self {
        match (
            self.at_most(other).as_constant(),
            other.at_most(self).as_constant(),
        ) {
            (Some(true), _) | (_, Some(false)) => self,
            (Some(false), _) | (_, Some(true)) => other,
            _ if self.0.number() < other.0.number() => Self::atom(Kind::Min(self, other)),
            _ => Self::atom(Kind::Min(other, self)),
        }
    }

    /// The larger of the two.
    pub fn max(self, other: Self) -> Self {
        -(-self).min(-other)
    }

    /// The quotient by a positive `divisor`, rounded down. That of a negative number is 0.
    pub fn quotient(self, divisor: i128) -> Self {
        assert!(divisor > 0);
        if let Some(&Kind::Choice(test, then, otherwise)) = self.as_atom() {
            return test.choose(then.quotient(divisor), otherwise.quotient(divisor));
        }
        if let Some((inner, &[whole])) = self.as_application()
            && let Operation::Quotient(first) = inner.operation()
            && let Some(both) = first.checked_mul(divisor)
        {
            return whole.quotient(both);
        }
        match divisor == 1 && self.is_plainly_natural() {
            true => self,
            false => Function::new(Operation::Quotient(divisor)).at(&[self]),
        }
    }

    /// The residue in `0..modulus`, also of a negative number.
    pub fn residue(self, modulus: i128) -> Self {
        assert!(modulus > 0);
        if let Some(&Kind::Choice(test, then, otherwise)) = self.as_atom() {
            return test.choose(then.residue(modulus), otherwise.residue(modulus));
        }
        // The residues of a recursive function may have an automaton where its values have none.
        if let Some((function, arguments)) = self.as_application()
            && let Some(recursion) = function.as_recursion()
            && recursion.body.only_adds_calls()
            && modulus > 1
        {
            let body = recursion.body.residue(modulus);
            return Function::recursive(Recursion { body, ..recursion }).at(arguments);
        }
        Function::new(Operation::Residue(modulus)).at(&[self])
    }

    /// Whether this body is never negative, and uses what its recursive calls give only in sums.
    fn only_adds_calls(self) -> bool {
        let hide = |function: Function, arguments: &[Self]| match function == Function::itself() {
            true => Var::fresh().into(),
            false => function.at(arguments),
        };
        let has_no_new = |new: &[Var], old: &[Var]| new.iter().all(|var| old.contains(var));
        let has_no_call = |term: &Self| has_no_new(term.map_applications(hide).vars(), term.vars());
        let is_fine = |&(atom, factor): &(Atom, i128)| {
            factor > 0
                && match atom.get() {
                    Kind::Var(_) => true,
                    Kind::Min(..) => false,
                    Kind::Apply(_, arguments) => arguments.iter().all(has_no_call),
                    Kind::Choice(test, a, b) => {
                        has_no_new(test.map_applications(hide).vars(), test.vars())
                            && a.only_adds_calls()
                            && b.only_adds_calls()
                    }
                }
        };
        self.offset() >= 0 && self.parts().iter().all(is_fine)
    }

    /// Whether it is `other`.
    pub fn equals(self, other: impl Into<Self>) -> Formula {
        Formula::test(Test::Zero, self - other.into())
    }

    /// Whether it is `other` or less.
    pub fn at_most(self, other: impl Into<Self>) -> Formula {
        Formula::test(Test::NotPositive, self - other.into())
    }

    /// Whether it is `other` or more.
    pub fn at_least(self, other: impl Into<Self>) -> Formula {
        other.into().at_most(self)
    }

    /// Whether it is less than `other`.
    pub fn below(self, other: impl Into<Self>) -> Formula {
        (self + 1).at_most(other)
    }
}

impl Formula {
    /// `then` where it holds, and `otherwise` where not.
    pub fn choose(self, then: Term, otherwise: Term) -> Term {
        match self.as_constant() {
            Some(true) => return then,
            Some(false) => return otherwise,
            None if then == otherwise => return then,
            None => {}
        }
        // A count that many tests raise would double in size with each.
        let is_shared = |part: &&(Atom, i128)| {
            matches!(part.0.get(), Kind::Choice(..)) && otherwise.parts().contains(part)
        };
        let shared = Term::sum(then.parts().iter().filter(is_shared).copied().collect(), 0);
        shared + Term::atom(Kind::Choice(self, then - shared, otherwise - shared))
    }

    /// 1 where it holds, and 0 where not.
    pub fn indicator(self) -> Term {
        self.choose(1.into(), 0.into())
    }
}

impl From<i128> for Term {
    fn from(constant: i128) -> Self {
        Self::sum(Vec::new(), exact(Some(constant)))
    }
}

impl From<Var> for Term {
    fn from(var: Var) -> Self {
        Self::atom(Kind::Var(var))
    }
}

impl<T: Into<Self>> Add<T> for Term {
    type Output = Self;

    fn add(self, other: T) -> Self {
        let other = other.into();
        let constant = exact(self.offset().checked_add(other.offset()));
        Self::sum([self.parts(), other.parts()].concat(), constant)
    }
}

impl<T: Into<Self>> Sub<T> for Term {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self.add(-other.into())
    }
}

impl Mul<i128> for Term {
    type Output = Self;

    fn mul(self, factor: i128) -> Self {
        let scale = |number: i128| exact(number.checked_mul(factor));
        let parts = self.parts().iter().map(|&(atom, own)| (atom, scale(own)));
        Self::sum(parts.collect(), scale(self.offset()))
    }
}

impl Neg for Term {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl std::iter::Sum for Term {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(0.into(), Add::add)
    }
}
