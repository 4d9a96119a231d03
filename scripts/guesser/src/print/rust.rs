//! A formula as one Rust function, with all that it needs inside.

use data::{Meaning, tuple};

use super::layout::{block, indented, pattern, wrapped};
use super::sequence::locator;
use super::syntax::{
    HELPER, ITEM, LIST, Named, bracketed, filled, joined, needs_brackets, printable,
};
use super::types::{Type, is_signed_inside};
use crate::conjecture::Conjecture;
use crate::expr::{Cases, Expr, Fold, Helper, Op, Query, Sequence, Step};

/// Longer lists become statics, which are not copied on each call.
const LONGEST_INLINE_LIST: usize = 16;

impl Conjecture {
    /// A function that needs nothing else, and compiles from Rust 1.73 on.
    pub fn rust(&self) -> String {
        self.rust_named(self.function_name())
    }

    /// [`rust`](Self::rust), with `name` for the function.
    pub fn rust_named(&self, name: &str) -> String {
        let result = match self.meaning {
            Meaning::Outcomes => Type::Bool,
            _ if self.has_negatives => Type::Signed,
            _ => Type::holding(&self.formula),
        };
        let formula = printable(self);
        let arguments = self.names.iter().map(char::to_string).collect();
        let function =
            Writer::new(name, arguments, self.extent.least(0), result).function(&formula);
        let legend = String::from_iter(self.legend().map(|legend| format!("\n/// {legend}.")));
        format!(
            "/// A conjecture, checked for {}.{legend}\n{function}\n",
            self.extent()
        )
    }

    /// What [`rust`](Self::rust) calls its function.
    pub fn function_name(&self) -> &'static str {
        match self.meaning {
            Meaning::Numbers => "g",
            Meaning::Grundy => "grundy",
            Meaning::Outcomes => "wins",
        }
    }
}

/// Writes one function.
struct Writer<'a> {
    name: &'a str,
    /// Empty if it takes a list.
    arguments: Vec<String>,
    /// Where the table of the first argument started.
    least: u64,
    result: Type,
    /// What must come before the body: functions, statics and assertions, and then variables.
    items: Vec<String>,
    variables: Vec<(&'a Fold, String, String)>,
    helpers: Named<'a, Helper>,
    sequences: Named<'a, Sequence>,
}

impl<'a> Writer<'a> {
    fn new(name: &'a str, arguments: Vec<String>, least: u64, result: Type) -> Self {
        Self {
            name,
            arguments,
            least,
            result,
            items: Vec::new(),
            variables: Vec::new(),
            helpers: Named(Vec::new()),
            sequences: Named(Vec::new()),
        }
    }

    fn function(mut self, formula: &'a Expr) -> String {
        let body = self.expr(formula, self.result);
        let parameter = |name: &str, index: usize, kind: &str| {
            let uses = |part: &Expr| {
                matches!(part, Expr::Fold(_) | Expr::Among(_)) || *part == Expr::Argument(index)
            };
            format!(
                "{}{name}: {kind}",
                if formula.walk().any(uses) { "" } else { "_" }
            )
        };
        let parameters = match self.arguments.is_empty() {
            true => parameter(LIST, 0, "&[u64]"),
            false => joined(
                self.arguments
                    .iter()
                    .zip(0..)
                    .map(|(name, index)| parameter(name, index, "u64")),
                ", ",
            ),
        };
        let variables = self
            .variables
            .iter()
            .map(|(_, name, value)| format!("let {name} = {value};"));
        let lines = joined(
            self.items.iter().cloned().chain(variables).chain([body]),
            "\n",
        );
        format!(
            "fn {}({parameters}) -> {} {}",
            self.name,
            self.result.name(),
            block(&lines)
        )
    }

