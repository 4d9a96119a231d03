//! The value of a formula.

use std::borrow::Cow;

use super::function::MAX_CALL;
use super::{Expr, Op, natural};

/// The most times that a formula may hand over to itself.
const MAX_HANDOVERS: usize = 5_000_000;

/// Gives the values that [`Expr::Earlier`] asks for.
pub(crate) type History<'a> = &'a dyn Fn(&[u64]) -> Option<i128>;

impl Expr {
    /// The value of a whole formula, which answers its own [`Expr::Earlier`].
    pub(crate) fn at(&self, arguments: &[u64]) -> Option<i128> {
        let (mut arguments, history) = (Cow::from(arguments), &|at: &[u64]| self.at(at));
        for _ in 0..MAX_HANDOVERS {
            match self.case(&arguments, history)? {
                Self::Earlier(at) => arguments = smaller(at, &arguments)?.into(),
                case => return case.value(&arguments, history),
            }
        }
        None
    }

    /// The case that applies at `arguments`.
    pub(crate) fn case(&self, arguments: &[u64], history: History) -> Option<&Self> {
        let Self::Cases(cases) = self else {
            return Some(self);
        };
        let key = cases.key.value(arguments, history)?;
        let arm = cases.arms.iter().find(|(keys, _)| keys.contains(&key));
        let arm = arm.map_or(&cases.otherwise, |(_, arm)| arm);
        arm.case(arguments, history)
    }

    /// The value at `arguments`, or `None` where there is none or it is too large.
    pub(crate) fn value(&self, arguments: &[u64], history: History) -> Option<i128> {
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
            Self::Cases(_) => value(self.case(arguments, history)?),
            Self::Among(points) => Some(points.iter().any(|point| point == arguments).into()),
            Self::Earlier(at) => history(&smaller(at, arguments)?),
            Self::Fold(fold) => fold.value(arguments),
            Self::Helper(helper, input) => {
                let value = helper.formula.at(&[natural(value(input)?)?])?;
                natural(value).map(i128::from)
            }
            Self::Place(sequence, query, input) => sequence.answer(*query, natural(value(input)?)?),
        }
    }

    /// The value of a formula that does not refer to itself, if that fits in `u64`.
    pub(crate) fn natural_at(&self, arguments: &[u64]) -> Option<u64> {
        natural(self.value(arguments, &|_| None)?)
    }
}

/// The values of `at`, if they come before `arguments`.
fn smaller(at: &[Expr], arguments: &[u64]) -> Option<Vec<u64>> {
    let values = at.iter().map(|expr| expr.natural_at(arguments));
    let values: Vec<u64> = values.collect::<Option<_>>()?;
    (values[..] < *arguments).then_some(values)
}

impl Op {
    #[inline]
    pub(crate) fn apply(self, left: i128, right: i128) -> Option<i128> {
        let naturals = |apply: fn(u64, u64) -> Option<u64>| {
            apply(natural(left)?, natural(right)?).map(i128::from)
        };
        match self {
            Self::Add => left.checked_add(right),
            Self::Sub => left.checked_sub(right),
            Self::Take => left.checked_sub(right).filter(|&rest| rest >= 0),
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
            Self::And => Some(left & right),
            Self::Or => Some(left | right),
        }
    }
}
