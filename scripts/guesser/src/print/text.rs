//! A formula as a list of cases, of which the first that applies holds.

use data::{Meaning, tuple};

use super::syntax::{bracketed, filled, joined, needs_brackets, printable};
use crate::conjecture::Conjecture;
use crate::expr::{Expr, Op};

/// Longer lists are cut short. The Rust has them in full.
const LONGEST_LIST: usize = 48;

impl Conjecture {
    /// The formula in words and symbols, one case a line. The first case that applies holds.
    pub fn formula(&self) -> Vec<String> {
        let writer = Writer(self);
        let mut cases = Vec::new();
        writer.collect(&printable(self), &[], &mut cases);
        let head = format!("{}({})", writer.name(), joined(&self.names, ", "));
        let has_cases = cases.len() > 1;
        let line = |(value, conditions): (String, Vec<String>)| match &conditions[..] {
            [] if has_cases => format!("{head} = {value} otherwise"),
            [] => format!("{head} = {value}"),
            _ => format!("{head} = {value} if {}", conditions.join(" and ")),
        };
        cases.into_iter().map(line).collect()
    }
}

struct Writer<'a>(&'a Conjecture);

impl Writer<'_> {
    fn name(&self) -> &'static str {
        match self.0.meaning {
            Meaning::Outcomes => "outcome",
            Meaning::Numbers | Meaning::Grundy => "g",
        }
    }

    /// Adds each case of `expr` as its value and its conditions.
    fn collect(&self, expr: &Expr, given: &[String], out: &mut Vec<(String, Vec<String>)>) {
        let value = match (expr, self.0.meaning) {
            (Expr::Cases(cases), _) => {
                for (keys, arm) in &cases.arms {
                    let condition = self.condition(&cases.key, keys);
                    self.collect(arm, &[given, &[condition]].concat(), out);
                }
                return self.collect(&cases.otherwise, given, out);
            }
            (Expr::Const(0), Meaning::Outcomes) => "loss".to_owned(),
            (Expr::Const(_), Meaning::Outcomes) => "win".to_owned(),
            _ => self.inline(expr),
        };
        out.push((value, given.to_vec()));
    }

    fn condition(&self, key: &Expr, keys: &[i128]) -> String {
        match (key, keys) {
            _ if key.is_condition() => self.inline(key),
            (Expr::Earlier(_), [only]) if self.0.meaning == Meaning::Outcomes => {
                let outcome = if *only == 0 { "loss" } else { "win" };
                format!("{} = {outcome}", self.inline(key))
            }
            _ => one_of(&self.inline(key), keys),
        }
    }

    fn inline(&self, expr: &Expr) -> String {
        match expr {
            Expr::Const(constant) => constant.to_string(),
            Expr::Argument(index) => self.0.names[*index].to_string(),
            Expr::Binary(op, left, right) => {
                let operand = |operand: &Expr, is_right| {
                    let is_mod = matches!(operand, Expr::Binary(Op::Rem, ..));
                    let is_needed =
                        needs_brackets(*op, operand, is_right) || (is_mod && !expr.is_condition());
                    bracketed(self.inline(operand), is_needed)
                };
                let (left, right) = (operand(left, false), operand(right, true));
                format!("{left} {} {right}", symbol(*op))
            }
            Expr::Call(function, inputs) => {
                let inputs: Vec<_> = inputs
                    .iter()
                    .map(|input| (input, self.inline(input)))
                    .collect();
                filled(function.text, &inputs)
            }
            Expr::Lookup(list, index) => format!("[{}][{}]", listed(list), self.inline(index)),
            Expr::Among(points) => {
                let points: Vec<_> = points.iter().map(|point| tuple(point)).collect();
                one_of(&tuple(&self.0.names), &points)
            }
            Expr::Earlier(at) => format!("{}({})", self.name(), self.inline(at)),
            Expr::Cases(cases) => {
                let arm = |(keys, arm): &(Vec<i128>, Expr)| {
                    let condition = self.condition(&cases.key, keys);
                    format!("{} if {condition}, ", self.inline(arm))
                };
                let arms: String = cases.arms.iter().map(arm).collect();
                format!("({arms}else {})", self.inline(&cases.otherwise))
            }
        }
    }
}

fn one_of<T: ToString>(subject: &str, choices: &[T]) -> String {
    match choices {
        [only] => format!("{subject} = {}", only.to_string()),
        _ => format!("{subject} is in {{{}}}", listed(choices)),
    }
}

fn listed<T: ToString>(items: &[T]) -> String {
    let shown = joined(items.iter().take(LONGEST_LIST).map(T::to_string), ", ");
    match items.len() {
        ..=LONGEST_LIST => shown,
        all => format!("{shown}, ... {all} in all"),
    }
}

fn symbol(op: Op) -> &'static str {
    match op {
        Op::Add => "+",
        Op::Sub => "-",
        Op::Mul => "*",
        Op::Div => "/",
        Op::Rem => "mod",
        Op::Xor => "xor",
        Op::BitAnd => "&",
        Op::BitOr => "|",
        Op::Equal => "=",
        Op::Less => "<",
        Op::Or => "or",
    }
}
