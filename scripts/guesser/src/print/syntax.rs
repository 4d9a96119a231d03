//! What the text and the Rust of a formula share.

use data::Meaning;

use crate::conjecture::Conjecture;
use crate::expr::{Expr, Law, Op};
use crate::shape;

/// The formula to print. For outcomes, every case ends in a plain loss or win.
pub(super) fn printable(conjecture: &Conjecture) -> Expr {
    match conjecture.meaning {
        Meaning::Outcomes => merged(&decided(&conjecture.formula)),
        Meaning::Numbers | Meaning::Grundy => merged(&conjecture.formula),
    }
}

/// With `if a and b` for an `if a` that holds an `if b` with the same alternative.
fn merged(expr: &Expr) -> Expr {
    let Expr::Cases(cases) = expr else {
        return expr.clone();
    };
    let (key, otherwise) = (cases.key.clone(), merged(&cases.otherwise));
    let arms: Vec<_> = cases
        .arms
        .iter()
        .map(|(keys, arm)| (keys.clone(), merged(arm)))
        .collect();
    match &arms[0].1 {
        Expr::Cases(inner)
            if key.is_condition() && inner.key.is_condition() && inner.otherwise == otherwise =>
        {
            key.apply(Op::And, inner.key.clone())
                .cases(inner.arms.clone(), otherwise)
        }
        _ => key.cases(arms, otherwise),
    }
}

fn decided(expr: &Expr) -> Expr {
    match expr {
        Expr::Const(_) | Expr::Earlier(_) => expr.clone(),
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
        Expr::Binary(Op::Sub, one, key) if one.constant() == Some(1) => {
            key.clone().cases(vec![(vec![1], 0.into())], 1.into())
        }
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
        Op::Add | Op::Sub | Op::Take => Some(2),
        Op::Equal | Op::Less => Some(1),
        Op::And => Some(0),
        Op::Or => Some(-1),
        Op::Xor | Op::BitAnd | Op::BitOr => None,
    };
    match (level(op), level(inner)) {
        _ if op == Op::And && inner == op => false,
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

/// What a list of any length is called, and one item of it.
pub(super) const LIST: &str = "heaps";
pub(super) const ITEM: &str = "x";

/// What a [`Helper`](crate::expr::Helper) is called. A single letter could be an argument's name.
pub(super) const HELPER: &str = "part";

/// Things that are defined once, and then used by name.
pub(super) struct Named<'a, T>(pub Vec<&'a T>);

impl<'a, T: PartialEq> Named<'a, T> {
    /// The name of `thing`, and whether it has yet to be defined. The first is called `stem`, and the
    /// next `stem2`.
    pub(super) fn name(&mut self, thing: &'a T, stem: &str) -> (String, bool) {
        let known = self.0.iter().position(|known| *known == thing);
        if known.is_none() {
            self.0.push(thing);
        }
        let name = match known.unwrap_or(self.0.len() - 1) {
            0 => stem.to_owned(),
            index => format!("{stem}{}", index + 1),
        };
        (name, known.is_none())
    }
}

/// The term with index `i`, where `earlier` writes the one that is so many places back.
pub(super) fn term(law: &Law, earlier: impl Fn(usize) -> String) -> String {
    let (mut summands, divisor): (Vec<(i128, String)>, _) = match law {
        Law::Recurrence {
            summands,
            offset,
            divisor,
            ..
        } => {
            let summands = summands.iter().map(|&(factor, lag)| (factor, earlier(lag)));
            (
                summands.chain([(*offset, String::new())]).collect(),
                *divisor,
            )
        }
        Law::Polynomial {
            coefficients,
            divisor,
        } => {
            let monomial = |(degree, &factor)| (factor, joined(vec!["i"; degree], " * "));
            (
                coefficients
                    .iter()
                    .enumerate()
                    .rev()
                    .map(monomial)
                    .collect(),
                *divisor,
            )
        }
    };
    summands.retain(|(factor, _)| *factor != 0);
    let mut sum = String::new();
    for (factor, variable) in &summands {
        if !sum.is_empty() {
            sum += if *factor < 0 { " - " } else { " + " };
        }
        sum += &match (factor.abs(), variable.as_str()) {
            (size, "") => size.to_string(),
            (1, _) => variable.clone(),
            (size, _) => format!("{size} * {variable}"),
        };
    }
    match divisor {
        1 => sum,
        _ => format!("{} / {divisor}", bracketed(sum, summands.len() > 1)),
    }
}
