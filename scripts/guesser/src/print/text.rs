//! A formula as a list of cases, of which the first that applies holds.

use data::{Meaning, tuple};

use super::syntax::{
    self, ITEM, LIST, Named, bracketed, filled, joined, needs_brackets, printable,
};
use crate::conjecture::Conjecture;
use crate::expr::{Expr, Fold, Helper, Law, Op, Query, Sequence, Step};

/// Longer lists are cut short. The Rust has them in full.
const LONGEST_LIST: usize = 48;

impl Conjecture {
    /// The formula in words and symbols, one case a line. The first case that applies holds. Lines
    /// that define a name come last.
    pub fn formula(&self) -> Vec<String> {
        let formula = printable(self);
        let mut writer = Writer {
            helpers: Named(Vec::new()),
            sequences: Named(Vec::new()),
            definitions: Vec::new(),
        };
        let is_outcome = self.meaning == Meaning::Outcomes;
        let scope = Scope {
            name: if is_outcome { "outcome" } else { "g" },
            arguments: self.names.iter().map(char::to_string).collect(),
            is_outcome,
        };
        let lines = writer.lines(&formula, &scope);
        [lines, writer.definitions].concat()
    }
}

/// The function that is being written.
struct Scope<'a> {
    name: &'a str,
    /// Empty if it takes a list.
    arguments: Vec<String>,
    is_outcome: bool,
}

impl<'a> Scope<'a> {
    fn of_one(name: &'a str, argument: &str) -> Self {
        Self {
            name,
            arguments: vec![argument.to_owned()],
            is_outcome: false,
        }
    }

    fn inputs(&self) -> String {
        match self.arguments.is_empty() {
            true => LIST.to_owned(),
            false => self.arguments.join(", "),
        }
    }
}

struct Writer<'a> {
    helpers: Named<'a, Helper>,
    sequences: Named<'a, Sequence>,
    definitions: Vec<String>,
}

impl<'a> Writer<'a> {
    fn lines(&mut self, formula: &'a Expr, scope: &Scope) -> Vec<String> {
        let cases = self.cases(formula, &[], scope);
        let (head, has_cases) = (
            format!("{}({})", scope.name, scope.inputs()),
            cases.len() > 1,
        );
        let line = |(value, conditions): (String, Vec<String>)| match &conditions[..] {
            [] if has_cases => format!("{head} = {value} otherwise"),
            [] => format!("{head} = {value}"),
            _ => format!("{head} = {value} if {}", conditions.join(" and ")),
        };
        cases.into_iter().map(line).collect()
    }

    /// Each case of `expr` as its value and its conditions.
    fn cases(
        &mut self,
        expr: &'a Expr,
        given: &[String],
        scope: &Scope,
    ) -> Vec<(String, Vec<String>)> {
        let value = match expr {
            Expr::Cases(cases) => {
                let mut all = Vec::new();
                for (keys, arm) in &cases.arms {
                    let condition = self.condition(&cases.key, keys, scope);
                    let is_joined = !given.is_empty() || matches!(arm, Expr::Cases(_));
                    let is_either = matches!(cases.key, Expr::Binary(Op::Or, ..));
                    let condition = bracketed(condition, is_joined && is_either);
                    all.extend(self.cases(arm, &[given, &[condition]].concat(), scope));
                }
                return [all, self.cases(&cases.otherwise, given, scope)].concat();
            }
            Expr::Const(value) if scope.is_outcome => outcome(*value).to_owned(),
            _ => self.inline(expr, scope),
        };
        vec![(value, given.to_vec())]
    }

    fn condition(&mut self, key: &'a Expr, keys: &[i128], scope: &Scope) -> String {
        let text = self.inline(key, scope);
        match (key, keys) {
            _ if key.is_condition() => text,
            (Expr::Earlier(_), [only]) if scope.is_outcome => {
                format!("{text} = {}", outcome(*only))
            }
            _ => one_of(&text, keys),
        }
    }

