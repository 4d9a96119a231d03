//! Making code mean in each of the judge's editions what it meant in its own.
//!
//! Only the compiler can tell whether, say, an `into_iter` is called on an array. So the draft is
//! compiled as the old edition with the lints of `cargo fix --edition`, and their fixes are applied.

mod changes;
mod choice;
mod fixes;
mod fragments;
mod old_macros;

use std::collections::BTreeSet;

pub(crate) use choice::advice;
pub(crate) use fixes::Fixes;

use crate::compile::{Diagnostic, Rustc};
use crate::draft::Draft;
use crate::error::{Remark, Result};
use crate::package::{CrateId, SOLUTION};
use crate::target::Edition;
use crate::text::{Source, Text};
use crate::{arms, ir};
use changes::{
    CHANGES, Change, DROP_ORDER, EXPR_FRAGMENT, IF_LET_SCOPE, STATIC_MUT_REFS, WIDER_EXPR,
};
use fixes::{Fix, apply_round};

/// What the compiler had to say of a draft.
pub(crate) struct Migration {
    pub(crate) fixes: Fixes,
    /// The judge's editions in which the fixed draft means the same, oldest first. At least one.
    pub(crate) editions: Vec<Edition>,
    pub(crate) notes: Vec<Remark>,
    /// Where each unused arm of a macro starts; `None` if the draft does not compile.
    pub(crate) unused_arms: Option<Vec<Source>>,
}

pub(crate) fn migrate(draft: &Draft, rustc: &Rustc) -> Result<Migration> {
    let (editions, note) = choice::new_enough(rustc.graph, draft, &rustc.target.editions);
    let migrator = Migrator {
        rustc,
        editions: editions.clone(),
        draft: draft.clone(),
        expr_fixes: BTreeSet::new(),
        found: Migration {
            fixes: Fixes::default(),
            editions,
            notes: Vec::from_iter(note),
            unused_arms: None,
        },
    };
    migrator.run()
}

struct Migrator<'a> {
    rustc: &'a Rustc<'a>,
    /// The editions to write for. One that is advised against still gets every fix there is.
    editions: Vec<Edition>,
    /// The draft with the fixes so far.
    draft: Draft,
    /// Every `expr` draws one, and hardly any program needs them.
    expr_fixes: BTreeSet<Fix>,
    found: Migration,
}

/// A program that was compiled for its lints.
struct Probe {
    program: Text,
    diagnostics: Vec<Diagnostic>,
}

impl Probe {
    fn has_compiled(&self) -> bool {
        !self.diagnostics.iter().any(Diagnostic::is_error)
    }

    fn unused_arms(&self) -> Option<Vec<Source>> {
        let reports = self
            .diagnostics
            .iter()
            .filter(|found| found.code() == Some(arms::LINT));
        let starts = reports.filter_map(|found| self.program.source(found.range()?.start));
        self.has_compiled().then(|| starts.collect())
    }
}

