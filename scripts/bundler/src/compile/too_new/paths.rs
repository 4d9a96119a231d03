//! New names in the library's modules and in the prelude.
//!
//! The bundle is compiled against a stand-in for `std` that passes on all but those names. So
//! imports, globs, renames, macros and the user's own items all count as they do on the judge.

use std::collections::{BTreeMap, BTreeSet};

use super::Novelty;
use super::probe::Probe;
use super::std_history::{Item, Kind, items_after};
use super::words::Names;
use crate::error::Result;

const PRELUDES: [&str; 5] = ["v1", "rust_2015", "rust_2018", "rust_2021", "rust_2024"];

/// A private import of this takes a name out of a glob, in each of the three namespaces.
const OPENING: &str =
    "mod gone {} fn gone() {} macro_rules! absent { () => {} } use absent as gone;";

/// A module of the stand-in that differs from the real one.
#[derive(Default)]
struct Module {
    hidden: BTreeSet<&'static str>,
    children: BTreeMap<&'static str, Self>,
}

impl Module {
    fn hide(&mut self, path: impl IntoIterator<Item = &'static str>, name: &'static str) {
        let module =
            (path.into_iter()).fold(self, |outer, step| outer.children.entry(step).or_default());
        module.hidden.insert(name);
    }

    fn source(&self, real: &str) -> String {
        let mut source = format!("pub use {real}::*;");
        for name in &self.hidden {
            source += &format!("use crate::gone as {name};");
        }
        for (name, child) in &self.children {
            if !self.hidden.contains(name) {
                let inside = child.source(&format!("{real}::{name}"));
                source += &format!("pub mod {name} {{ {inside} }}");
            }
        }
        source
    }
}

/// The uses of names that the judge's library lacks.
pub(super) fn hidden(probe: &Probe, names: &Names) -> Result<Vec<Novelty>> {
    let may_be_named = |item: &Item| {
        let mut steps = item.owner.split("::").chain([item.name]);
        steps.all(|step| matches!(step, "std" | "prelude") || names.contains(step))
    };
    let suspects: Vec<_> = items_after(probe.judge, Kind::Name)
        .filter(may_be_named)
        .collect();
    if suspects.is_empty() {
        return Ok(Vec::new());
    }
    let mut crates = BTreeMap::<_, Module>::new();
    for item in &suspects {
        let (krate, path) = item.owner.split_once("::").unwrap_or((item.owner, ""));
        let root = crates.entry(krate).or_default();
        if path != "prelude" {
            root.hide(path.split_terminator("::"), item.name);
        }
        // The macros at the root are in the prelude too.
        for prelude in PRELUDES
            .into_iter()
            .filter(|_| matches!(path, "" | "prelude"))
        {
            root.hide(["prelude", prelude], item.name);
        }
    }
    let mut flags = Vec::new();
    for (name, root) in &crates {
        let modules = root.source("::real");
        let source = format!("#![no_std] extern crate {name} as real; {OPENING} {modules}");
        flags.push(probe.stand_in(name, &source)?);
    }
    let flags: Vec<_> = flags.iter().map(String::as_str).collect();
    let errors = probe.errors(probe.file, &flags)?;
    let offsets = errors.iter().filter_map(|error| error.offsets().next());
    let culprit = |offset| culprit(probe.file.as_str(), offset, &suspects);
    Ok(offsets.filter_map(culprit).collect())
}

/// The suspect that the path at `offset` names. Other errors only follow from such a one.
fn culprit(source: &str, offset: usize, suspects: &[Item]) -> Option<Novelty> {
    let is_in_path = |character: char| character.is_alphanumeric() || "_:".contains(character);
    let rest = source.get(offset..)?;
    let before = source[..offset]
        .rsplit(|character| !is_in_path(character))
        .next()?;
    let path = rest.split(|character| !is_in_path(character)).next()?;
    let named = suspects
        .iter()
        .filter(|item| path.split("::").any(|step| step == item.name));
    // Of several with one name, the one whose module is spelt out, else the prelude's or std's.
    let item = named.min_by_key(|item| {
        let module = item.owner.rsplit("::").next().unwrap_or_default();
        let is_spelt = before.contains(module) || path.contains(module);
        (
            !is_spelt,
            module != "prelude",
            item.since,
            !item.owner.starts_with("std"),
        )
    })?;
    let what = match item.owner {
        "std::prelude" => format!("`{}` without an import", item.name),
        owner => format!("`{owner}::{}`", item.name),
    };
    // The compiler may object to both the whole path and the name in it, which is one fault.
    let leading = path.split("::").take_while(|&step| step != item.name);
    let name_offset = offset + leading.map(|step| step.len() + "::".len()).sum::<usize>();
    Some(Novelty::new(what, item.since, name_offset))
}
