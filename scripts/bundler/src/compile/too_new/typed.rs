//! The language's news that only types reveal.

use std::ops::Range;

use super::Novelty;
use super::mir::{Body, Context, Line};
use super::types::arguments;
use crate::target::Release;

const ARITHMETIC: &[&str] = &[
    "Add", "Sub", "Mul", "Div", "Rem", "Neg", "Eq", "Ne", "Lt", "Le", "Gt", "Ge",
];

/// `open_ranges` are the patterns such as `1..` that a `match` with no catch-all arm ends with.
pub(super) fn find(bodies: &[Body], listing: &str, open_ranges: &[Range<usize>]) -> Vec<Novelty> {
    let statics: Vec<_> = (listing.lines())
        .filter_map(|line| Some(format!("const {{{}:", line.split_once(" (static: ")?.0)))
        .collect();
    let mut found = Vec::new();
    for body in bodies {
        let is_const = matches!(body.context, Context::ConstFn | Context::Constant);
        let mut note = |what: &str, minor, holds: &dyn Fn(&Line) -> bool| {
            let first = body.lines.iter().find(|line| holds(line));
            found.extend(first.map(|line| Novelty::new(what, Release(minor), line.span.start)));
        };
        note(
            "a `match` on `usize` or `isize` without a `_` arm",
            75,
            &|line| {
                value(line).starts_with("Le(const ")
                    && line.text.contains("size, ")
                    && open_ranges
                        .iter()
                        .any(|range| range.contains(&line.span.start))
            },
        );
        note("floating-point arithmetic in a `const fn`", 82, &|line| {
            body.context == Context::ConstFn && is_float_arithmetic(body, line)
        });
        note("`&mut` in constant code", 83, &|line| {
            (is_const || body.context == Context::Static) && is_mutable_borrow(body, line)
        });
        note("a `static` in constant code", 83, &|line| {
            is_const && statics.iter().any(|name| value(line).starts_with(name))
        });
        note(
            "turning a trait object into that of a supertrait",
            86,
            &|line| is_upcast(body, line) == Some(true),
        );
    }
    found
}

/// What a statement assigns.
fn value<'a>(line: &Line<'a>) -> &'a str {
    line.text.split_once(" = ").unwrap_or_default().1
}

/// The type of an operand such as `move _3`.
fn type_of<'a>(body: &Body<'a>, operand: &str) -> Option<&'a str> {
    body.locals.get(operand.rsplit(' ').next()?).copied()
}

fn is_float_arithmetic(body: &Body, line: &Line) -> bool {
    let is_float = |operand: &str| {
        let is_literal = |kind| {
            let number = operand
                .strip_prefix("const ")
                .and_then(|rest| rest.strip_suffix(kind));
            number.is_some_and(|number| number.parse::<f64>().is_ok())
        };
        ["f32", "f64"]
            .into_iter()
            .any(|kind| type_of(body, operand) == Some(kind) || is_literal(kind))
    };
    let value = value(line);
    value.find('(').is_some_and(|start| {
        ARITHMETIC.contains(&&value[..start])
            && arguments(&value[start..]).into_iter().any(is_float)
    })
}

fn is_mutable_borrow(body: &Body, line: &Line) -> bool {
    let variable = line
        .text
        .strip_prefix("debug ")
        .and_then(|rest| type_of(body, rest));
    variable.unwrap_or(value(line)).starts_with("&mut ")
}

/// Whether `line` coerces one trait object to that of another trait. `None` if it has no two.
fn is_upcast(body: &Body, line: &Line) -> Option<bool> {
    let (cast, _) = value(line).split_once(" (PointerCoercion(Unsize")?;
    let (operand, to) = cast.split_once(" as ")?;
    let [from, to] = [type_of(body, operand)?, to].map(|pointer| {
        let (before, object) = pointer.split_once("dyn ")?;
        Some((
            before.trim_end_matches('('),
            object
                .split(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
                .next()?,
        ))
    });
    let ((from_pointer, from_trait), (to_pointer, to_trait)) = (from?, to?);
    Some(from_pointer == to_pointer && from_trait != to_trait)
}
