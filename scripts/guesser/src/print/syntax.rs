//! What the text and the Rust of a formula share.

use data::Meaning;

use crate::conjecture::Conjecture;
use crate::expr::{Expr, Op};
use crate::shape;

/// The formula to print. For outcomes, every case ends in a plain loss or win.
pub(super) fn printable(conjecture: &Conjecture) -> Expr {
    match conjecture.meaning {
        Meaning::Outcomes => decided(&conjecture.formula),
        Meaning::Numbers | Meaning::Grundy => conjecture.formula.clone(),
    }
}

fn decided(expr: &Expr) -> Expr {
    match expr {
        Expr::Const(_) => expr.clone(),
        Expr::Cases(cases) => {
            let arms = cases.arms.iter();
            let arms = arms.map(|(keys, arm)| (keys.clone(), decided(arm)));
            let key = cases.key.clone();
            key.cases(arms.collect(), decided(&cases.otherwise))
        }
        Expr::Lookup(list, index) => {
            shape::by_key(index, (0..).zip(list.iter().map(|&v| v.into())))
        }
        // The only falling line with values 1 and 0.
        Expr::Binary(Op::Add, falling, one) if one.constant() == Some(1) => match &**falling {
            Expr::Binary(Op::Mul, key, slope) if slope.constant() == Some(-1) => {
                key.clone().cases(vec![(vec![1], 0.into())], 1.into())
            }
            _ => is_zero(expr),
        },
        _ => is_zero(expr),
    }
}

fn is_zero(expr: &Expr) -> Expr {
    expr.clone().cases(vec![(vec![0], 0.into())], 1.into())
}

/// Whether `operand` of `op` needs brackets. Bit operations always get them: few readers know
/// their precedence.
pub(super) fn needs_brackets(op: Op, operand: &Expr, is_right: bool) -> bool {
    let Expr::Binary(inner, ..) = *operand else {
        return false;
    };
    let level = |op| match op {
        Op::Mul | Op::Div | Op::Rem => Some(3),
        Op::Add | Op::Sub => Some(2),
        Op::Equal | Op::Less => Some(1),
        Op::Or => Some(0),
        Op::Xor | Op::BitAnd | Op::BitOr => None,
    };
    match (level(op), level(inner)) {
        (Some(outer), Some(inner)) => inner < outer || (inner == outer && is_right),
        _ => inner != op || is_right,
    }
}

pub(super) fn bracketed(text: String, is_needed: bool) -> String {
    if is_needed { format!("({text})") } else { text }
}

/// A function's template, with the text of each input filled in.
pub(super) fn filled(template: &str, inputs: &[(&Expr, String)]) -> String {
    let mut text = template.to_owned();
    for (index, (input, bare)) in inputs.iter().enumerate() {
        text = text.replace(&format!("#{index}"), bare);
        let enclosed = bracketed(bare.clone(), matches!(input, Expr::Binary(..)));
        text = text.replace(&format!("${index}"), &enclosed);
    }
    if let [_, (p, _), (d, _), (r, _)] = inputs {
        text = text.replace(
            "@surd",
            &surd([p, d, r].map(|part| part.constant().unwrap_or(0))),
        );
    }
    text
}

/// `(p + sqrt(d)) / r`, without the parts that change nothing.
fn surd([p, d, r]: [i128; 3]) -> String {
    let top = match p {
        0 => format!("sqrt({d})"),
        1.. => format!("({p} + sqrt({d}))"),
        _ => format!("(sqrt({d}) - {})", -p),
    };
    if r == 1 { top } else { format!("{top} / {r}") }
}

pub(super) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}
