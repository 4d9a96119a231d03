//! Types and paths, as the compiler prints them.

/// A type or trait, taken apart one level deep.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Shape<'a> {
    /// A path, with `std` for `core` and `alloc`; or one of `&`, `&mut`, `*`, `[]`, `[;]` and `()`.
    pub(super) head: String,
    /// The types in it, without lifetimes.
    pub(super) arguments: Vec<&'a str>,
}

impl<'a> Shape<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let pointer = [
            ("&mut ", "&mut"),
            ("&", "&"),
            ("*const ", "*"),
            ("*mut ", "*"),
        ]
        .into_iter()
        .find_map(|(prefix, head)| Some((head, vec![text.strip_prefix(prefix)?])));
        let (head, arguments) = pointer.unwrap_or_else(|| match text.find(['<', '[', '(']) {
            Some(0) if text.starts_with('(') => ("()", arguments(text)),
            Some(0) if text.starts_with('[') => {
                let parts = split(&text[1..], "; ");
                (if parts.len() == 1 { "[]" } else { "[;]" }, parts)
            }
            Some(start) => (
                text[..start].trim_end_matches("::"),
                arguments(&text[start..]),
            ),
            None => (text, Vec::new()),
        });
        let head = match head.split_once("::") {
            Some(("core" | "alloc", rest)) => format!("std::{rest}"),
            // The compiler prefers this old path, which the docs hide.
            Some(("std", "collections::Bound")) => "std::ops::Bound".to_owned(),
            _ => head.to_owned(),
        };
        Self { head, arguments }
    }
}

/// Whether `actual` is an instance of `pattern`. On either side, `_` stands for any type.
pub(super) fn fits(pattern: &str, actual: &str) -> bool {
    if pattern == "_" || actual == "_" {
        return true;
    }
    let (pattern, actual) = (Shape::of(pattern), Shape::of(actual));
    let mut pairs = pattern.arguments.iter().zip(&actual.arguments);
    // The compiler leaves out an argument that has its default value, such as an allocator.
    pattern.head == actual.head
        && (pattern.head != "()" || pattern.arguments.len() == actual.arguments.len())
        && pairs.all(|(pattern, actual)| fits(pattern, actual))
}

/// The list in the brackets that `text` starts with, without lifetimes.
pub(super) fn arguments(text: &str) -> Vec<&str> {
    let mut list = split(text.get(1..).unwrap_or_default(), ", ");
    list.retain(|argument| !argument.is_empty() && !argument.starts_with('\''));
    list
}

/// `text` up to its first unmatched closing bracket, cut at each `separator` outside brackets.
pub(super) fn split<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut start, mut end, mut depth) = (Vec::new(), 0, text.len(), 0);
    for (offset, character) in text.char_indices() {
        match character {
            '>' if text[..offset].ends_with('-') => {}
            '<' | '[' | '(' | '{' => depth += 1,
            '>' | ']' | ')' | '}' if depth > 0 => depth -= 1,
            '>' | ']' | ')' | '}' => {
                end = offset;
                break;
            }
            _ if depth == 0 && offset >= start && text[offset..].starts_with(separator) => {
                parts.push(&text[start..offset]);
                start = offset + separator.len();
            }
            _ => {}
        }
    }
    parts.push(&text[start.min(end)..end]);
    parts
}

/// A function, constant or variant of the standard library, as MIR names it.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Member<'a> {
    /// Its trait, type or module.
    pub(super) owner: Shape<'a>,
    /// The type for which the owner is implemented, if that is a trait.
    pub(super) self_type: Option<&'a str>,
    pub(super) name: &'a str,
    /// Its own type arguments.
    pub(super) arguments: Vec<&'a str>,
}

impl<'a> Member<'a> {
    /// `None` for the program's own items.
    pub(super) fn named(path: &'a str) -> Option<Self> {
        let mut steps = split(path, "::");
        let own = steps.pop_if(|step| step.starts_with('<'));
        let name = steps.pop()?;
        let before = &path[..steps
            .iter()
            .map(|step| step.len() + 2)
            .sum::<usize>()
            .checked_sub(2)?];
        let inherent = steps.last()?.strip_prefix("<impl ");
        let (self_type, owner) = match (before.strip_prefix('<'), inherent) {
            (Some(qualified), _) => match split(qualified, " as ")[..] {
                [self_type, of_trait] => (Some(self_type), of_trait),
                _ => return None,
            },
            (None, Some(of_type)) => (None, of_type.strip_suffix('>')?),
            (None, None) => (None, before),
        };
        let home = if self_type.is_some() { owner } else { path };
        matches!(home.split("::").next(), Some("std" | "core" | "alloc")).then(|| Self {
            owner: Shape::of(owner),
            self_type,
            name,
            arguments: own.map(arguments).unwrap_or_default(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_gives_its_owner_and_name() {
        for (path, owner, name) in [
            ("core::num::<impl usize>::isqrt", "usize", "isqrt"),
            (
                "core::slice::<impl [[u8; 2]]>::as_flattened",
                "[]",
                "as_flattened",
            ),
            (
                "alloc::vec::Vec::<fn(u8) -> u8>::pop_if::<{closure@main.rs:1:2: 1:5}>",
                "std::vec::Vec",
                "pop_if",
            ),
            (
                "<a::B<'_, <u8 as c::D>::E> as std::iter::Iterator>::is_sorted",
                "std::iter::Iterator",
                "is_sorted",
            ),
            ("std::mem::swap::<u8>", "std::mem", "swap"),
        ] {
            let member = Member::named(path).unwrap();
            assert_eq!((member.owner.head.as_str(), member.name), (owner, name));
        }
        for own in ["isqrt", "<u64 as Root>::isqrt", "m::<impl m::Big>::isqrt"] {
            assert_eq!(Member::named(own), None);
        }
    }
}
