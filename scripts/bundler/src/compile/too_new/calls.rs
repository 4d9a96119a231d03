//! New methods, constants and trait impls of the library, and functions that became `const`.

use std::collections::BTreeMap;

use super::Novelty;
use super::mir::{Body, Context, Line};
use super::probe::Probe;
use super::std_history::{Impl, Item, Kind, impls_after, items_after};
use super::types::{Member, Shape, fits, split};
use super::words::Names;
use crate::error::{Remark, Result};
use crate::text::Edits;

/// The types that have a trait only if the first type in them has it.
const WRAPPERS: &[&str] = &[
    "Chain",
    "Cloned",
    "Copied",
    "Enumerate",
    "Filter",
    "Map",
    "Option",
    "Result",
    "Zip",
];
const PASSED_ON: &[&str] = &[
    "DoubleEndedIterator",
    "ExactSizeIterator",
    "FromIterator",
    "Product",
    "Sum",
];

pub(super) fn find(
    probe: &Probe,
    bodies: &[Body],
    names: &Names,
    notes: &mut Vec<Remark>,
) -> Result<Vec<Novelty>> {
    let [members, consts] = [Kind::Member, Kind::Const].map(|kind| {
        let items = items_after(probe.judge, kind);
        Vec::from_iter(items.filter(|item| names.contains(item.name)))
    });
    let impls: Vec<_> = impls_after(probe.judge).collect();
    let mut found = Vec::new();
    let mut uses_by_name = BTreeMap::<_, Vec<_>>::new();
    for body in bodies {
        let values = body.lines.iter().flat_map(constants_and_variants);
        let callees = body.callees.iter().map(|callee| (callee.text, callee));
        for (path, line) in callees.chain(values) {
            let Some(member) = Member::named(path) else {
                continue;
            };
            let written = &probe.file.as_str()[line.span.clone()];
            // What a derive or a loop calls unseen, the judge's compiler does in its own way.
            let offset = written
                .rfind(member.name)
                .map(|inside| line.span.start + inside);
            let is_it = |item: &&Item| item.name == member.name && item.owner == member.owner.head;
            if let Some((item, offset)) = members.iter().find(is_it).zip(offset) {
                let novelty = Novelty::new(spelling(item), item.since, offset);
                uses_by_name.entry(item.name).or_default().push(novelty);
            } else if let Some((item, offset)) = consts.iter().find(is_it).zip(offset)
                && body.context != Context::RunTime
                && body.calls(path)
            {
                let what = format!("{} in constant code", spelling(item));
                found.push(Novelty::new(what, item.since, offset));
            } else if let Some(new) = new_impl(&member, written == member.name, &impls) {
                let (of_trait, for_type) = (short(new.of_trait), short(new.for_type));
                let what = format!("`impl {of_trait} for {for_type}`");
                found.push(Novelty::new(what, new.since, line.span.start));
            }
        }
    }
    for (name, uses) in uses_by_name {
        found.extend(without_substitute(probe, names, name, uses, notes)?);
    }
    Ok(found)
}

/// The paths in a statement that are not calls, such as that of `char::MIN`.
fn constants_and_variants<'a>(line: &'a Line) -> impl Iterator<Item = (&'a str, &'a Line<'a>)> {
    let is_value = !line.text.contains('"') && !line.text.contains(" -> ");
    let starts = ["const ", " = "].into_iter().filter(move |_| is_value);
    let rests = starts.flat_map(|start| line.text.split(start).skip(1));
    rests.map(move |rest| (split(rest, " ")[0].trim_end_matches(','), line))
}

