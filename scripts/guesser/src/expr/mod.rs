//! Formulas as trees. The search only builds one: its value, its words and its Rust follow from it.

mod build;
mod function;
mod list;
mod measure;
mod sequence;
mod value;

use std::sync::Arc;

pub(crate) use function::{Function, natural};
pub(crate) use list::{Arrangement, Fold, Reduction, Size, Step};
pub(crate) use measure::number_cost;
pub(crate) use sequence::{Law, Query, Sequence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Add,
    Sub,
    /// Subtraction that has no value below 0, as in `u64`.
    Take,
    Mul,
    Div,
    Rem,
    Xor,
    BitAnd,
    BitOr,
    Equal,
    Less,
    And,
    Or,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr {
    Const(i128),
    Argument(usize),
    Binary(Op, Box<Expr>, Box<Expr>),
    Call(&'static Function, Vec<Expr>),
    /// An entry of a list.
    Lookup(Vec<i128>, Box<Expr>),
    Cases(Box<Cases>),
    /// Whether the arguments are one of these.
    Among(Vec<Vec<u64>>),
    /// The whole formula again, at smaller arguments.
    Earlier(Vec<Expr>),
    /// One number made of all the arguments, taken as a list.
    Fold(Box<Fold>),
    /// A formula of one argument, applied to a number.
    Helper(Arc<Helper>, Box<Expr>),
    /// Where a number stands in a sequence.
    Place(Arc<Sequence>, Query, Box<Expr>),
}

/// The first arm that lists the value of `key`. A condition has one arm, for 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cases {
    pub key: Expr,
    pub arms: Vec<(Vec<i128>, Expr)>,
    pub otherwise: Expr,
}

/// A formula of one argument, whose values fit in `u64`.
#[derive(Debug, PartialEq)]
pub(crate) struct Helper {
    pub formula: Expr,
    /// Where its table started.
    pub least: u64,
}

impl Expr {
    pub(crate) fn is_condition(&self) -> bool {
        match self {
            Self::Binary(op, ..) => matches!(op, Op::Equal | Op::Less | Op::And | Op::Or),
            Self::Call(function, _) => function.is_condition,
            Self::Among(_) | Self::Place(_, Query::IsTerm, _) => true,
            _ => false,
        }
    }

    pub(crate) fn constant(&self) -> Option<i128> {
        match self {
            Self::Const(constant) => Some(*constant),
            _ => None,
        }
    }

    /// Whether it works with primes, which takes long on large numbers.
    pub(crate) fn is_slow(&self) -> bool {
        self.walk().any(|part| match part {
            Self::Call(function, _) => function.quick_up_to.is_some(),
            Self::Helper(helper, _) => helper.formula.is_slow(),
            Self::Fold(fold) => {
                matches!(fold.steps.last(), Some(Step::Map(item)) if item.is_slow())
            }
            _ => false,
        })
    }

    /// What it is made of. The formulas inside a fold or a helper have arguments of their own, and
    /// are left out.
    pub(crate) fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Const(_) | Self::Argument(_) | Self::Among(_) | Self::Fold(_) => Vec::new(),
            Self::Binary(_, left, right) => vec![left, right],
            Self::Call(_, inputs) | Self::Earlier(inputs) => inputs.iter().collect(),
            Self::Lookup(_, input) | Self::Helper(_, input) | Self::Place(_, _, input) => {
                vec![input]
            }
            Self::Cases(cases) => {
                let arms = cases.arms.iter().map(|(_, arm)| arm);
                arms.chain([&cases.key, &cases.otherwise]).collect()
            }
        }
    }

    /// Itself, its parts, their parts, and so on.
    pub(crate) fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.parts());
            Some(next)
        })
    }
}
