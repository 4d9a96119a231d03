//! Making code mean in the judge's edition what it meant in its own.
//!
//! Only the compiler can tell whether, say, an `into_iter` is called on an array. So the draft is
//! compiled as the old edition with the lints of `cargo fix --edition`, and their fixes are applied.

use std::collections::{BTreeMap, BTreeSet};

use super::diagnostic::Diagnostic;
use super::{Workshop, scratch_folder};
use crate::draft::Draft;
use crate::error::{Remark, Result};
use crate::package::{CrateId, SOLUTION};
use crate::target::Edition;
use crate::text::{Edits, Text};

/// What changed in 2021.
const CHANGED_IN_2021: &[&str] = &[
    "array_into_iter",
    "bare_trait_objects",
    "ellipsis_inclusive_range_patterns",
    "non_fmt_panics",
    "rust_2021_incompatible_closure_captures",
    "rust_2021_prefixes_incompatible_syntax",
    "rust_2021_prelude_collisions",
];
/// What changed in 2024, and has a fix that older compilers accept, or none.
const CHANGED_IN_2024: &[&str] = &[
    "boxed_slice_into_iter",
    "dependency_on_unit_never_type_fallback",
    "deprecated_safe_2024",
    "if_let_rescope",
    "keyword_idents_2024",
    "rust_2024_guarded_string_incompatible_syntax",
    "rust_2024_incompatible_pat",
    "rust_2024_prelude_collisions",
    STATIC_MUT_REFS,
    DROP_ORDER,
];
/// What changed in 2024, and has a fix that needs Rust 1.83.
const CHANGED_IN_2024_WITH_NEW_SYNTAX: &[&str] = &[
    "edition_2024_expr_fragment_specifier",
    "impl_trait_overcaptures",
    "missing_unsafe_on_extern",
    "unsafe_attr_outside_unsafe",
];
const DROP_ORDER: &str = "tail_expr_drop_order";
/// It merely became an error by default.
const STATIC_MUT_REFS: &str = "static_mut_refs";

/// A program that was compiled for its lints.
struct Probe {
    program: Text,
    starts: Vec<(CrateId, usize)>,
    /// The lints that were asked for.
    lints: Vec<&'static str>,
    diagnostics: Vec<Diagnostic>,
}

/// What came to light on the way.
#[derive(Default)]
pub(crate) struct Migration {
    /// The differences between editions that have no fix.
    pub(crate) remarks: Vec<Remark>,
    /// Whether the whole draft compiled as some edition.
    pub(crate) has_compiled: bool,
}

