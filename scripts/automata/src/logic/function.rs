//! Functions that an automaton can check.

use super::shared::{Shared, Store, Summary};
use super::term::{Kind, Term};
use crate::machine::Machine;
use crate::var::Var;

/// A function from natural numbers to a natural number. It takes a negative argument as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function(Shared<Operation>);

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operation {
    Quotient(i128),
    /// The one that takes a negative argument as it is.
    Residue(i128),
    And,
    Or,
    Xor,
    TrailingZeros,
    Ones,
    BitLength,
    LowestBit,
    Lookup(Vec<u64>),
    Machine(Machine),
    Defined(Vec<Var>, Term),
    Recursive(Recursion),
    Itself,
}

/// A function of one number that calls [itself](Function::itself).
///
/// Below `least` it is 1, and so is a call at a number that is no smaller. So it has a value everywhere,
/// and what is derived from its definition cannot be a contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recursion {
    /// The only variable of `body`.
    pub parameter: Var,
    /// Where `body` starts to apply.
    pub least: i128,
    /// The value.
    pub body: Term,
}

impl Function {
    pub(super) fn new(operation: Operation) -> Self {
        thread_local!(static OPERATIONS: Store<Operation> = Store::default());
        Self(OPERATIONS.with(|store| Shared::new(store, operation, |_| Summary::default())))
    }

    pub(crate) fn operation(self) -> &'static Operation {
        self.0.get()
    }

    /// The bits that two numbers share.
    pub fn and() -> Self {
        Self::new(Operation::And)
    }

    /// The bits of either of two numbers.
    pub fn or() -> Self {
        Self::new(Operation::Or)
    }

    /// The bits in which two numbers differ.
    pub fn xor() -> Self {
        Self::new(Operation::Xor)
    }

    /// The zeros below the lowest set bit, but at most 64.
    pub fn trailing_zeros() -> Self {
        Self::new(Operation::TrailingZeros)
    }

    /// The number of set bits, but at most 64.
    pub fn ones() -> Self {
        Self::new(Operation::Ones)
    }

    /// The number of binary digits, but at most 64.
    pub fn bit_length() -> Self {
        Self::new(Operation::BitLength)
    }

    /// The largest power of two that divides a number, or 0 for 0.
    pub fn lowest_bit() -> Self {
        Self::new(Operation::LowestBit)
    }

    /// The entry of `table` at an index, or 0 past its end.
    pub fn lookup(table: Vec<u64>) -> Self {
        Self::new(Operation::Lookup(table))
    }

    /// What `machine` computes.
    pub fn machine(machine: Machine) -> Self {
        Self::new(Operation::Machine(machine))
    }

    /// `body`, or 0 where that is negative. Its automaton is made once, however often it is applied.
    ///
    /// # Panics
    /// If `body` has a variable that is no parameter.
    pub fn defined(parameters: Vec<Var>, body: Term) -> Self {
        assert!(body.vars().iter().all(|var| parameters.contains(var)));
        Self::new(Operation::Defined(parameters, body))
    }

    /// What `recursion` defines, with 0 in place of a negative value.
    ///
    /// # Panics
    /// If its body has a variable beside its parameter.
    pub fn recursive(recursion: Recursion) -> Self {
        assert!(
            recursion
                .body
                .vars()
                .iter()
                .all(|&var| var == recursion.parameter)
        );
        let body = recursion.body.map_applications(|function, arguments| {
            match function == Self::itself() {
                true => arguments[0]
                    .max(0.into())
                    .below(recursion.parameter)
                    .choose(function.at(arguments), 1.into()),
                false => function.at(arguments),
            }
        });
        Self::new(Operation::Recursive(Recursion { body, ..recursion }))
    }

    /// In the body of a [`Recursion`], the function that is being defined.
    pub fn itself() -> Self {
        Self::new(Operation::Itself)
    }

    /// Its definition, if it is recursive.
    pub fn as_recursion(self) -> Option<Recursion> {
        match self.operation() {
            Operation::Recursive(recursion) => Some(*recursion),
            _ => None,
        }
    }

    /// Its value at `arguments`.
    pub fn at(self, arguments: &[Term]) -> Term {
        let constants = Option::<Vec<_>>::from_iter(arguments.iter().map(|one| one.as_constant()));
        match constants.and_then(|constants| self.operation().value(&constants)) {
            Some(value) => value.into(),
            None => Term::atom(Kind::Apply(self, arguments.to_vec())),
        }
    }
}

impl Operation {
    /// `None` for those that a term defines.
    pub(crate) fn value(&self, arguments: &[i128]) -> Option<i128> {
        let natural = |index: usize| arguments[index].max(0);
        let count = |count: u32| count.min(64).into();
        Some(match self {
            Self::Quotient(divisor) => natural(0) / divisor,
            Self::Residue(modulus) => arguments[0].rem_euclid(*modulus),
            Self::And => natural(0) & natural(1),
            Self::Or => natural(0) | natural(1),
            Self::Xor => natural(0) ^ natural(1),
            Self::TrailingZeros => count(natural(0).trailing_zeros()),
            Self::Ones => count(natural(0).count_ones()),
            Self::BitLength => count(i128::BITS - natural(0).leading_zeros()),
            Self::LowestBit => natural(0) & -natural(0),
            Self::Lookup(table) => {
                let entry = usize::try_from(natural(0))
                    .ok()
                    .and_then(|index| table.get(index));
                entry.map_or(0, |&entry| entry.into())
            }
            Self::Machine(machine) => {
                let in_reach = |index| Some(natural(index) as u128).filter(|&x| x <= 1 << 120);
                machine
                    .at(&Option::<Vec<_>>::from_iter(
                        (0..arguments.len()).map(in_reach),
                    )?)
                    .into()
            }
            Self::Defined(..) | Self::Recursive(_) | Self::Itself => return None,
        })
    }
}