    fn expr(&mut self, expr: &'a Expr, wanted: Type) -> String {
        match expr {
            Expr::Const(constant) if wanted == Type::Bool => (*constant != 0).to_string(),
            Expr::Const(constant) => constant.to_string(),
            Expr::Cases(cases) => self.cases(cases, wanted),
            Expr::Lookup(list, index) => self.lookup(list, index, wanted),
            Expr::Earlier(at) => self.earlier(at),
            Expr::Binary(op @ (Op::Equal | Op::Less), left, right) => {
                self.binary(*op, left, right, Type::comparing(left, right))
            }
            Expr::Binary(op @ (Op::Add | Op::Sub | Op::Mul), left, right)
                if wanted == Type::Signed =>
            {
                self.binary(*op, left, right, wanted)
            }
            _ if wanted == Type::Natural && is_signed_inside(expr) => {
                format!("u64::try_from({}).unwrap()", self.expr(expr, Type::Signed))
            }
            Expr::Binary(op, left, right) if is_signed_inside(expr) => {
                self.binary(*op, left, right, Type::Signed)
            }
            Expr::Fold(fold) if expr.is_wide() => self.fold(fold, Type::Signed),
            _ if wanted == Type::Signed => format!("i128::from({})", self.natural(expr)),
            Expr::Binary(op, left, right) => self.binary(*op, left, right, Type::Natural),
            Expr::Argument(index) => self.arguments[*index].clone(),
            Expr::Call(function, inputs) => self.call(function.sources, function.rust, inputs),
            Expr::Among(points) if self.arguments.is_empty() => {
                let points = joined(points.iter().map(|point| format!("{point:?}")), " | ");
                format!("matches!({LIST}, {points})")
            }
            Expr::Among(points) => {
                let points = joined(points.iter().map(|point| tuple(point)), " | ");
                format!("matches!({}, {points})", tuple(&self.arguments))
            }
            Expr::Fold(fold) => self.fold(fold, Type::Natural),
            Expr::Helper(helper, input) => {
                let (name, is_new) = self.helpers.name(helper, HELPER);
                if is_new {
                    let writer =
                        Writer::new(&name, vec!["n".to_owned()], helper.least, Type::Natural);
                    self.need(writer.function(&helper.formula));
                }
                format!("{name}({})", self.natural(input))
            }
            Expr::Place(sequence, query, input) => {
                let (name, _) = self.sequences.name(sequence, "locate");
                self.need(locator(&name, &sequence.law));
                format!(
                    "{name}({}).{}",
                    self.natural(input),
                    u8::from(*query == Query::IsTerm)
                )
            }
        }
    }

    fn natural(&mut self, expr: &'a Expr) -> String {
        self.expr(expr, Type::Natural)
    }

    /// `expr` in whichever type it has.
    fn number(&mut self, expr: &'a Expr) -> String {
        self.expr(
            expr,
            if is_signed_inside(expr) {
                Type::Signed
            } else {
                Type::Natural
            },
        )
    }

    fn need(&mut self, item: String) {
        if !self.items.contains(&item) {
            self.items.push(item);
        }
    }

    fn paste(&mut self, sources: &[&str]) {
        for source in sources {
            self.need(source.replace("pub(crate) ", ""));
        }
    }

    fn call(&mut self, sources: &[&str], template: &str, inputs: &'a [Expr]) -> String {
        self.paste(sources);
        let inputs = inputs.iter().map(|input| (input, self.natural(input)));
        filled(template, &Vec::from_iter(inputs))
    }

    fn earlier(&mut self, at: &'a [Expr]) -> String {
        if self.least > 0 && self.arguments.len() == 1 {
            self.need(format!("assert!({} >= {});", self.arguments[0], self.least));
        }
        let at = joined(at.iter().map(|input| self.natural(input)), ", ");
        format!("{}({at})", self.name)
    }

    /// The name of a variable that holds the value of `fold`.
    fn fold(&mut self, fold: &'a Fold, result: Type) -> String {
        if let Some((_, name, _)) = self.variables.iter().find(|(known, ..)| *known == fold) {
            return name.clone();
        }
        let mut items = match self.arguments.is_empty() {
            true => format!("{LIST}.iter().copied()"),
            false => format!("[{}].into_iter()", self.arguments.join(", ")),
        };
        let arguments = std::mem::replace(&mut self.arguments, vec![ITEM.to_owned()]);
        for step in &fold.steps {
            items = match step {
                Step::Arrange(arrangement) => {
                    self.paste(arrangement.sources);
                    arrangement.rust.replace("#0", &items)
                }
                Step::Map(item) => format!("{items}.map(|{ITEM}| {})", self.natural(item)),
                Step::Filter(test) => format!("{items}.filter(|&{ITEM}| {})", self.natural(test)),
                Step::While(test) => {
                    format!("{items}.take_while(|&{ITEM}| {})", self.natural(test))
                }
            };
        }
        self.arguments = arguments;
        self.paste(fold.reduction.sources);
        let total = match result {
            Type::Signed => ".map(i128::from).sum::<i128>()",
            Type::Natural | Type::Bool => ".sum::<u64>()",
        };
        let value = fold
            .reduction
            .rust
            .replace("@total", total)
            .replace("#0", &items);
        let name = match self
            .variables
            .iter()
            .filter(|(known, ..)| known.reduction == fold.reduction)
            .count()
        {
            0 => fold.reduction.name.to_owned(),
            earlier => format!("{}{}", fold.reduction.name, earlier + 1),
        };
        self.variables.push((fold, name.clone(), value));
        name
    }

    fn binary(&mut self, op: Op, left: &'a Expr, right: &'a Expr, wanted: Type) -> String {
        let (left, right) = self.operands(op, left, right, wanted);
        format!("{left} {} {right}", symbol(op))
    }

