//! Works out the equations that a lesson writes as code, such as `1 ^ 2 = 3` or `{0|1} = 1/2`.

use snippets::math::mex;
use snippets::partisan::Value;
use syn::{BinOp, Expr, Lit, UnOp};

/// Whether `code` has a name in it, other than `mex`, and so is a formula or a piece of Rust.
pub(crate) fn has_names(code: &str) -> bool {
    code.replace("mex", "").contains(char::is_alphabetic)
}

/// Whether `code` is true, if it compares two sides that have no names.
pub(crate) fn holds(code: &str) -> Option<bool> {
    if has_names(code) {
        return None;
    }
    if let Some((left, right)) = code.split_once(" < ") {
        return Some(integer(left) < integer(right));
    }
    let (left, right) = code.split_once(" = ")?;
    // A division has spaces around its slash, and a fraction has none.
    let is_partisan = code.replace(" / ", "").contains(['{', '/']);
    Some(if is_partisan {
        Value::from_notation(left).expect(code) == Value::from_notation(right).expect(code)
    } else {
        integer(left) == integer(right)
    })
}

fn integer(code: &str) -> i64 {
    evaluate(&syn::parse_str(code).expect(code)).expect(code)
}

fn evaluate(expression: &Expr) -> Option<i64> {
    Some(match expression {
        Expr::Lit(literal) => match &literal.lit {
            Lit::Int(digits) => digits.base10_parse().ok()?,
            _ => return None,
        },
        Expr::Paren(inner) => evaluate(&inner.expr)?,
        Expr::Unary(sign) if matches!(sign.op, UnOp::Neg(_)) => -evaluate(&sign.expr)?,
        Expr::Call(call) => mex(call.args.iter().map(evaluate).collect::<Option<Vec<_>>>()?),
        Expr::Binary(binary) => {
            let (left, right) = (evaluate(&binary.left)?, evaluate(&binary.right)?);
            match binary.op {
                BinOp::Add(_) => left + right,
                BinOp::Sub(_) => left - right,
                BinOp::Mul(_) => left * right,
                BinOp::Div(_) if left % right == 0 => left / right,
                BinOp::Rem(_) => left % right,
                BinOp::BitXor(_) => left ^ right,
                _ => return None,
            }
        }
        _ => return None,
    })
}

#[test]
fn a_false_equation_is_told_from_a_true_one_and_from_a_formula() {
    for code in ["1 ^ 2 = 0", "mex(0, 2) = 3", "{0|1} = 1", "3 * 3 < 9"] {
        assert_eq!(holds(code), Some(false), "{code}");
    }
    assert_eq!(holds("(3 - (-1)) / 2 = 2"), Some(true));
    assert_eq!(holds("a < b"), None);
}