/// Of the `uses` of the library's `name`, those that no trait in the bundle would serve instead.
///
/// The library's method beats that of the user's own trait here, but not where it does not exist.
/// Renaming it throughout the bundle takes it away just so.
fn without_substitute(
    probe: &Probe,
    names: &Names,
    name: &str,
    mut uses: Vec<Novelty>,
    notes: &mut Vec<Remark>,
) -> Result<Vec<Novelty>> {
    if !names.is_in_a_trait(name) {
        return Ok(uses);
    }
    let mut edits = Edits::default();
    for &offset in names.offsets(name) {
        edits.replace(offset..offset + 1, "Q");
    }
    let errors = probe.errors(&probe.file.edited(&edits), &[])?;
    let has_error = |used: &Novelty| {
        errors
            .iter()
            .any(|error| error.offsets().next() == Some(used.offset))
    };
    if errors.is_empty() {
        let (what, judge) = (&uses[0].what, probe.judge);
        let message = format!(
            "here this calls {what} of the standard library, but Rust {judge} calls your trait's, which has not been tested; rename yours"
        );
        notes.push(Remark::at(probe.file, uses[0].offset, message));
        uses.clear();
    } else if uses.iter().any(has_error) {
        uses.retain(has_error);
    }
    Ok(uses)
}

/// The one of `impls` that a call of `member` relies on.
fn new_impl<'a>(member: &Member, is_method_call: bool, impls: &'a [Impl]) -> Option<&'a Impl> {
    let (of_trait, argument, for_type) = needed_impl(member)?;
    // A method is also looked for behind a reference, and every type converts to itself.
    if is_method_call && Some(for_type) == member.self_type && for_type.starts_with('&')
        || of_trait == "From" && argument == Some(for_type)
    {
        return None;
    }
    let mut candidate = for_type;
    loop {
        let serves = |new: &&Impl| {
            let wanted = Shape::of(new.of_trait);
            // The argument of an operator's trait is the type itself, unless it is given.
            let pattern = wanted.arguments.first().unwrap_or(&new.for_type);
            last_step(&wanted.head) == of_trait
                && fits(new.for_type, candidate)
                && fits(pattern, argument.unwrap_or(candidate))
        };
        if let Some(new) = impls.iter().find(serves) {
            return Some(new);
        }
        let wrapper = Shape::of(candidate);
        let is_wrapper =
            wrapper.head.starts_with("std::") && WRAPPERS.contains(&last_step(&wrapper.head));
        candidate = wrapper
            .arguments
            .first()
            .filter(|_| is_wrapper && PASSED_ON.contains(&of_trait))?;
    }
}

/// The trait, its argument and the type: those of the call itself, or of its well-known bound.
fn needed_impl<'a>(member: &'a Member) -> Option<(&'a str, Option<&'a str>, &'a str)> {
    let owner = last_step(&member.owner.head);
    let [owners, own] =
        [&member.owner.arguments, &member.arguments].map(|list| list.first().copied());
    Some(match (owner, member.name) {
        ("Into", "into") => ("From", member.self_type, owners?),
        ("TryInto", "try_into") => ("TryFrom", member.self_type, owners?),
        ("Iterator", "collect") => ("FromIterator", Some("_"), own?),
        ("Iterator", "sum") => ("Sum", Some("_"), own?),
        ("Iterator", "product") => ("Product", Some("_"), own?),
        ("Iterator", "rev") => ("DoubleEndedIterator", None, member.self_type?),
        ("str", "parse") => ("FromStr", None, own?),
        ("mem", "take") => ("Default", None, own?),
        ("Option" | "Result", "unwrap_or_default") => ("Default", None, owners?),
        ("PartialEq", _) => {
            // References compare as what they point to.
            let (mut left, mut right) = (member.self_type?, owners?);
            while let Some(both) = left.strip_prefix('&').zip(right.strip_prefix('&')) {
                (left, right) = both;
            }
            (owner, Some(right), left)
        }
        _ => (owner, owners, member.self_type?),
    })
}

fn spelling(item: &Item) -> String {
    let owner = match item.owner {
        "[]" => "slice",
        "[;]" => "array",
        "*" => "pointer",
        path => last_step(path),
    };
    format!("`{owner}::{}`", item.name)
}

fn last_step(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path)
}

/// `text` with each path cut to its last step.
fn short(text: &str) -> String {
    let pieces = text.split_inclusive(['<', ' ', '&', '[', '(']);
    pieces.map(last_step).collect()
}
