//! Edits that were found in one draft, and can be made in any other of the same program.

use std::collections::BTreeSet;
use std::ops::Range;

use super::changes::STATIC_MUT_REFS;
use crate::draft::Draft;
use crate::text::{Edits, Source, Text};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fix {
    first: Source,
    /// The last byte that is replaced. An insertion has none.
    last: Option<Source>,
    replacement: String,
}

impl Fix {
    pub(super) fn new(program: &Text, range: &Range<usize>, replacement: String) -> Option<Self> {
        let last = match range.clone().next_back() {
            Some(last) => Some(program.source(last)?),
            None => None,
        };
        Some(Self {
            first: program.source(range.start)?,
            last,
            replacement,
        })
    }

    fn range_in(&self, text: &Text) -> Option<Range<usize>> {
        let start = text.find(self.first)?;
        Some(
            start
                ..self
                    .last
                    .map_or(Some(start), |last| Some(text.find(last)? + 1))?,
        )
    }
}

#[derive(Default)]
pub(crate) struct Fixes {
    /// Each round was found in the result of those before it.
    pub(super) rounds: Vec<BTreeSet<Fix>>,
    /// Lints that are errors by default, and that cargo would cap in a library.
    pub(super) allowed_in_libraries: BTreeSet<String>,
    pub(super) has_static_mut_refs: bool,
}

impl Fixes {
    pub(crate) fn apply(&self, draft: &mut Draft) {
        self.rounds
            .iter()
            .for_each(|round| apply_round(round, draft));
        draft
            .allowed_lints
            .extend(self.allowed_in_libraries.iter().cloned());
        let permission = format!("#![allow({STATIC_MUT_REFS})]\n");
        if self.has_static_mut_refs && !draft.solution.as_str().contains(&permission) {
            draft.solution = draft.solution.between(&permission, "");
        }
    }
}

pub(super) fn apply_round(round: &BTreeSet<Fix>, draft: &mut Draft) {
    for (_, text) in draft.texts_mut() {
        let mut edits = Edits::default();
        for fix in round {
            if let Some(range) = fix.range_in(text) {
                edits.replace(range, fix.replacement.as_str());
            }
        }
        *text = text.edited(&edits);
    }
}