    fn inline(&mut self, expr: &'a Expr, scope: &Scope) -> String {
        match expr {
            Expr::Const(constant) => constant.to_string(),
            Expr::Argument(index) => scope.arguments[*index].clone(),
            Expr::Binary(op, left, right) => {
                let mut operand = |operand: &'a Expr, is_right| {
                    let is_mod = matches!(operand, Expr::Binary(Op::Rem, ..));
                    let is_needed =
                        needs_brackets(*op, operand, is_right) || (is_mod && !expr.is_condition());
                    bracketed(self.inline(operand, scope), is_needed)
                };
                let (left, right) = (operand(left, false), operand(right, true));
                format!("{left} {} {right}", symbol(*op))
            }
            Expr::Call(function, inputs) => {
                let inputs = inputs
                    .iter()
                    .map(|input| (input, self.inline(input, scope)));
                filled(function.text, &Vec::from_iter(inputs))
            }
            Expr::Lookup(list, index) => {
                format!("[{}][{}]", listed(list), self.inline(index, scope))
            }
            Expr::Among(points) if scope.arguments.is_empty() => one_of(
                LIST,
                &Vec::from_iter(points.iter().map(|point| format!("{point:?}"))),
            ),
            Expr::Among(points) => {
                let points: Vec<_> = points.iter().map(|point| tuple(point)).collect();
                one_of(&tuple(&scope.arguments), &points)
            }
            Expr::Earlier(at) => {
                let at = joined(at.iter().map(|input| self.inline(input, scope)), ", ");
                format!("{}({at})", scope.name)
            }
            Expr::Cases(cases) => {
                let arm = |(keys, arm): &'a (Vec<i128>, Expr)| {
                    let condition = self.condition(&cases.key, keys, scope);
                    format!("{} if {condition}, ", self.inline(arm, scope))
                };
                let arms: String = cases.arms.iter().map(arm).collect();
                format!("({arms}else {})", self.inline(&cases.otherwise, scope))
            }
            Expr::Fold(fold) => self.fold(fold, scope),
            Expr::Helper(helper, input) => {
                format!("{}({})", self.helper(helper), self.inline(input, scope))
            }
            Expr::Place(sequence, query, input) => {
                let (name, input) = (self.sequence(sequence), self.inline(input, scope));
                match query {
                    Query::IsTerm => format!("{input} is a term of {name}"),
                    Query::Count => format!("count(terms of {name} up to {input})"),
                }
            }
        }
    }

    fn fold(&mut self, fold: &'a Fold, scope: &Scope) -> String {
        let mut list = if scope.arguments.is_empty() {
            LIST.to_owned()
        } else {
            format!("[{}]", scope.inputs())
        };
        let mut of_item = |expr| self.inline(expr, &Scope::of_one(scope.name, ITEM));
        for step in &fold.steps {
            list = match step {
                Step::Arrange(arrangement) => arrangement.text.replace("#0", &list),
                Step::Map(item) => format!("{} for {ITEM} in {list}", of_item(item)),
                Step::Filter(condition) => format!("{ITEM} in {list} with {}", of_item(condition)),
                Step::While(condition) => {
                    format!("leading {ITEM} in {list} with {}", of_item(condition))
                }
            };
        }
        format!("{}({list})", fold.reduction.name)
    }

    fn helper(&mut self, helper: &'a Helper) -> String {
        let (name, is_new) = self.helpers.name(helper, syntax::HELPER);
        if is_new {
            let lines = self.lines(&helper.formula, &Scope::of_one(&name, "n"));
            self.definitions.extend(lines);
        }
        name
    }

    fn sequence(&mut self, sequence: &'a Sequence) -> String {
        let (name, is_new) = self.sequences.name(sequence, "S");
        if is_new {
            let shown = match &sequence.law {
                Law::Recurrence { first, .. } => first.len() + 3,
                Law::Polynomial { .. } => 5,
            };
            let start = joined((0..shown).map_while(|index| sequence.term(index)), ", ");
            let term = syntax::term(&sequence.law, |lag| format!("{name}(i - {lag})"));
            self.definitions
                .push(format!("{name} = {start}, ..., with {name}(i) = {term}"));
        }
        name
    }
}

fn outcome(value: i128) -> &'static str {
    if value == 0 { "loss" } else { "win" }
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
        Op::Sub | Op::Take => "-",
        Op::Mul => "*",
        Op::Div => "/",
        Op::Rem => "mod",
        Op::Xor => "xor",
        Op::BitAnd => "&",
        Op::BitOr => "|",
        Op::Equal => "=",
        Op::Less => "<",
        Op::And => "and",
        Op::Or => "or",
    }
}
