//! Formulas as trees. A family only builds one: its value, its words and its Rust follow from it.

use std::ops;

/// A function that a family brings, with all three of its forms.
///
/// In a template, `#0` is the first argument, and `$0` is that in brackets if it needs them.
/// `@surd` is `(#1 + sqrt(#2)) / #3`, written plainly.
#[derive(Debug)]
pub(super) struct Function {
    pub text: &'static str,
    /// Takes `u64`, and gives `u64` or `bool`.
    pub rust: &'static str,
    /// The files of `pasted/` that `rust` calls.
    pub sources: &'static [&'static str],
    pub is_condition: bool,
    /// `None` where the Rust would panic.
    pub value: fn(&[i128]) -> Option<i128>,
}

impl Function {
    pub(super) const fn number(
        text: &'static str,
        rust: &'static str,
        value: fn(&[i128]) -> Option<i128>,
    ) -> Self {
        Self {
            text,
            rust,
            sources: &[],
            is_condition: false,
            value,
        }
    }

    /// Makes this a condition, whose value is 1 or 0.
    pub(super) const fn condition(mut self) -> Self {
        self.is_condition = true;
        self
    }

    pub(super) const fn pasting(mut self, sources: &'static [&'static str]) -> Self {
        self.sources = sources;
        self
    }

    pub(super) fn of<const N: usize>(&'static self, arguments: [Expr; N]) -> Expr {
        const { assert!(N <= MAX_CALL) };
        Expr::Call(self, arguments.into())
    }
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.rust == other.rust
    }
}

/// The most arguments of a [`Function`].
const MAX_CALL: usize = 4;