    fn operands(
        &mut self,
        op: Op,
        left: &'a Expr,
        right: &'a Expr,
        wanted: Type,
    ) -> (String, String) {
        let mut operand = |operand: &'a Expr, is_right| {
            let text = self.expr(operand, wanted);
            let is_converted = wanted == Type::Natural && is_signed_inside(operand);
            let is_needed = needs_brackets(op, operand, is_right) && !is_converted;
            bracketed(text, is_needed || matches!(operand, Expr::Cases(_)))
        };
        (operand(left, false), operand(right, true))
    }

    fn lookup(&mut self, list: &[i128], index: &'a Expr, wanted: Type) -> String {
        let index = bracketed(self.natural(index), matches!(index, Expr::Binary(..)));
        if list.len() <= LONGEST_INLINE_LIST {
            return format!("[{}][{index} as usize]", joined(list, ", "));
        }
        let count = self.items.iter().filter(|item| item.starts_with("static"));
        let name = format!("VALUES_{}", count.count() + 1);
        // The narrow type keeps a long period within the judge's memory limit.
        let is_narrow = list.iter().all(|&entry| u8::try_from(entry).is_ok());
        let entry = if is_narrow { "u8" } else { wanted.name() };
        let entries = indented(&wrapped(list.iter().map(|entry| format!("{entry},"))));
        let length = list.len();
        self.need(format!(
            "static {name}: [{entry}; {length}] = [\n{entries}\n];"
        ));
        let entry = format!("{name}[{index} as usize]");
        if is_narrow {
            format!("{}::from({entry})", wanted.name())
        } else {
            entry
        }
    }

    fn cases(&mut self, cases: &'a Cases, wanted: Type) -> String {
        let [(keys, then)] = &cases.arms[..] else {
            let patterns = cases.arms.iter().map(|(keys, arm)| (pattern(keys), arm));
            let mut arms = Vec::new();
            for (pattern, arm) in patterns.chain([("_".to_owned(), &cases.otherwise)]) {
                let arm = self.expr(arm, wanted);
                arms.push(match arm.starts_with("if ") {
                    true => format!("{pattern} => {}", block(&arm)),
                    false => format!("{pattern} => {arm},"),
                });
            }
            let arms = arms.join("\n");
            return format!("match {} {}", self.number(&cases.key), block(&arms));
        };
        match (wanted, then.constant(), cases.otherwise.constant()) {
            (Type::Bool, Some(then), Some(otherwise)) if then != otherwise => {
                self.test(&cases.key, keys, then != 0)
            }
            _ => {
                let test = self.test(&cases.key, keys, true);
                let then = block(&self.expr(then, wanted));
                let otherwise = self.expr(&cases.otherwise, wanted);
                let is_chain = otherwise.starts_with("if ");
                let otherwise = if is_chain {
                    otherwise
                } else {
                    block(&otherwise)
                };
                format!("if {test} {then} else {otherwise}")
            }
        }
    }

    /// Whether `key` is one of `keys`, or with `holds` false, whether it is not.
    fn test(&mut self, key: &'a Expr, keys: &[i128], holds: bool) -> String {
        if key.is_condition() && !holds {
            return self.opposite(key);
        }
        let (text, not) = (self.number(key), if holds { "" } else { "!" });
        match keys {
            _ if key.is_condition() => text,
            [only] if self.result == Type::Bool && matches!(key, Expr::Earlier(_)) => {
                format!("{}{text}", if holds == (*only != 0) { "" } else { "!" })
            }
            [only] => {
                let text = bracketed(text, needs_brackets(Op::Equal, key, false));
                format!("{text} {} {only}", if holds { "==" } else { "!=" })
            }
            _ => format!("{not}matches!({text}, {})", pattern(keys)),
        }
    }

    /// Whether `condition` fails.
    fn opposite(&mut self, condition: &'a Expr) -> String {
        match condition {
            Expr::Binary(op @ (Op::Equal | Op::Less), left, right) => {
                let (left, right) = self.operands(*op, left, right, Type::comparing(left, right));
                format!(
                    "{left} {} {right}",
                    if *op == Op::Equal { "!=" } else { ">=" }
                )
            }
            Expr::Binary(Op::And, left, right) => {
                format!("{} || {}", self.opposite(left), self.opposite(right))
            }
            Expr::Binary(..) => format!("!({})", self.natural(condition)),
            Expr::Call(function, inputs) if function.rust.ends_with("== #0") => {
                self.call(function.sources, &function.rust.replace("==", "!="), inputs)
            }
            _ => format!("!{}", self.natural(condition)),
        }
    }
}

fn symbol(op: Op) -> &'static str {
    match op {
        Op::Add => "+",
        Op::Sub | Op::Take => "-",
        Op::Mul => "*",
        Op::Div => "/",
        Op::Rem => "%",
        Op::Xor => "^",
        Op::BitAnd => "&",
        Op::BitOr => "|",
        Op::Equal => "==",
        Op::Less => "<",
        Op::And => "&&",
        Op::Or => "||",
    }
}