impl Workshop<'_> {
    /// Adjusts `draft` to the judge's editions.
    pub(crate) fn migrate(&self, draft: &mut Draft) -> Result<Migration> {
        let crates: Vec<_> = draft.parts().map(|(krate, _)| krate).collect();
        let all: BTreeSet<_> = crates
            .iter()
            .map(|&krate| self.edition_of(krate))
            .chain(self.editions.iter().copied())
            .collect();
        let mut migration = Migration::default();
        let Some(&newest) = all.last() else {
            return Ok(migration);
        };
        for &edition in all.range(..newest) {
            let mut probe = self.probe(draft, edition, newest, |_| true)?;
            let is_whole = !probe.diagnostics.iter().any(Diagnostic::is_error);
            let own = crates
                .iter()
                .copied()
                .filter(|&krate| self.edition_of(krate) == edition);
            let needed = self.graph.with_dependencies(own);
            // Newer code may not compile as this edition, and errors silence most lints.
            if !is_whole && !needed.is_empty() && !crates.iter().all(|krate| needed.contains(krate))
            {
                probe = self.probe(draft, edition, newest, |krate| needed.contains(&krate))?;
            }
            migration.remarks.extend(self.apply(&probe, draft));
            if is_whole {
                migration.has_compiled = true;
                break;
            }
        }
        migration.remarks.dedup();
        Ok(migration)
    }

    /// The loader has done what it takes to read 2015 as 2018.
    fn edition_of(&self, krate: CrateId) -> Edition {
        self.graph.crates[krate].edition.max(Edition::E2018)
    }

    fn probe(
        &self,
        draft: &Draft,
        edition: Edition,
        newest: Edition,
        wanted: impl Fn(CrateId) -> bool,
    ) -> Result<Probe> {
        let allows_new_syntax = self
            .editions
            .iter()
            .all(|&edition| edition >= Edition::E2024);
        let groups = [
            (CHANGED_IN_2021, edition < Edition::E2021),
            (CHANGED_IN_2024, newest >= Edition::E2024),
            (CHANGED_IN_2024_WITH_NEW_SYNTAX, allows_new_syntax),
        ];
        let lints: Vec<_> = groups
            .into_iter()
            .filter(|&(_, applies)| applies)
            .flat_map(|(lints, _)| lints.iter().copied())
            .collect();
        let flags: Vec<_> = lints
            .iter()
            .map(|lint| format!("--force-warn={lint}"))
            .chain(["--emit=metadata".into(), "--cap-lints=warn".into()])
            .collect();
        // With its own prelude, newer code often compiles as 2018 too, which saves two more runs.
        let prelude = |krate| {
            let is_newer = edition < Edition::E2021 && self.edition_of(krate) > edition;
            if is_newer {
                "\nuse ::std::prelude::rust_2021::*;"
            } else {
                ""
            }
        };
        let (program, starts) = draft.program_of(wanted, prelude);
        let diagnostics = self.run(
            &self.compiler_for(newest)?,
            edition,
            &program,
            &flags,
            &scratch_folder()?,
        )?;
        Ok(Probe {
            program,
            starts,
            lints,
            diagnostics,
        })
    }

    fn apply(&self, probe: &Probe, draft: &mut Draft) -> Vec<Remark> {
        let part_at = |offset: usize| {
            probe
                .starts
                .iter()
                .copied()
                .rfind(|&(_, start)| start <= offset)
        };
        // Published generic code draws this lint for any type, but only a `Drop` impl can tell.
        let is_users = |krate: CrateId| self.graph.crates[krate].notice.is_none();
        let has_own_drop = draft
            .parts()
            .any(|(krate, text)| is_users(krate) && text.as_str().contains("Drop for"));
        let mut changes = BTreeSet::new();
        let mut remarks = Vec::new();
        let mut has_static_mut_refs = false;
        for found in probe.diagnostics.iter().filter(|found| !found.is_error()) {
            let (Some(lint), Some((krate, _))) =
                (found.code(), found.offsets().next().and_then(part_at))
            else {
                continue;
            };
            if !probe.lints.contains(&lint) {
                // Libraries allow warnings, so there it is an error by default, which cargo caps.
                let caller = found.offsets().last().and_then(part_at);
                if caller.is_some_and(|(krate, _)| krate != SOLUTION) {
                    draft.allowed_lints.extend(found.lint().map(str::to_owned));
                }
                continue;
            }
            let changed_in = if CHANGED_IN_2021.contains(&lint) {
                Edition::E2021
            } else {
                Edition::E2024
            };
            let is_old = |edition: Edition| edition < changed_in;
            let is_old_code = is_old(self.edition_of(krate));
            let Some(other) = self
                .editions
                .iter()
                .find(|&&edition| is_old(edition) != is_old_code)
            else {
                continue;
            };
            match found.fix() {
                _ if lint == STATIC_MUT_REFS => has_static_mut_refs = true,
                fix if is_old_code && !fix.is_empty() => changes.extend(
                    fix.into_iter()
                        .map(|(range, text)| (range.start, range.end, text)),
                ),
                _ if lint == DROP_ORDER && !has_own_drop && !is_users(krate) => {}
                _ => {
                    let message = format!(
                        "this code may behave differently as edition {other}: {}",
                        found.remark(&probe.program).message
                    );
                    remarks.push(Remark {
                        message,
                        details: Vec::new(),
                        ..found.remark(&probe.program)
                    });
                }
            }
        }
        let mut edits = BTreeMap::<_, Edits>::new();
        for (from, to, text) in changes {
            if let Some((krate, start)) = part_at(from) {
                edits
                    .entry(krate)
                    .or_default()
                    .replace(from - start..to - start, text);
            }
        }
        for (krate, text) in draft.parts() {
            *text = text.edited(&edits.remove(&krate).unwrap_or_default());
        }
        let permission = format!("#![allow({STATIC_MUT_REFS})]\n");
        if has_static_mut_refs && !draft.solution.as_str().contains(&permission) {
            draft.solution = draft.solution.between(&permission, "");
        }
        remarks
    }
}