impl Migrator<'_> {
    fn run(mut self) -> Result<Migration> {
        let crates: Vec<_> = self.draft.texts().map(|(krate, _)| krate).collect();
        let own = crates.iter().map(|&krate| self.edition_of(krate));
        let all: BTreeSet<_> = own.chain(self.editions.iter().copied()).collect();
        let newest = *all.last().expect("there is a solution");
        for &edition in all.range(..newest) {
            let whole = self.probe(edition, newest, |_| true)?;
            let mut round = self.fixes_from(&whole);
            let own = crates
                .iter()
                .copied()
                .filter(|&krate| self.edition_of(krate) == edition);
            let needed = self.rustc.graph.with_dependencies(own);
            // Newer code may not compile as this edition, and errors silence most lints.
            if !whole.has_compiled()
                && !needed.is_empty()
                && !crates.iter().all(|krate| needed.contains(krate))
            {
                let part = self.probe(edition, newest, |krate| needed.contains(&krate))?;
                round.extend(self.fixes_from(&part));
                self.warn_of_unprobed_macros(edition);
            }
            self.add_round(round);
            if whole.has_compiled() {
                let differs = |(krate, text)| {
                    fragments::may_match_otherwise(text, self.edition_of(krate), edition)
                };
                self.found.unused_arms = whole
                    .unused_arms()
                    .filter(|_| !self.draft.texts().any(differs));
                break;
            }
        }
        self.settle_expr_fragments()?;
        if crates == [SOLUTION] {
            self.found.unused_arms = Some(Vec::new());
        } else if self.found.unused_arms.is_none() {
            let program = self.draft.program();
            let diagnostics =
                self.rustc
                    .lint(&program, self.editions[0], Edition::E2024, &[arms::LINT])?;
            self.found.unused_arms = Probe {
                program,
                diagnostics,
            }
            .unused_arms();
        }
        Ok(self.found)
    }

    /// The loader has done what it takes to read 2015 as 2018.
    fn edition_of(&self, krate: CrateId) -> Edition {
        self.rustc.graph.crates[krate].edition.max(Edition::E2018)
    }

    fn add_round(&mut self, round: BTreeSet<Fix>) {
        apply_round(&round, &mut self.draft);
        self.found.fixes.rounds.push(round);
    }

    fn probe(
        &self,
        edition: Edition,
        newest: Edition,
        wanted: impl Fn(CrateId) -> bool,
    ) -> Result<Probe> {
        let changes = CHANGES
            .iter()
            .filter(|change| edition < change.edition && change.edition <= newest);
        let lints: Vec<_> = changes
            .map(|change| change.lint)
            .chain([arms::LINT])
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
        let program = self.draft.program_of(wanted, prelude);
        let diagnostics = self.rustc.lint(&program, edition, newest, &lints)?;
        Ok(Probe {
            program,
            diagnostics,
        })
    }

    fn fixes_from(&mut self, probe: &Probe) -> BTreeSet<Fix> {
        let mut round = BTreeSet::new();
        for found in probe.diagnostics.iter().filter(|found| !found.is_error()) {
            let crate_at = |offset| {
                let source = probe.program.source(offset)?;
                self.draft
                    .texts()
                    .find_map(|(krate, text)| text.find(source).map(|_| krate))
            };
            let (author, caller) = (
                found.offsets().next().and_then(crate_at),
                found.offsets().last().and_then(crate_at),
            );
            match (Change::found_by(found), author) {
                (Some(change), Some(author)) => {
                    round.extend(self.fixes_for(change, author, found, &probe.program));
                }
                // Libraries allow warnings, so there any other lint is an error by default.
                (None, _)
                    if caller.is_some_and(|krate| krate != SOLUTION)
                        && found.code() != Some(arms::LINT) =>
                {
                    self.found
                        .fixes
                        .allowed_in_libraries
                        .extend(found.lint().map(str::to_owned));
                }
                _ => {}
            }
        }
        round
    }

    /// The fixes to make now for one place where `change` touches the code of `author`.
    fn fixes_for(
        &mut self,
        change: &Change,
        author: CrateId,
        found: &Diagnostic,
        program: &Text,
    ) -> Vec<Fix> {
        let is_old_code = self.edition_of(author) < change.edition;
        let is_foreign = |edition: &Edition| (*edition < change.edition) != is_old_code;
        let Some(&foreign) = self.editions.iter().find(|edition| is_foreign(edition)) else {
            return Vec::new();
        };
        let edits = match change.fix(found, program) {
            edits if change.lint == EXPR_FRAGMENT => edits,
            _ if !is_old_code => Vec::new(),
            edits if self.accepts(change) => edits,
            edits => changes::in_old_syntax(edits),
        };
        let fixes: Vec<_> = edits
            .into_iter()
            .filter_map(|(range, text)| Fix::new(program, &range, text))
            .collect();
        match change.lint {
            STATIC_MUT_REFS => self.found.fixes.has_static_mut_refs = true,
            EXPR_FRAGMENT => self.expr_fixes.extend(fixes),
            _ if !fixes.is_empty() => return fixes,
            DROP_ORDER | IF_LET_SCOPE if !self.can_observe_drops(author) => {}
            _ if change.is_error_unless_fixed() => {}
            _ => self.warn_of(foreign, found.remark(program)),
        }
        Vec::new()
    }

    fn accepts(&self, change: &Change) -> bool {
        change.is_fix_accepted(self.rustc.target.rust, self.editions[0])
    }

    /// Published generic code draws the lint for any type, but only a `Drop` impl can tell.
    fn can_observe_drops(&self, author: CrateId) -> bool {
        let is_users = |krate: CrateId| self.rustc.graph.crates[krate].notice.is_none();
        let has_drop =
            |(krate, text): (_, &Text)| is_users(krate) && text.as_str().contains("Drop for");
        is_users(author) || self.draft.texts().any(has_drop)
    }

    /// No spelling serves the edition `foreign` too, so it is given up if the judge has an older one.
    fn warn_of(&mut self, foreign: Edition, cause: Remark) {
        let Migration {
            editions, notes, ..
        } = &mut self.found;
        // One reason to give an edition up is enough.
        if !editions.contains(&foreign) {
            return;
        }
        let trouble = format!("this code may behave differently as edition {foreign}");
        let note = if editions[0] < foreign {
            editions.retain(|&edition| edition < foreign);
            advice(editions[0], &trouble, cause)
        } else {
            Remark {
                message: format!("{trouble}: {}", cause.message),
                details: Vec::new(),
                ..cause
            }
        };
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// The calls of the macros of `edition` were not probed, since they are in newer code.
    fn warn_of_unprobed_macros(&mut self, edition: Edition) {
        let foreign = self.editions[0];
        if edition >= Edition::E2021 || foreign < Edition::E2021 {
            return;
        }
        let cause = "this macro's `into_iter` would take an array by value there, not by reference";
        let old = self
            .draft
            .texts()
            .filter(|&(krate, _)| self.edition_of(krate) == edition);
        let causes: Vec<_> = old
            .flat_map(|(_, text)| {
                let calls = old_macros::into_iter_calls(text).into_iter();
                calls.map(move |offset| Remark::at(text, offset, cause))
            })
            .collect();
        causes
            .into_iter()
            .for_each(|cause| self.warn_of(foreign, cause));
    }

    /// Keeps the old meaning of `expr` where a macro may be given something that tells the two apart.
    fn settle_expr_fragments(&mut self) -> Result<()> {
        let fixes = std::mem::take(&mut self.expr_fixes);
        if fixes.is_empty()
            || !self
                .draft
                .texts()
                .any(|(_, text)| fragments::passes_new_expression(text))
        {
            return Ok(());
        }
        let newest = self.editions[self.editions.len() - 1];
        if newest >= Edition::E2024 && self.accepts(&WIDER_EXPR) {
            self.add_round(fixes);
            return Ok(());
        }
        let mut fixed = self.draft.clone();
        apply_round(&fixes, &mut fixed);
        let as_2024 = |draft: &Draft| self.rustc.llvm_ir(&draft.program(), Edition::E2024);
        if let (Ok(narrow), Ok(wide)) = (as_2024(&fixed)?, as_2024(&self.draft)?)
            && !ir::is_same_program(&narrow, &wide)
        {
            let cause = Remark::new(
                "a macro takes another arm there, as `expr` matches `_` and `const {}` only from 2024 on",
            );
            self.warn_of(newest, cause);
        }
        Ok(())
    }
}
