//! Puts formulas together.

use std::ops;
use std::sync::Arc;

use super::{Cases, Expr, Helper, Op};

impl Expr {
    /// `self op right`, without steps that change nothing.
    pub(crate) fn apply(self, op: Op, right: impl Into<Self>) -> Self {
        match (self, op, right.into()) {
            (left, Op::Add | Op::Sub | Op::Take | Op::Xor, Self::Const(0))
            | (left, Op::Mul | Op::Div, Self::Const(1)) => left,
            (_, Op::Mul, Self::Const(0)) | (_, Op::Rem, Self::Const(1)) => Self::Const(0),
            (Self::Const(0), Op::Add | Op::Xor, right) => right,
            (left, Op::Add, Self::Const(offset)) if offset < 0 && left.constant().is_none() => {
                left - -offset
            }
            (left, op, right) => Self::Binary(op, Box::new(left), Box::new(right)),
        }
    }

    /// `then` where this condition holds, and `otherwise` elsewhere.
    pub(crate) fn choose(self, then: Self, otherwise: Self) -> Self {
        if then == otherwise {
            return then;
        }
        self.cases(vec![(vec![1], then)], otherwise)
    }

    pub(crate) fn cases(self, arms: Vec<(Vec<i128>, Self)>, otherwise: Self) -> Self {
        if arms.is_empty() {
            return otherwise;
        }
        Self::Cases(Box::new(Cases {
            key: self,
            arms,
            otherwise,
        }))
    }

    /// This formula of one argument, known from `least` on, applied to `input`. A short one is
    /// written out, and any other gets a name.
    pub(crate) fn of(&self, least: u64, input: &Self) -> Self {
        let uses = self.walk().filter(|part| matches!(part, Self::Argument(_)));
        let written = (uses.count() <= 1).then(|| self.written_out(input));
        written.flatten().unwrap_or_else(|| {
            let formula = self.clone();
            Self::Helper(Arc::new(Helper { formula, least }), input.clone().into())
        })
    }

    /// With `input` for its one argument, if it is plain arithmetic with no negative part.
    pub(crate) fn written_out(&self, input: &Self) -> Option<Self> {
        let inner = |part: &Self| part.written_out(input);
        Some(match self {
            Self::Const(0..) => self.clone(),
            Self::Argument(_) => input.clone(),
            Self::Binary(op, left, right) => inner(left)?.apply(*op, inner(right)?),
            Self::Call(function, inputs) => {
                Self::Call(function, inputs.iter().map(inner).collect::<Option<_>>()?)
            }
            _ => return None,
        })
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
