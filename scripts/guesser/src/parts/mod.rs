//! The parts that formulas are built from, and what each costs the search.
//!
//! A price is a small whole number, and a formula's price is the sum over its parts. The search
//! builds cheap formulas first, and each step in price has about three times as many. So a part that
//! contest answers often have must be cheap, and a rare one dear.

pub(crate) mod lists;
pub(crate) mod numbers;

use numbers::*;

use crate::expr::{Expr, Function, Op};

/// What joins two numbers, or changes one.
#[derive(Clone, Copy)]
pub(crate) enum Operator {
    Sign(Op),
    Call(&'static Function),
}

use Operator::{Call, Sign};

impl Operator {
    /// Its value, which must fit in `u64`. A function of one number ignores `right`.
    #[inline]
    pub(crate) fn value(self, left: u64, right: u64) -> Option<u64> {
        let value = match self {
            Sign(op) => op.apply(left.into(), right.into()),
            Call(function) => (function.value)(&[left.into(), right.into()]),
        };
        value?.try_into().ok()
    }

    pub(crate) fn of(self, left: Expr, right: Expr) -> Expr {
        match self {
            Sign(op) => left.apply(op, right),
            Call(function) => function.of([left, right]),
        }
    }

    /// Whether its operands must fit in `u64`. Only sums, quotients and residues may be wider.
    pub(crate) fn is_narrow(self) -> bool {
        !matches!(self, Sign(Op::Add | Op::Take | Op::Div | Op::Rem))
    }
}

/// A function of one number: an operator with a constant on its right, or with nothing.
#[derive(Clone, Copy)]
pub(crate) struct Unary {
    pub price: u32,
    pub operator: Operator,
    pub constant: Option<u64>,
}

impl Unary {
    #[inline]
    pub(crate) fn value(&self, x: u64) -> Option<u64> {
        self.operator.value(x, self.constant.unwrap_or(0))
    }

    pub(crate) fn of(&self, x: Expr) -> Expr {
        match (self.operator, self.constant) {
            (Call(function), None) => function.of([x]),
            (operator, constant) => operator.of(x, i128::from(constant.unwrap_or(0)).into()),
        }
    }

    /// See [`Function::quick_up_to`].
    pub(crate) fn quick_up_to(&self) -> Option<u64> {
        match self.operator {
            Call(function) => function.quick_up_to,
            Sign(_) => None,
        }
    }
}

/// Each row is an operator, and its price with each of some constants.
type Priced<'a> = (Operator, &'a [(u32, &'a [u64])]);

fn unaries(with_constants: &[Priced], plain: &[(u32, &'static Function)]) -> Vec<Unary> {
    let mut all = Vec::new();
    let mut add = |price, operator, constant| {
        all.push(Unary {
            price,
            operator,
            constant,
        });
    };
    for &(operator, prices) in with_constants {
        for &(price, constants) in prices {
            constants
                .iter()
                .for_each(|&constant| add(price, operator, Some(constant)));
        }
    }
    plain
        .iter()
        .for_each(|&(price, function)| add(price, Call(function), None));
    all
}

/// The functions from one number to another.
#[rustfmt::skip]
pub(crate) fn changes() -> Vec<Unary> {
    let with_constants: &[Priced] = &[
        (Sign(Op::Rem), &[(2, &[2]), (3, &[3, 4]), (5, &[5, 6, 7, 8]), (6, &[9, 10, 11, 12]), (7, &[13, 14, 15, 16])]),
        (Sign(Op::Add), &[(2, &[1]), (4, &[2]), (6, &[3, 4])]),
        (Sign(Op::Take), &[(2, &[1]), (4, &[2]), (6, &[3, 4])]),
        (Sign(Op::Div), &[(3, &[2]), (4, &[3, 4]), (6, &[5, 6, 7, 8]), (7, &[9, 10, 11, 12, 13, 14, 15, 16])]),
        (Sign(Op::Mul), &[(3, &[2]), (4, &[3]), (6, &[4, 5])]),
        (Sign(Op::Xor), &[(6, &[1])]),
        (Call(&MIN), &[(5, &[2]), (6, &[1, 3])]),
        (Call(&DIGIT_SUM), &[(6, &[10, 3]), (8, &[4, 5, 6, 7, 8, 9])]),
        (Call(&EXPONENT), &[(6, &[3]), (7, &[10, 4, 5]), (8, &[6, 7])]),
        (Call(&LAST_DIGIT), &[(7, &[3, 10, 4]), (8, &[5])]),
        (Call(&LOG), &[(7, &[3, 10])]),
    ];
    let plain = [
        (4, &TRAILING_ZEROS), (4, &POPCOUNT), (4, &BIT_LENGTH), (4, &PRIME_FACTORS),
        (5, &LOWEST_BIT), (5, &ODD_PART), (5, &TRAILING_ONES), (5, &SQUARE_ROOT), (5, &LEAST_PRIME),
        (5, &DISTINCT_PRIMES), (6, &HIGHEST_BIT), (6, &TRIANGULAR_ROOT), (6, &DIVISORS),
        (6, &LEAST_FIBONACCI_TERM), (6, &LEAST_PRIME_INDEX), (6, &XOR_OF_EXPONENTS),
        (7, &PRIME_COUNT),
    ];
    unaries(with_constants, &plain)
}

/// The conditions on one number, other than comparisons.
#[rustfmt::skip]
pub(crate) fn properties() -> Vec<Unary> {
    let powers: Priced = (Call(&IS_POWER), &[(7, &[3, 4]), (8, &[5, 6, 7, 8, 9, 10])]);
    let plain = [(4, &IS_POWER_OF_TWO), (5, &IS_PRIME), (5, &IS_SQUARE), (6, &IS_FIBONACCI)];
    unaries(&[powers], &plain)
}

/// A function of two numbers.
pub(crate) struct Binary {
    price: u32,
    pub operator: Operator,
    /// Whether the order of its operands makes no difference.
    pub commutes: bool,
}

impl Binary {
    /// One argument is often divided by another. Within one number or one list that is rare, and
    /// mostly a roundabout way to write cases.
    pub(crate) fn price_among(&self, has_several_arguments: bool) -> u32 {
        let is_roundabout =
            !has_several_arguments && matches!(self.operator, Sign(Op::Rem | Op::Div | Op::Mul));
        self.price + if is_roundabout { 3 } else { 0 }
    }
}

pub(crate) static JOINS: [Binary; 12] = {
    const fn join(price: u32, operator: Operator, commutes: bool) -> Binary {
        Binary {
            price,
            operator,
            commutes,
        }
    }
    [
        join(2, Sign(Op::Xor), true),
        join(2, Sign(Op::Add), true),
        join(2, Sign(Op::Take), false),
        join(2, Sign(Op::Rem), false),
        join(3, Sign(Op::Div), false),
        join(3, Call(&MIN), true),
        join(3, Call(&MAX), true),
        join(3, Call(&DISTANCE), true),
        join(4, Sign(Op::Mul), true),
        join(4, Sign(Op::BitOr), true),
        join(4, Sign(Op::BitAnd), true),
        join(5, Call(&GCD), true),
    ]
};

/// Functions of `x` that outgrow any type, so that nothing more is built on them.
pub(crate) fn explosive(x: &Expr) -> Vec<Expr> {
    let powers = [2, 3].map(|base| POWER.of([base.into(), x.clone()]));
    let fibonacci = [0, 1, 2, 3, 4].map(|skipped| FIBONACCI.of([x.clone() + skipped]));
    powers.into_iter().chain(fibonacci).collect()
}
