//! Which type the printed Rust computes in, so that it does not overflow.

use crate::expr::{Expr, Op};

/// The type that an expression must have.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    Natural,
    Signed,
    Bool,
}

impl Type {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Natural => "u64",
            Self::Signed => "i128",
            Self::Bool => "bool",
        }
    }

    /// The type in which two numbers are compared.
    pub(super) fn comparing(left: &Expr, right: &Expr) -> Self {
        if left.is_wide() || right.is_wide() {
            Self::Signed
        } else {
            Self::Natural
        }
    }

    /// The type of number that `expr` needs.
    pub(super) fn holding(expr: &Expr) -> Self {
        if expr.is_wide() || can_fall(expr) {
            Self::Signed
        } else {
            Self::Natural
        }
    }
}

/// Whether the formula has a negative factor or entry, or falls for ever.
fn can_fall(expr: &Expr) -> bool {
    match expr {
        Expr::Const(constant) => *constant < 0,
        Expr::Binary(Op::Sub, left, _) if left.constant().is_some() && !expr.is_level() => true,
        Expr::Binary(_, left, right) => can_fall(left) || can_fall(right),
        Expr::Lookup(list, _) => list.iter().any(|&entry| entry < 0),
        Expr::Cases(cases) => {
            can_fall(&cases.otherwise) || cases.arms.iter().any(|(_, arm)| can_fall(arm))
        }
        _ => false,
    }
}

/// Whether the last step of `expr` is taken in `i128`, as it or an operand may not fit in `u64`.
pub(super) fn is_signed_inside(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(Op::Add | Op::Sub | Op::Take | Op::Mul | Op::Div | Op::Rem, left, right) => {
            expr.is_wide() || left.is_wide() || right.is_wide()
        }
        Expr::Fold(_) => expr.is_wide(),
        _ => false,
    }
}