/// `value` as the printed Rust would hold it.
pub(super) fn natural(value: i128) -> Option<u64> {
    value.try_into().ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Xor,
    BitAnd,
    BitOr,
    Equal,
    Less,
    Or,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Expr {
    Const(i128),
    Argument(usize),
    Binary(Op, Box<Expr>, Box<Expr>),
    Call(&'static Function, Vec<Expr>),
    /// An entry of a list.
    Lookup(Vec<i128>, Box<Expr>),
    Cases(Box<Cases>),
    /// Whether the arguments are one of these.
    Among(Vec<Vec<u64>>),
    /// The whole formula again, at a smaller argument.
    Earlier(Box<Expr>),
}

/// The first arm that lists the value of `key`. A condition has one arm, for 1.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Cases {
    pub key: Expr,
    pub arms: Vec<(Vec<i128>, Expr)>,
    pub otherwise: Expr,
}

/// Gives the values that [`Expr::Earlier`] asks for.
pub(super) type History<'a> = &'a dyn Fn(u64) -> Option<i128>;

impl Expr {
    /// The value at `arguments`, or `None` where there is none or it is too large.
    pub(super) fn value(&self, arguments: &[u64], history: History) -> Option<i128> {
        let value = |expr: &Self| expr.value(arguments, history);
        match self {
            Self::Const(constant) => Some(*constant),
            Self::Argument(index) => Some(arguments[*index].into()),
            Self::Binary(op, left, right) => op.apply(value(left)?, value(right)?),
            Self::Call(function, inputs) => {
                let mut values = [0; MAX_CALL];
                for (slot, input) in values.iter_mut().zip(inputs) {
                    *slot = value(input)?;
                }
                (function.value)(&values)
            }
            Self::Lookup(list, index) => list.get(usize::try_from(value(index)?).ok()?).copied(),
            Self::Cases(cases) => {
                let key = value(&cases.key)?;
                let arm = cases.arms.iter().find(|(keys, _)| keys.contains(&key));
                value(arm.map_or(&cases.otherwise, |(_, expr)| expr))
            }
            Self::Among(points) => Some(points.iter().any(|point| point == arguments).into()),
            Self::Earlier(at) => history(natural(value(at)?).filter(|&at| at < arguments[0])?),
        }
    }

    /// Roughly how many bits it takes to state this. The cheapest formula is the likeliest.
    pub(super) fn cost(&self) -> f64 {
        match self {
            Self::Const(constant) => number_cost(*constant),
            Self::Argument(_) => 1.0,
            Self::Binary(_, left, right) => 2.0 + left.cost() + right.cost(),
            Self::Call(function, inputs) => {
                let exotic = 3.0 * function.sources.len() as f64;
                5.0 + exotic + inputs.iter().map(Self::cost).sum::<f64>()
            }
            Self::Lookup(list, index) => 3.0 + index.cost() + list_cost(list),
            Self::Cases(cases) if cases.key.is_condition() => {
                cases.key.cost() + cases.arms[0].1.cost() + cases.otherwise.cost()
            }
            Self::Cases(cases) => {
                let arm = |(keys, expr): &(Vec<i128>, Self)| {
                    expr.cost() + keys.iter().copied().map(number_cost).sum::<f64>()
                };
                cases.key.cost() + cases.arms.iter().map(arm).sum::<f64>() + cases.otherwise.cost()
            }
            Self::Among(points) => points
                .iter()
                .flatten()
                .map(|&x| number_cost(x.into()))
                .sum(),
            Self::Earlier(at) => 5.0 + at.cost(),
        }
    }

    pub(super) fn is_condition(&self) -> bool {
        match self {
            Self::Binary(op, ..) => matches!(op, Op::Equal | Op::Less | Op::Or),
            Self::Call(function, _) => function.is_condition,
            Self::Among(_) => true,
            _ => false,
        }
    }

    /// `self op right`, without steps that change nothing.
    pub(super) fn apply(self, op: Op, right: impl Into<Self>) -> Self {
        match (self, op, right.into()) {
            (left, Op::Add | Op::Sub, Self::Const(0))
            | (left, Op::Mul | Op::Div, Self::Const(1)) => left,
            (_, Op::Mul, Self::Const(0)) | (_, Op::Rem, Self::Const(1)) => Self::Const(0),
            (Self::Const(0), Op::Add, right) => right,
            (left, Op::Add, Self::Const(offset)) if offset < 0 && left.constant().is_none() => {
                left - -offset
            }
            (left, op, right) => Self::Binary(op, Box::new(left), Box::new(right)),
        }
    }

    pub(super) fn constant(&self) -> Option<i128> {
        match self {
            Self::Const(constant) => Some(*constant),
            _ => None,
        }
    }

    /// `then` where this condition holds, and `otherwise` elsewhere.
    pub(super) fn choose(self, then: Self, otherwise: Self) -> Self {
        if then == otherwise {
            return then;
        }
        self.cases(vec![(vec![1], then)], otherwise)
    }

    pub(super) fn cases(self, arms: Vec<(Vec<i128>, Self)>, otherwise: Self) -> Self {
        if arms.is_empty() {
            return otherwise;
        }
        Self::Cases(Box::new(Cases {
            key: self,
            arms,
            otherwise,
        }))
    }
}

fn number_cost(number: i128) -> f64 {
    1.0 + (1.0 + number.unsigned_abs() as f64).log2().min(16.0)
}

fn list_cost(list: &[i128]) -> f64 {
    let mut distinct = list.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    list.len() as f64 * (distinct.len().max(2) as f64).log2()
}

impl Op {
    fn apply(self, left: i128, right: i128) -> Option<i128> {
        let naturals = |apply: fn(u64, u64) -> Option<u64>| {
            apply(natural(left)?, natural(right)?).map(i128::from)
        };
        match self {
            Self::Add => left.checked_add(right),
            Self::Sub => left.checked_sub(right),
            Self::Mul => left.checked_mul(right),
            Self::Div if natural(left).is_some() => naturals(u64::checked_div),
            Self::Rem if natural(left).is_some() => naturals(u64::checked_rem),
            Self::Div => (left > 0 && right > 0).then(|| left / right),
            Self::Rem => (left > 0 && right > 0).then(|| left % right),
            Self::Xor => naturals(|a, b| Some(a ^ b)),
            Self::BitAnd => naturals(|a, b| Some(a & b)),
            Self::BitOr => naturals(|a, b| Some(a | b)),
            Self::Equal => Some((left == right).into()),
            Self::Less => Some((left < right).into()),
            Self::Or => Some(left | right),
        }
    }
}

impl From<i128> for Expr {
    fn from(constant: i128) -> Self {
        Self::Const(constant)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $op:ident),*) => {$(
        impl<Right: Into<Expr>> ops::$name<Right> for Expr {
            type Output = Self;

            fn $method(self, right: Right) -> Self {
                self.apply(Op::$op, right)
            }
        }
    )*};
}

operators!(Add add Add, Sub sub Sub, Mul mul Mul, Div div Div, Rem rem Rem, BitXor bitxor Xor);
