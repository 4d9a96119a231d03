//! A formula as one Rust function, with all that it needs inside.

use data::{Meaning, tuple};

use super::syntax::{bracketed, filled, joined, needs_brackets, printable};
use crate::conjecture::Conjecture;
use crate::expr::{Cases, Expr, Op};

/// Longer lists become statics, which are not copied on each call.
const LONGEST_INLINE_LIST: usize = 16;
const LIST_WIDTH: usize = 88;

/// The type that an expression must have.
#[derive(Clone, Copy, PartialEq)]
enum Type {
    Natural,
    Signed,
    Bool,
}

impl Type {
    fn name(self) -> &'static str {
        match self {
            Self::Natural => "u64",
            Self::Signed => "i128",
            Self::Bool => "bool",
        }
    }
}

impl Conjecture {
    /// A function that needs nothing else, and compiles from Rust 1.73 on.
    pub fn rust(&self) -> String {
        self.rust_named(self.function_name())
    }

    /// [`rust`](Self::rust), with `name` for the function.
    pub fn rust_named(&self, name: &str) -> String {
        function(self, name)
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

/// Whether the formula has a negative factor or entry, so that its Rust must be signed.
fn can_fall(expr: &Expr) -> bool {
    match expr {
        Expr::Const(constant) => *constant < 0,
        Expr::Binary(_, left, right) => can_fall(left) || can_fall(right),
        Expr::Lookup(list, _) => list.iter().any(|&entry| entry < 0),
        Expr::Cases(cases) => {
            can_fall(&cases.otherwise) || cases.arms.iter().any(|(_, arm)| can_fall(arm))
        }
        _ => false,
    }
}

fn function(conjecture: &Conjecture, name: &str) -> String {
    let result = match conjecture.meaning {
        Meaning::Outcomes => Type::Bool,
        _ if conjecture.has_negatives || can_fall(&conjecture.formula) => Type::Signed,
        _ => Type::Natural,
    };
    let mut writer = Writer {
        conjecture,
        name,
        result,
        items: Vec::new(),
        is_used: vec![false; conjecture.names.len()],
    };
    let body = writer.expr(&printable(conjecture), result);
    let parameter = |(name, &is_used)| format!("{}{name}: u64", if is_used { "" } else { "_" });
    let parameters = conjecture.names.iter().zip(&writer.is_used).map(parameter);
    format!(
        "/// A conjecture, checked for {}.{}\nfn {name}({}) -> {} {}\n",
        conjecture.extent(),
        String::from_iter(conjecture.legend().map(|legend| format!("\n/// {legend}."))),
        joined(parameters, ", "),
        result.name(),
        block(&joined(writer.items.iter().chain([&body]), "\n")),
    )
}

struct Writer<'a> {
    conjecture: &'a Conjecture,
    name: &'a str,
    result: Type,
    /// What must come before the body: functions, statics and assertions.
    items: Vec<String>,
    is_used: Vec<bool>,
}

impl Writer<'_> {
    fn expr(&mut self, expr: &Expr, wanted: Type) -> String {
        match expr {
            Expr::Const(constant) if wanted == Type::Bool => (*constant != 0).to_string(),
            Expr::Const(constant) => constant.to_string(),
            Expr::Cases(cases) => self.cases(cases, wanted),
            Expr::Lookup(list, index) => self.lookup(list, index, wanted),
            Expr::Earlier(at) => self.earlier(at),
            Expr::Binary(op @ (Op::Add | Op::Sub | Op::Mul), left, right) => {
                self.binary(*op, left, right, wanted)
            }
            _ if wanted == Type::Signed => format!("i128::from({})", self.natural(expr)),
            Expr::Binary(op, left, right) => self.binary(*op, left, right, Type::Natural),
            Expr::Argument(index) => {
                self.is_used[*index] = true;
                self.conjecture.names[*index].to_string()
            }
            Expr::Call(function, inputs) => {
                for source in function.sources {
                    self.need(source.replace("pub(crate) ", ""));
                }
                let inputs: Vec<_> = inputs
                    .iter()
                    .map(|input| (input, self.natural(input)))
                    .collect();
                filled(function.rust, &inputs)
            }
            Expr::Among(points) => {
                self.is_used.fill(true);
                let points = joined(points.iter().map(|point| tuple(point)), " | ");
                format!("matches!({}, {points})", tuple(&self.conjecture.names))
            }
        }
    }

    fn natural(&mut self, expr: &Expr) -> String {
        self.expr(expr, Type::Natural)
    }

    fn need(&mut self, item: String) {
        if !self.items.contains(&item) {
            self.items.push(item);
        }
    }

    fn earlier(&mut self, at: &Expr) -> String {
        let (name, (least, _)) = (self.conjecture.names[0], self.conjecture.ranges[0]);
        if least > 0 {
            self.need(format!("assert!({name} >= {least});"));
        }
        let at = self.natural(at);
        let call = format!("{}({at})", self.name);
        match self.result {
            Type::Bool => format!("i8::from({call})"),
            Type::Natural | Type::Signed => call,
        }
    }

    fn binary(&mut self, op: Op, left: &Expr, right: &Expr, wanted: Type) -> String {
        let mut operand = |operand: &Expr, is_right| {
            let is_needed = needs_brackets(op, operand, is_right);
            let is_block = matches!(operand, Expr::Cases(_));
            bracketed(self.expr(operand, wanted), is_block || is_needed)
        };
        let (left, right) = (operand(left, false), operand(right, true));
        format!("{left} {} {right}", symbol(op))
    }

    fn lookup(&mut self, list: &[i128], index: &Expr, wanted: Type) -> String {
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

    fn cases(&mut self, cases: &Cases, wanted: Type) -> String {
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
            return format!("match {} {}", self.natural(&cases.key), block(&arms));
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
    fn test(&mut self, key: &Expr, keys: &[i128], holds: bool) -> String {
        let (text, not) = (self.natural(key), if holds { "" } else { "!" });
        match keys {
            _ if key.is_condition() => {
                let is_compound =
                    !holds && (matches!(key, Expr::Binary(..)) || text.contains(") == "));
                format!("{not}{}", bracketed(text, is_compound))
            }
            [only] => {
                let text = bracketed(text, needs_brackets(Op::Equal, key, false));
                format!("{text} {} {only}", if holds { "==" } else { "!=" })
            }
            _ => format!("{not}matches!({text}, {})", pattern(keys)),
        }
    }
}

fn pattern(keys: &[i128]) -> String {
    let runs = keys.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => format!("{first}..={last}"),
        _ => joined(run, " | "),
    });
    let bar = |(index, run)| if index == 0 { run } else { format!("| {run}") };
    wrapped(runs.enumerate().map(bar))
}

fn wrapped(words: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LIST_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}

fn indented(text: &str) -> String {
    let indent = |line: &str| format!("    {line}").trim_end().to_owned();
    joined(text.lines().map(indent), "\n")
}

fn block(text: &str) -> String {
    format!("{{\n{}\n}}", indented(text))
}

fn symbol(op: Op) -> &'static str {
    match op {
        Op::Add => "+",
        Op::Sub => "-",
        Op::Mul => "*",
        Op::Div => "/",
        Op::Rem => "%",
        Op::Xor => "^",
        Op::BitAnd => "&",
        Op::BitOr => "|",
        Op::Equal => "==",
        Op::Less => "<",
        Op::Or => "||",
    }
}
