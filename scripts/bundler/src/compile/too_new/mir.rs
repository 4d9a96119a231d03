//! Reading the compiler's MIR listing, in which every call is resolved and every value has a type.

use std::collections::HashMap;
use std::ops::Range;

use super::probe::Probe;
use crate::compile::SOURCE_NAME;
use crate::error::{Error, Result};

/// The listing's format is not promised. A reader that no longer finds this call says so.
const CANARY: &str = "\nconst fn _nimkit_canary() -> u32 { 1u8.count_ones() }\n";
const CANARYS_CALLEE: &str = "core::num::<impl u8>::count_ones";

/// When a body runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    RunTime,
    ConstFn,
    Constant,
    Static,
    StaticMut,
}

/// A function, a closure, or the value of a constant.
pub(super) struct Body<'a> {
    pub(super) context: Context,
    /// The type of each local, such as `_1`.
    pub(super) locals: HashMap<&'a str, &'a str>,
    /// The lines that come from the bundle, and not from the library's macros.
    pub(super) lines: Vec<Line<'a>>,
    /// The functions that the bundle names here, such as `core::num::<impl u8>::pow`.
    pub(super) callees: Vec<Line<'a>>,
}

/// A piece of the listing, and the stretch of the bundle that it comes from.
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) span: Range<usize>,
}

pub(super) fn listing(probe: &Probe) -> Result<String> {
    let flags = [
        "-Zunpretty=mir",
        "-Zmir-opt-level=0",
        "-Zmir-include-spans=yes",
        "-Ztrim-diagnostic-paths=no",
    ];
    probe.dump(&format!("{}{CANARY}", probe.file.as_str()), &flags)
}

/// The bodies in the `listing` of `source`.
pub(super) fn bodies<'a>(listing: &'a str, source: &str) -> Result<Vec<Body<'a>>> {
    let places = Places::new(&format!("{source}{CANARY}"));
    let mut bodies = Vec::<Body>::new();
    let (mut previous, mut last_span) = ("", "");
    for line in listing.lines() {
        if !line.starts_with([' ', '/']) && line.ends_with('{') {
            bodies.push(Body::headed(line, previous));
        } else if let Some(body) = bodies.last_mut() {
            body.read(line.trim(), last_span, &places);
        }
        previous = line;
        if line.contains("// + span: ") {
            last_span = line;
        }
    }
    let is_canary = |body: &Body| {
        let is_its_call =
            |callee: &Line| callee.text == CANARYS_CALLEE && callee.span.start > source.len();
        body.callees.iter().any(is_its_call)
    };
    if !(bodies.iter()).any(|body| body.context == Context::ConstFn && is_canary(body)) {
        return Err(Error::Setup(
            "nimkit cannot read this compiler's MIR".into(),
        ));
    }
    bodies.retain(|body| !is_canary(body));
    Ok(bodies)
}

impl<'a> Body<'a> {
    /// Whether it calls the function at `path`, and does not merely name it.
    pub(super) fn calls(&self, path: &str) -> bool {
        let call = format!(" = {path}(");
        self.lines.iter().any(|line| line.text.contains(&call))
    }

    fn headed(header: &'a str, previous: &str) -> Self {
        let is_function = header.starts_with("fn ");
        let context = match header {
            _ if previous == "// MIR FOR CTFE" => Context::ConstFn,
            // The compiler chose to work these out early. The program does not ask for it.
            _ if is_function || header.contains("promoted[") => Context::RunTime,
            _ if header.starts_with("static mut ") => Context::StaticMut,
            _ if header.starts_with("static ") => Context::Static,
            _ => Context::Constant,
        };
        let list = header.find("(_1: ").filter(|_| is_function);
        let parameters = list.map(|start| super::types::arguments(&header[start..]));
        Self {
            context,
            locals: (parameters.into_iter().flatten())
                .filter_map(|parameter| parameter.split_once(": "))
                .collect(),
            lines: Vec::new(),
            callees: Vec::new(),
        }
    }

    /// The span of a constant stands on a line of its own, the `last_span`.
    fn read(&mut self, line: &'a str, last_span: &str, places: &Places) {
        if let Some(constant) = line.strip_prefix("// + const_: ") {
            let callee = (constant.rsplit_once("}, val: Value("))
                .and_then(|(_, value)| value.strip_suffix(") }"));
            let callee = callee.zip(places.span_ending(last_span));
            self.callees
                .extend(callee.map(|(text, span)| Line { text, span }));
        } else if let Some((statement, _)) =
            line.rsplit_once("// ").filter(|_| !line.starts_with("//"))
        {
            let text = statement.trim_end().trim_end_matches(';');
            if let Some(local) = text.strip_prefix("let ") {
                self.locals
                    .extend(local.trim_start_matches("mut ").split_once(": "));
            } else {
                self.lines
                    .extend(places.span_ending(line).map(|span| Line { text, span }));
            }
        }
    }
}

/// The offset of each character, by line. A minified line is too long to count along each time.
struct Places(Vec<Vec<usize>>);

impl Places {
    fn new(source: &str) -> Self {
        let mut lines = vec![Vec::new()];
        for (offset, character) in source.char_indices() {
            lines
                .last_mut()
                .into_iter()
                .for_each(|line| line.push(offset));
            if character == '\n' {
                lines.push(Vec::new());
            }
        }
        Self(lines)
    }

    /// The stretch that `line` ends with, as ` main.rs:3:11: 3:14`.
    fn span_ending(&self, line: &str) -> Option<Range<usize>> {
        let (rest, end) = line.rsplit_once(": ")?;
        let start = rest
            .rsplit(' ')
            .next()?
            .strip_prefix(SOURCE_NAME)?
            .strip_prefix(':')?;
        Some(self.offset(start)?..self.offset(end)?)
    }

    fn offset(&self, place: &str) -> Option<usize> {
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let (line, column) = place.split_once(':')?;
        self.0.get(index(line)?)?.get(index(column)?).copied()
    }
}
